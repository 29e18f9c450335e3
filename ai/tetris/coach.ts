/** Why a placement was worse than the best, from the stacks that the two leave. */
import { rowsDone } from "../../games/tetris/dig.ts";
import { T_PIECE } from "../../games/tetris/pieces.ts";
import { tetris } from "../../games/tetris/rules.ts";
import type { Lock, TetrisAction, TetrisState } from "../../games/tetris/state.ts";
import {
  because,
  type Choice,
  type Coach,
  type Explanations,
  firstReason,
  type Reason,
} from "../review/coach.ts";
import type { Message } from "../../words/message.ts";
import { styleOf } from "./levels.ts";

interface Stack {
  readonly state: TetrisState;
  readonly heights: readonly number[];
  /** Empty cells with a filled one somewhere above. */
  readonly holes: number;
  /** The filled cells above each column's highest hole. */
  readonly cover: number;
}

interface Facts {
  readonly before: Stack;
  readonly played: Stack;
  readonly best: Stack;
  readonly loss: number;
}

/** The loss that has a severity of 1, on the scale of each kind of judge. */
const RUINOUS_LOSS = { stacker: 130, attacker: 60 };
const GREATEST_LOSS = 200;
/** Only a line that ends the game is this much worse than another. */
const FATAL_LOSS = 10_000;
/** What is left of a loss that the board does not show, which is mostly the engine's own taste. */
const UNEXPLAINED_SHARE = 1 / 4;
/** Only an I fills a gap this deep without a hole. */
const SHAFT_DEPTH = 3;
const ROUGHER = 4;
const HIGH_STACK = 12;
/** By the number of rows, from one. */
const MISSED_CLEARS = [
  because("coach.missesSingle"),
  because("coach.missesDouble"),
  because("coach.missesTriple"),
  because("coach.missesFourRows"),
];
const MISSED_SPINS = [
  because("coach.missesSpinSingle"),
  because("coach.missesSpinDouble"),
  because("coach.missesSpinTriple"),
];

/** Attack is no use in a race, nor under the classic rules. */
function playsToAttack({ rules }: TetrisState): boolean {
  return rules.style === "modern" && rules.splitRows === null;
}

function stackOf(state: TetrisState): Stack {
  const columns = Array.from(
    { length: state.rules.width },
    (_, x) => state.well.rows.map((row) => row >> x & 1),
  );
  const heights = columns.map((cells) => cells.lastIndexOf(1) + 1);
  const stacked = columns.map((cells, x) => cells.slice(0, heights[x]));
  return {
    state,
    heights,
    holes: stacked.flat().filter((cell) => cell === 0).length,
    cover: stacked.filter((cells) => cells.includes(0))
      .reduce((sum, cells) => sum + cells.length - 1 - cells.lastIndexOf(0), 0),
  };
}

function lockOf({ state }: Stack): Lock {
  return state.lastLock!;
}

function shafts({ heights }: Stack): number {
  return heights.filter((height, x) =>
    Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height >= SHAFT_DEPTH
  ).length;
}

/** Without the lowest column, which is rightly kept open for an I. */
function roughness(stack: Stack): number {
  const heights = stack.heights.toSpliced(stack.heights.indexOf(Math.min(...stack.heights)), 1);
  return heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
}

function missedClear({ placement, clearedRows: { length }, perfectClear }: Lock): Message {
  if (perfectClear) return because("coach.missesPerfectClear");
  return (placement.spin === "none" ? MISSED_CLEARS : MISSED_SPINS)[length - 1];
}

/** A sprinter who saves rows for an I loses no time by it. */
function isClearMissed(played: TetrisState, best: TetrisState): boolean {
  if (playsToAttack(played)) return best.attack - played.attack > 1;
  const isSprint = played.rules.style === "modern" && !played.dig;
  return !isSprint && played.lastLock!.clearedRows.length === 0 &&
    rowsDone(best) > rowsDone(played);
}

const EXPLANATIONS: Explanations<Facts> = {
  "top-out": ({ played, best }) =>
    played.state.end === "lost" && best.state.end !== "lost" ? because("coach.topsOut") : undefined,
  danger: ({ loss }) => loss > FATAL_LOSS ? because("coach.danger") : undefined,
  hole({ before, played, best }) {
    const holes = played.holes - before.holes;
    if (holes <= 0 || played.holes <= best.holes) return undefined;
    return because("coach.holes", { holes });
  },
  "missed-clear": ({ played, best }) =>
    isClearMissed(played.state, best.state) ? missedClear(lockOf(best)) : undefined,
  "missed-repair": ({ before, played, best }) =>
    best.holes < Math.min(before.holes, played.holes) ? because("coach.missesRepair") : undefined,
  buries: ({ before, played, best }) =>
    played.cover > Math.max(before.cover, best.cover) ? because("coach.buries") : undefined,
  "breaks-chain": ({ before, played, best }) =>
    playsToAttack(before.state) && before.state.backToBack && !played.state.backToBack &&
      best.state.backToBack
      ? because("coach.breaksChain")
      : undefined,
  shaft: ({ before, played, best }) =>
    shafts(played) > Math.max(1, shafts(before), shafts(best)) ? because("coach.shaft") : undefined,
  height({ before, played, best }) {
    const [was, is, least] = [before, played, best].map(({ heights }) => Math.max(...heights));
    return is > Math.max(HIGH_STACK, was, least) ? because("coach.height") : undefined;
  },
  rough: ({ before, played, best }) =>
    roughness(played) >= Math.max(roughness(before), roughness(best)) + ROUGHER
      ? because("coach.rough")
      : undefined,
  "spent-t": ({ before, played, best }) =>
    playsToAttack(before.state) && lockOf(played).placement.piece === T_PIECE &&
      lockOf(played).placement.spin === "none" && best.state.held === T_PIECE
      ? because("coach.spentT")
      : undefined,
};

function reason(choice: Choice<TetrisState, TetrisAction>): Reason | undefined {
  const { state, played, best } = choice;
  return firstReason(EXPLANATIONS, choice, {
    before: stackOf(state),
    played: stackOf(tetris.play(state, played.action)),
    best: stackOf(tetris.play(state, best.action)),
    loss: best.score - played.score,
  });
}

function severity(choice: Choice<TetrisState, TetrisAction>, isByAttacker: boolean): number {
  const { played, best } = choice;
  const share = (best.score - played.score) / RUINOUS_LOSS[isByAttacker ? "attacker" : "stacker"];
  return Math.min(1, share * (reason(choice) ? 1 : UNEXPLAINED_SHARE));
}

export const coach: Coach<TetrisState, TetrisAction> = {
  greatestLoss: GREATEST_LOSS,
  // This level stacks for a clean well under any rules.
  reviewer: (state) => playsToAttack(state) ? undefined : "medium:depth=2",
  judgedBy: (name) => ({
    ...coach,
    severity: (choice) => severity(choice, styleOf(name, choice.state.rules).kind === "attacker"),
  }),
  severity: (choice) => severity(choice, playsToAttack(choice.state)),
  reason,
};
