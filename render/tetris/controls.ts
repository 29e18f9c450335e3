/** Joins keys, the clock and bots to the rules of live play. */
import { type Autopilot, autopilot, tickAutopilot } from "../../games/tetris/autopilot.ts";
import * as live from "../../games/tetris/live.ts";
import type { TetrisAction, TetrisState } from "../../games/tetris/state.ts";
import type { Input, KeyCommand } from "../keys.ts";
import type { Handling, Reaction } from "../view.ts";

export interface TetrisCursor {
  readonly live: live.Live;
  /** The key presses that a bot has still to make. */
  readonly pilot?: Autopilot;
}

type TetrisReaction = Reaction<TetrisAction, TetrisCursor>;

const KEYS: Readonly<Partial<Record<KeyCommand, live.Key>>> = {
  left: "left",
  right: "right",
  down: "softDrop",
  up: "clockwise",
  turnRight: "clockwise",
  turnLeft: "anticlockwise",
  act: "hardDrop",
  hold: "hold",
};

function reactionOf(step: live.Step): TetrisReaction {
  return { cursor: { live: step.live }, action: step.action };
}

export function nextCursor(state: TetrisState, previous?: TetrisCursor): TetrisCursor {
  if (!previous) return { live: live.startLive(state) };
  return {
    live: live.nextPiece(previous.live, state),
    pilot: previous.pilot?.keys.length ? previous.pilot : undefined,
  };
}

export function controlTetris(
  state: TetrisState,
  cursor: TetrisCursor,
  input: Input,
  { reportsReleases }: Handling,
): TetrisReaction | undefined {
  const key = input.command && KEYS[input.command];
  if (!key || input.kind !== "key") return undefined;
  if (input.phase === "release") return { cursor: { live: live.release(cursor.live, key) } };
  // A held key repeats by Parlor's own auto-shift, not the terminal's.
  if (input.phase === "repeat") return {};
  return reactionOf((reportsReleases ? live.press : live.tap)(cursor.live, state, key));
}

export function tickPerson(
  state: TetrisState,
  cursor: TetrisCursor,
  { speed, autoShiftDelay, autoShiftRepeat }: Handling,
): TetrisReaction {
  return reactionOf(
    live.tick(cursor.live, state, {
      speed,
      shiftDelayMs: autoShiftDelay,
      shiftRepeatMs: autoShiftRepeat,
    }),
  );
}

export function tickBot(
  state: TetrisState,
  cursor: TetrisCursor,
  chosen: TetrisAction | undefined,
  moveMs: number,
): TetrisReaction {
  if (chosen?.kind !== "place") return reactionOf(live.tickClock(cursor.live, state));
  const { action, ...steered } = tickAutopilot(
    cursor.pilot ?? autopilot(state, chosen, moveMs),
    cursor.live,
    state,
  );
  return { cursor: steered, action };
}
