import { message } from "../../words/message.ts";
import { InputError } from "../../words/errors.ts";
import { emptyCount, finalMargin, type ReversiState } from "../../games/reversi/rules.ts";
import { type Bot, type Engine, isStopped, type Limits, type ScoredMove } from "../bot.ts";
import { analyze } from "./analysis.ts";
import { bookChoice, readyBook } from "./book-advice.ts";
import { threads } from "./helpers.ts";
import { KeptTable } from "./kernel.ts";
import {
  candidatesOf,
  isFaultless,
  limitsOf,
  plainCandidates,
  type Style,
  styleNamed,
} from "./levels.ts";
import { describe } from "./expected-play.ts";
import { type RootSearch } from "./root-search.ts";
import { readyKernel, tableBitsFor, think } from "./thinking.ts";
import { thrift } from "./thrift.ts";

/** Beyond this a proof would take days, so a short search only looks for a forced 64-0. */
const MAX_SOLVE_EMPTIES = 36;
const WIPEOUT_NODES = 1_000_000;

/** An unfinished depth may have found a better move, but it proves nothing of the position. */
function readChoice(root: RootSearch): ScoredMove<number>[] {
  return [describe(root, root.best, root.isExact(root.settled[0]))];
}

export function styledBot(style: Style, overrides: Limits): Bot<ReversiState, number> {
  const limits = limitsOf(style, overrides);
  // A table for each of thousands of games would take gigabytes.
  const keepsTable = isFaultless(style) && !overrides.isInterleaved;
  const table = keepsTable ? new KeptTable(tableBitsFor(limits)) : undefined;
  if (limits.book) readyBook();
  return {
    async choose(state, thinking) {
      const isEnough = thrift(limits.time);
      const known = limits.book && bookChoice(state, thinking.random);
      if (known) return known;
      const candidates = candidatesOf(style, state, thinking.random);
      if (candidates.length === 1) return { action: candidates[0].action };
      const plan = { state, candidates, depth: limits.depth };
      return (await think({ plan, limits, table, isEnough, read: readChoice }, thinking))[0];
    },
  };
}

export const engine: Engine<ReversiState, number> = {
  warmUp: readyKernel,

  createBot: (name, overrides) => styledBot(styleNamed(name), overrides),

  analyze: (state, name, overrides, thinking) =>
    analyze(state, limitsOf(styleNamed(name), overrides), thinking),

  async solve(state, threads, thinking) {
    const candidates = plainCandidates(state);
    if (candidates.length === 0) {
      return { score: finalMargin(state, state.toMove), action: null, nodes: 0 };
    }
    const empties = emptyCount(state);
    const limits = { threads, nodes: empties > MAX_SOLVE_EMPTIES ? WIPEOUT_NODES : undefined };
    const task = { plan: { state, candidates }, limits, read: readChoice };
    const [{ score, action, exact, nodes = 0 }] = await think(task, thinking);
    if (exact) return { score, action, nodes };
    if (isStopped(thinking.stop)) throw new Error("the search was stopped before its end");
    throw new InputError(
      message("analyze.tooManyEmpties", { most: MAX_SOLVE_EMPTIES, empties }),
    );
  },

  threads,
};
