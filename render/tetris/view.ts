import {
  CLASSIC_ROW_MS,
  LOCK_DELAY_MS,
  releaseAll,
  startLive,
  STEP_MS,
} from "../../games/tetris/live.ts";
import { cellsOf } from "../../games/tetris/pieces.ts";
import { levelOf, ROWS_PER_LEVEL } from "../../games/tetris/scoring.ts";
import type { TetrisAction, TetrisState } from "../../games/tetris/state.ts";
import { type Rules, rulesOf } from "../../games/tetris/variants.ts";
import { grouped } from "../../games/text.ts";
import { bold } from "../draw/style.ts";
import { clockTime } from "../format.ts";
import type { KeyHint } from "../keys.ts";
import type { Fact, Scene, View } from "../view.ts";
import { controlTetris, nextCursor, type TetrisCursor, tickBot, tickPerson } from "./controls.ts";
import { drawTitle, TITLE_MS } from "./title.ts";
import { drawWell, FLASH_MS, wellSize } from "./well.ts";

const BASIC_KEYS: readonly KeyHint[] = [
  { keys: ["left", "right"], label: "shift" },
  { keys: ["up"], label: "turn" },
  { keys: ["down"], label: "soft drop" },
  { command: "act", label: "drop" },
];
const MODERN_KEYS: readonly KeyHint[] = [{ command: "turnLeft", label: "turn back" }, {
  command: "hold",
  label: "hold",
}];

function goalOf({ goalRows, goalMs }: Rules): string {
  if (goalRows !== null) return `The goal is ${goalRows} rows.`;
  return goalMs !== null ? `The game lasts ${clockTime(goalMs)}.` : "There is no last level.";
}

function rulesText({ rules }: TetrisState): string[] {
  const basics =
    "Shift and turn each falling piece to fill rows. Full rows vanish and those above settle. " +
    "The game ends when a new piece has no room to appear.";
  if (rules.style !== "modern") {
    return [
      basics,
      "A shift or turn that would overlap a wall or the stack is refused. Each row cleared counts one.",
    ];
  }
  return [
    basics,
    "Pieces come in shuffled bags of seven. Hold swaps a piece out, once a piece. A blocked turn is " +
    `nudged into a space nearby, and a landed piece locks after ${LOCK_DELAY_MS} ms.`,
    "Four rows at once and T-spins score most, more so back to back or in a combo. Against the " +
    `computer they send it garbage rows. The level rises every ${ROWS_PER_LEVEL} rows. ${
      goalOf(rules)
    }`,
  ];
}

function facts(
  { state, cursor: { live } }: Scene<TetrisState, TetrisAction, TetrisCursor>,
): Fact[] {
  const { style, goalRows, goalMs } = state.rules;
  const rows = {
    label: "Rows",
    value: [bold(grouped(state.cleared)), goalRows === null ? "" : `/${goalRows}`],
  };
  const clock = goalMs === null ? live.elapsedMs : goalMs - live.elapsedMs + 999;
  const time = live.elapsedMs > 0 ? [{ label: "Time", value: [clockTime(clock)] }] : [];
  const pieces = { label: "Pieces", value: [grouped(state.pieces)] };
  if (style !== "modern") return [rows, pieces, ...time];
  const score = { label: "Score", value: [bold(grouped(state.score))] };
  const level = { label: "Level", value: [String(levelOf(state))] };
  const leading = goalRows !== null
    ? [rows, ...time, score]
    : goalMs !== null
    ? [score, ...time, rows]
    : [score, rows, ...time];
  return [...leading, level, pieces];
}

function lowest(actions: readonly TetrisAction[]): TetrisAction {
  const heights = actions.map((action) =>
    action.kind === "place" ? cellsOf(action).reduce((sum, [, y]) => sum + y, 0) : Infinity
  );
  return actions[heights.indexOf(Math.min(...heights))];
}

function looksAlike({ live: first }: TetrisCursor, { live: second }: TetrisCursor): boolean {
  return first.falling?.pose === second.falling?.pose && first.elapsedMs > 0 &&
    clockTime(first.elapsedMs) === clockTime(second.elapsedMs);
}

export const tetrisView: View<TetrisState, TetrisAction, TetrisCursor> = {
  tagline: "The wide classic well, or modern Marathon, Sprint and Ultra.",
  sampleMoves: (actions) => [lowest(actions)],
  rules: rulesText,
  keys: ({ rules }) => [...BASIC_KEYS, ...(rules.style === "modern" ? MODERN_KEYS : [])],
  facts,

  size: wellSize,
  draw: drawWell,
  animationMs: (before, after) => after.cleared > before.cleared ? FLASH_MS : 0,

  cursor: nextCursor,
  control: controlTetris,
  realTime: {
    stepMs: STEP_MS,
    tick: tickPerson,
    steer: tickBot,
    looksAlike,
    release: (cursor) => ({ ...cursor, live: releaseAll(cursor.live) }),
    resume: (state, elapsedMs) => ({ live: startLive(state, elapsedMs) }),
    speedLabels: (setup) =>
      rulesOf(setup).style === "classic" ? CLASSIC_ROW_MS.map((ms) => `${ms} ms a row`) : undefined,
    titleMs: TITLE_MS,
    drawTitle,
  },
};
