/** Turns a bot's placement into key presses, and plays them at a pace that can be watched. */
import { type Key, type Live, movedBy, type Step, STEP_MS, tap, tickClock } from "./live.ts";
import { dropped, type Moved, spawned } from "./movement.ts";
import { formatAction } from "./notation.ts";
import { type Placement, placementAt, type TetrisState } from "./state.ts";

const MOVING_KEYS: readonly Key[] = ["clockwise", "anticlockwise", "left", "right", "softDrop"];
/** A soft drop is one held key rather than many presses, so its rows pass this much faster. */
const SOFT_DROP_HASTE = 6;

export interface Autopilot {
  /** The presses still to make. It has finished when there are none. */
  readonly keys: readonly Key[];
  readonly keyMs: number;
  readonly waitedMs: number;
}

/** The fewest taps that take a new piece to a legal placement. The last is the hard drop. */
export function keysTo(state: TetrisState, placement: Placement): Key[] {
  const goal = formatAction(placementAt(placement, placement.spin));
  const start = spawned(state, placement.piece);
  const opening: Key[] = placement.piece === state.queue[0] ? [] : ["hold"];
  const frontier: { pose: Moved; keys: Key[] }[] = start ? [{ pose: start, keys: opening }] : [];
  const seen = new Set<string>();
  for (const { pose, keys } of frontier) {
    if (pose.x === placement.x) {
      const landed = dropped(state, pose);
      if (formatAction(placementAt(landed, landed.spin)) === goal) return [...keys, "hardDrop"];
    }
    for (const key of MOVING_KEYS) {
      const next = movedBy(state, pose, key);
      if (!next) continue;
      const name = `${next.rotation} ${next.x} ${next.y} ${next.spin}`;
      if (!seen.has(name)) frontier.push({ pose: next, keys: [...keys, key] });
      seen.add(name);
    }
  }
  throw new Error(`no keys lead to ${goal}`);
}

function beats(key: Key): number {
  return key === "softDrop" ? 1 / SOFT_DROP_HASTE : 1;
}

/** Plans to spend about `pieceMs` on a placement, starting from a piece that has not moved. */
export function autopilot(state: TetrisState, placement: Placement, pieceMs: number): Autopilot {
  const keys = keysTo(state, placement);
  return { keys, keyMs: pieceMs / keys.reduce((sum, key) => sum + beats(key), 0), waitedMs: 0 };
}

/**
 * Advances a bot's game by `STEP_MS`, in place of `tick`. Gravity waits for the bot, so the piece
 * ends where it was meant to at any pace and level. A hold comes as an action of its own.
 */
export function tickAutopilot(
  pilot: Autopilot,
  live: Live,
  state: TetrisState,
): Step & { readonly pilot: Autopilot } {
  let step = live.falling ? tickClock(live, state) : { live };
  let { keys } = pilot;
  let waitedMs = pilot.waitedMs + STEP_MS;
  while (step.live.falling && keys.length > 0 && waitedMs >= pilot.keyMs * beats(keys[0])) {
    waitedMs -= pilot.keyMs * beats(keys[0]);
    step = tap(step.live, state, keys[0]);
    keys = keys.slice(1);
  }
  return { ...step, pilot: { ...pilot, keys, waitedMs } };
}
