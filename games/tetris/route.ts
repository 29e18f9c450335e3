/** The shortest way to press a new piece into a placement. */
import { type Key, movedBy } from "./live.ts";
import { dropped, type Field, type Moved, spawned } from "./movement.ts";
import { DISTINCT_ROTATIONS } from "./pieces.ts";
import type { Placement } from "./state.ts";

/** One press: a tap, or a key held until the piece can go no further. */
export interface Stroke {
  readonly key: Key;
  readonly isHeld?: boolean;
}

function struck(field: Field, pose: Moved, { key, isHeld }: Stroke): Moved | null {
  const next = movedBy(field, pose, key);
  return next && isHeld ? struck(field, next, { key, isHeld }) ?? next : next;
}

function landsOn(field: Field, pose: Moved, goal: Placement): boolean {
  if (pose.x !== goal.x || pose.rotation % DISTINCT_ROTATIONS[pose.piece] !== goal.rotation) {
    return false;
  }
  const { y, spin } = dropped(field, pose);
  return y === goal.y && spin === goal.spin;
}

/** Up to the hard drop. Of two that are as short, the one whose strokes are listed first. */
export function routeTo(
  field: Field,
  goal: Placement,
  strokes: readonly Stroke[],
): Stroke[] | undefined {
  const start = spawned(field, goal.piece);
  const frontier: { pose: Moved; route: Stroke[] }[] = start ? [{ pose: start, route: [] }] : [];
  const seen = new Set<string>();
  for (const { pose, route } of frontier) {
    if (landsOn(field, pose, goal)) return route;
    for (const stroke of strokes) {
      const next = struck(field, pose, stroke);
      if (!next) continue;
      const name = `${next.rotation} ${next.x} ${next.y} ${next.spin}`;
      if (!seen.has(name)) frontier.push({ pose: next, route: [...route, stroke] });
      seen.add(name);
    }
  }
  return undefined;
}
