import { gomoku, type GomokuState } from "../../games/gomoku/rules.ts";
import { Random } from "../../games/random.ts";
import {
  type Engine,
  type Level,
  type Limits,
  newStopFlag,
  type ScoredMove,
  type Thinking,
  type Thought,
} from "../bot.ts";
import { Analysis } from "./analysis.ts";
import { Budget, tableBitsFor } from "./budget.ts";
import { choose } from "./choice.ts";
import { MAX_DEPTH } from "./deepening.ts";
import { borrowKernel, makeKernels } from "./kernels.ts";
import { STYLES } from "./levels.ts";

/** Enough for the runtime to notice the hot code and compile it well. */
const WARM_UP = { cells: [112, 113, 128, 96], limits: { nodes: 4000 } };
/** One table serves each analysis in turn, and is cleared between them. */
const ANALYST = {};

function budgetFor(
  holder: object,
  { rule }: GomokuState,
  level: Level,
  limits: Limits,
  stop: Int32Array,
): Budget {
  const { nodes } = STYLES[level];
  return new Budget(borrowKernel(holder, rule, tableBitsFor(limits, nodes)), limits, nodes, stop);
}

function think(
  holder: object,
  state: GomokuState,
  level: Level,
  limits: Limits,
  { random, stop }: Thinking,
): Thought<number> {
  const budget = budgetFor(holder, state, level, limits, stop);
  return choose(state, STYLES[level], budget, random, limits.depth);
}

export function analyze(
  state: GomokuState,
  name: string,
  limits: Limits,
  thinking: Thinking,
): ScoredMove<number>[] {
  const budget = budgetFor(ANALYST, state, name as Level, limits, thinking.stop);
  budget.kernel.clearTable(tableBitsFor(limits, STYLES[name as Level].nodes));
  return new Analysis(state, budget, thinking).run(Math.min(limits.depth ?? Infinity, MAX_DEPTH));
}

export const engine: Engine<GomokuState, number> = {
  prepare() {
    const state = WARM_UP.cells.reduce(gomoku.play, gomoku.start({ variant: "classic" }));
    const thinking = { random: new Random(0), stop: newStopFlag() };
    makeKernels((holder) => think(holder, state, "master", WARM_UP.limits, thinking));
    return Promise.resolve();
  },
  createBot(name, limits) {
    const holder = {};
    return { choose: (state, thinking) => think(holder, state, name as Level, limits, thinking) };
  },
  analyze,
};
