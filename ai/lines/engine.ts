import type { LinesMove, LinesState } from "../../games/lines/state.ts";
import type { Random } from "../../games/math/random.ts";
import type { Engine, Level, Limits, ScoredMove, Thinking, Thought } from "../bot.ts";
import { Budget } from "./budget.ts";
import { loadHeuristic } from "./heuristic.ts";
import { BALLS_PER_DANGER, judgeEveryMove, suitsNetwork } from "./judgement.ts";
import { type Candidate, decodeMove, loadState, newKernel, shortlist } from "./kernel.ts";
import { weights } from "./learned.ts";
import { ANALYSIS_NODES, effortFor, STYLES } from "./levels.ts";
import { Lookahead } from "./lookahead.ts";
import { loadWeights } from "./weights.ts";

/** Up to this many evaluations, more deals tell more than a third turn does. */
const THIRD_TURN_NODES = 2000;

// A search never yields, and leaves nothing that the next one reads, so all bots share a kernel.
const kernel = newKernel();
const root = kernel.newPosition();
const lookahead = new Lookahead(kernel);
loadHeuristic(kernel);
loadWeights(kernel, weights);

/** Spends up to the share `effort` of the budget. */
function lookAhead(
  candidates: Candidate[],
  budget: Budget,
  effort: number,
  random: Random,
): { ranked: Candidate[]; depth: number } {
  const depth = budget.limits.depth ?? (effort * budget.expectedNodes > THIRD_TURN_NODES ? 3 : 2);
  if (depth === 1 || budget.spent >= effort) return { ranked: candidates, depth: 1 };
  const spent = (): number => budget.spent / effort;
  return { ranked: lookahead.refine(root, candidates, { depth, spent }, random), depth };
}

function scoreOf({ cost }: Candidate): number {
  return -cost * BALLS_PER_DANGER;
}

function chooseByHeuristic(level: Level, random: Random): Thought<LinesMove> {
  const { width, blur } = STYLES[level];
  const judged = shortlist(kernel, root, width, false)
    .map(({ move, cost }) => ({ move, cost: cost + blur * random.gaussian() }));
  const best = judged.reduce((a, b) => b.cost < a.cost ? b : a);
  return { action: decodeMove(best.move), depth: 1, nodes: judged.length };
}

function choose(
  state: LinesState,
  level: Level,
  limits: Limits,
  { random, stop }: Thinking,
): Thought<LinesMove> {
  loadState(kernel, root, state);
  const style = STYLES[level];
  if (!style.learned || !suitsNetwork(state)) return chooseByHeuristic(level, random);
  const budget = new Budget(kernel, limits, style.nodes, stop);
  const candidates = shortlist(kernel, root, style.width, true);
  const effort = effortFor(state.variant, candidates[0].cost);
  const { ranked: [best], depth } = lookAhead(candidates, budget, effort, random);
  return { action: decodeMove(best.move), score: scoreOf(best), depth, nodes: budget.used };
}

function analyze(
  state: LinesState,
  name: string,
  limits: Limits,
  { random, stop }: Thinking,
): ScoredMove<LinesMove>[] {
  loadState(kernel, root, state);
  const candidates = judgeEveryMove(kernel, root, state);
  const budget = new Budget(kernel, limits, ANALYSIS_NODES[name as Level], stop);
  const { ranked, depth } = lookAhead(candidates, budget, Number(suitsNetwork(state)), random);
  return ranked.map((candidate) => {
    const action = decodeMove(candidate.move);
    return { action, score: scoreOf(candidate), exact: false, depth, line: [action] };
  });
}

export const engine: Engine<LinesState, LinesMove> = {
  createBot: (name, limits) => ({
    choose: (state, thinking) => choose(state, name as Level, limits, thinking),
  }),
  analyze,
};
