import { InputError } from "../../games/errors.ts";
import { SQUARE_COUNT } from "../../games/reversi/bitboard.ts";
import {
  discCount,
  finalMargin,
  PASS,
  reversi,
  type ReversiState,
} from "../../games/reversi/rules.ts";
import { shapeOf } from "../../games/reversi/symmetry.ts";
import {
  type Engine,
  isStopped,
  type Level,
  type Limits,
  type ScoredMove,
  type Thinking,
} from "../bot.ts";
import { deepen, type Plan } from "./deepening.ts";
import { type HelperTask, loadHelpers, startHelpers } from "./helpers.ts";
import { Kernel } from "./kernel.ts";
import { DISC, MAX_TABLE_BITS } from "./kernel/layout.ts";
import { model, weights } from "./learned.ts";
import { candidatesOf, limitsOf, plainCandidates } from "./levels.ts";
import type { RootMove, RootSearch } from "./root-search.ts";

const MIN_TABLE_BITS = 10;
/** Rough figures, which only size the table. A table no larger than needed stays in cache. */
const NODES_PER_MS = 20_000;
const NODES_PER_ENTRY = 16;
const MAX_GAME_TABLE_BITS = 20;
/** Beyond this a proof would take days, so a short search only looks for a forced 64-0. */
const MAX_SOLVE_EMPTIES = 36;
const WIPEOUT_NODES = 1_000_000;
const QUICK_PROOF_EMPTIES = 20;

let ownKernel: Kernel | undefined;

/** Made when first needed, so that a helper, which is lent a memory, never makes its own. */
function readyKernel(): Kernel {
  return ownKernel ??= Kernel.create(weights, model);
}

function emptiesOf(state: ReversiState): number {
  return SQUARE_COUNT - discCount(state, 0) - discCount(state, 1);
}

function tableBitsFor({ nodes = Infinity, time = Infinity, depth = Infinity }: Limits): number {
  const expected = Math.min(nodes, time * NODES_PER_MS, 1000 * 2 ** depth);
  if (expected === Infinity) return MAX_TABLE_BITS;
  const bits = Math.ceil(Math.log2(expected / NODES_PER_ENTRY));
  return Math.max(MIN_TABLE_BITS, Math.min(MAX_GAME_TABLE_BITS, bits));
}

/** Searches on as many threads as the limits give. `read` turns a search into its answer. */
async function think(
  plan: Plan,
  limits: Limits,
  { stop, progress, report }: Thinking,
  read: (root: RootSearch) => ScoredMove<number>[],
): Promise<ScoredMove<number>[]> {
  const kernel = readyKernel();
  const deadline = performance.now() + (limits.time ?? Infinity);
  const budget = limits.nodes ?? Infinity;
  const isSpent = (nodes: number): boolean =>
    nodes >= budget || isStopped(stop) || performance.now() >= deadline;
  const answer = (root: RootSearch, nodes: number): ScoredMove<number>[] =>
    read(root).map((move) => ({ ...move, nodes }));

  const session = kernel.open(tableBitsFor(limits), limits.threads);
  const finishHelpers = session.threads > 1 && startHelpers(kernel.memory, session, plan);
  const onDepth = report && ((root: RootSearch) => report(answer(root, kernel.nodes)));
  const root = deepen(kernel, plan, isSpent, { progress, onDepth });
  return answer(root, kernel.nodes + (finishHelpers ? await finishHelpers() : 0));
}

/** An unfinished depth may have found a better move, but it proves nothing of the position. */
function readChoice(root: RootSearch): ScoredMove<number>[] {
  return [describe(root, root.best, root.isExact(root.settled[0]))];
}

/** Scores from one depth only, since those of different depths do not compare. */
function readAnalysis(root: RootSearch): ScoredMove<number>[] {
  const moves = root.settled.map((move) => describe(root, move, root.isExact(move)));
  return withTwinsAlike(root.state, moves);
}

function describe(root: RootSearch, move: RootMove, exact: boolean): ScoredMove<number> {
  const depth = Math.min(move.depth, root.empties);
  const line = [move.action];
  for (let state = reversi.play(root.state, move.action); line.length < depth;) {
    const actions = reversi.actions(state);
    const action = actions.includes(PASS) ? PASS : root.kernel.rememberedMove(state);
    if (!actions.includes(action)) break;
    line.push(action);
    state = reversi.play(state, action);
  }
  return { action: move.action, score: move.score / DISC, exact, depth, line };
}

/** Pruning can score mirror images of one move a little apart, which a review would call a mistake. */
function withTwinsAlike(state: ReversiState, moves: ScoredMove<number>[]): ScoredMove<number>[] {
  const shapes = moves.map(({ action }) => shapeOf(reversi.play(state, action)));
  return moves.map((move, at) => {
    const { score, exact } = moves[shapes.indexOf(shapes[at])];
    return { ...move, score, exact };
  }).sort((a, b) => b.score - a.score);
}

export const engine: Engine<ReversiState, number> = {
  async prepare(threads, startWorker) {
    const helpers = loadHelpers(threads, startWorker);
    readyKernel();
    await helpers;
  },

  createBot(name, overrides) {
    const limits = limitsOf(name as Level, overrides);
    return {
      async choose(state, thinking) {
        const candidates = candidatesOf(name as Level, state, thinking.random);
        if (candidates.length === 1) return { action: candidates[0].action };
        const plan = { state, candidates, depth: limits.depth };
        return (await think(plan, limits, thinking, readChoice))[0];
      },
    };
  },

  analyze(state, name, overrides, thinking) {
    const { best = Infinity, played, proves } = thinking.focus ?? {};
    const limits = proves && emptiesOf(state) <= QUICK_PROOF_EMPTIES
      ? { threads: overrides.threads }
      : limitsOf(name as Level, overrides);
    const candidates = plainCandidates(state);
    const plan = { state, candidates, depth: limits.depth, wanted: { best, played } };
    return think(plan, limits, thinking, readAnalysis);
  },

  async solve(state, threads, thinking) {
    const candidates = plainCandidates(state);
    if (candidates.length === 0) {
      return { score: finalMargin(state, state.toMove), action: null, nodes: 0 };
    }
    const empties = emptiesOf(state);
    const limits = { threads, nodes: empties > MAX_SOLVE_EMPTIES ? WIPEOUT_NODES : undefined };
    const [{ score, action, exact, nodes = 0 }] = await think(
      { state, candidates },
      limits,
      thinking,
      readChoice,
    );
    if (exact) return { score, action, nodes };
    if (isStopped(thinking.stop)) throw new Error("the search was stopped before its end");
    throw new InputError(
      `solving takes up to ${MAX_SOLVE_EMPTIES} empty squares and this position has ${empties}. ` +
        "For an estimate, use: parlor analyze",
    );
  },

  assist(task) {
    const { memory, session, thread, plan, stop } = task as HelperTask;
    const helper = new Kernel(memory);
    helper.join(session, thread);
    deepen(helper, plan, () => isStopped(stop));
    return helper.nodes;
  },
};
