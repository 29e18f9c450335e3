/** Ranks a node's moves, spending more on it the deeper the search below will be. */
import { flipsOf } from "./board.ts";
import { freedomOf } from "./endgame.ts";
import { evaluate } from "./evaluation.ts";
import { playPatterns } from "./indices.ts";
import { DISC, INFINITE } from "./layout.ts";
import { MOVE_BYTES, setGuess, writeMove } from "./move-list.ts";
import { staticMargin } from "./probcut.ts";
import { search } from "./search.ts";
import { bit, likeliestSquare } from "./squares.ts";

export const REFUTED = 0;

/** What each reply that a move leaves takes off its rank, at this depth and more. */
const MIDGAME_FREEDOM = 3;
const ENDGAME_FREEDOM = 20;
const FREEDOM_DEPTH = 5;
/** A move that looks this far below alpha is not worth a closer look. */
const HOPELESS = 12 * DISC;
/** Beyond these, moves are ranked by a search, which gains a ply for every few plies more. */
const RANKING_EMPTIES = 15;
const RANKING_DEPTH = 12;
const PLIES_PER_RANKING_PLY = 3;

/** @inline */
function rankingDepth(empties: i32, depth: i32): i32 {
  const excess = depth >= empties ? empties - RANKING_EMPTIES : depth - RANKING_DEPTH;
  return max(0, excess / PLIES_PER_RANKING_PLY);
}

/**
 * Lists `moves` from `end` onwards and returns the new end, or `REFUTED` as soon as one of them
 * looks so good that it would reach `beta` without a search.
 */
export function listRanked(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  moves: u64,
  end: i32,
): i32 {
  const lookahead = rankingDepth(empties, depth);
  const freedomCost = depth >= empties ? ENDGAME_FREEDOM : MIDGAME_FREEDOM;
  const ample = beta === alpha + 1 ? beta + staticMargin(empties - 1, depth - 1) : INFINITE;
  const hopeless = max(alpha - HOPELESS, -INFINITE);
  do {
    const square = likeliestSquare(moves);
    const flips = flipsOf(square, mover, opponent);
    const next = opponent ^ flips;
    const grown = mover ^ flips ^ bit(square);
    playPatterns(square, flips, empties);
    const guess = evaluate(next, grown, empties - 1);
    let rank = -guess;
    if (rank >= ample) return REFUTED;
    if (lookahead > 0 && rank > hopeless) {
      rank = -search(next, grown, empties - 1, lookahead, -INFINITE, -hopeless, guess);
    }
    if (depth >= FREEDOM_DEPTH) rank -= freedomCost * freedomOf(next, grown);
    writeMove(end, square, flips, rank);
    setGuess(end, guess);
    end += MOVE_BYTES;
    moves ^= bit(square);
  } while (moves);
  return end;
}
