/** Turns a bot's placement into key presses, and plays them at a pace that can be watched. */
import { type Key, type Live, type Step, STEP_MS, tap, tickClock } from "./live.ts";
import { formatAction } from "./notation.ts";
import { routeTo, type Stroke } from "./route.ts";
import { type Placement, placementAt, type TetrisState } from "./state.ts";

const TAPS: readonly Stroke[] =
  (["clockwise", "anticlockwise", "left", "right", "softDrop"] as const).map((key) => ({ key }));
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
  const route = routeTo(state, placementAt(placement, placement.spin), TAPS);
  if (!route) throw new Error(`no keys lead to ${formatAction(placement)}`);
  const opening: Key[] = placement.piece === state.queue[0] ? [] : ["hold"];
  return [...opening, ...route.map(({ key }) => key), "hardDrop"];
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
