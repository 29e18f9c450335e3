/** Scores the moves of a position: from the book where it knows them, and otherwise by search. */
import { emptyCount, reversi, type ReversiState } from "../../games/reversi/rules.ts";
import { shapeOf } from "../../games/reversi/symmetry.ts";
import type { Limits, ScoredMove, Thinking } from "../bot.ts";
import { adviceOf, NO_ADVICE } from "./book-advice.ts";
import { EXACT_SURPLUS } from "./kernel/layout.ts";
import { plainCandidates } from "./levels.ts";
import { describe, perfectLine } from "./expected-play.ts";
import { type RootSearch } from "./root-search.ts";
import { think } from "./thinking.ts";

const QUICK_PROOF_EMPTIES = 20;

export async function analyze(
  state: ReversiState,
  given: Limits,
  thinking: Thinking,
): Promise<ScoredMove<number>[]> {
  const { best = Infinity, played, proves } = thinking.focus ?? {};
  const isProof = proves && emptyCount(state) <= QUICK_PROOF_EMPTIES;
  const limits = isProof ? { threads: given.threads } : given;
  const { moves: known, leaders } = limits.book ? adviceOf(state) : NO_ADVICE;
  const missing = best - leaders;
  const candidates = plainCandidates(state).filter(({ action }) =>
    !known.some((move) => move.action === action) && (missing > 0 || action === played)
  );
  const wantedOf = (searched: ScoredMove<number>[]): ScoredMove<number>[] =>
    [...known, ...searched].sort((a, b) => b.score - a.score)
      .filter(({ action }, rank) => rank < best || action === played);
  if (candidates.length === 0) {
    thinking.report?.(wantedOf([]));
    return wantedOf([]);
  }
  const wanted = { best: Math.max(1, missing), played };
  const plan = { state, candidates, depth: limits.depth, wanted };
  return await think({ plan, limits, read: (root) => wantedOf(settledMoves(root)) }, thinking);
}

/** Scores from one depth only, since those of different depths do not compare. */
function settledMoves(root: RootSearch): ScoredMove<number>[] {
  const moves = root.settled.map((move) => {
    const scored = describe(root, move, root.isExact(move));
    const isSolved = move.depth === root.empties + EXACT_SURPLUS;
    return isSolved ? { ...scored, line: perfectLine(root, move) } : scored;
  });
  return withTwinsAlike(root.state, moves);
}

/** Pruning can score mirror images of one move a little apart, which a review would call a mistake. */
function withTwinsAlike(state: ReversiState, moves: ScoredMove<number>[]): ScoredMove<number>[] {
  const shapes = moves.map(({ action }) => shapeOf(reversi.play(state, action)));
  return moves.map((move, at) => {
    const { score, exact } = moves[shapes.indexOf(shapes[at])];
    return { ...move, score, exact };
  });
}
