/** Ranks a node's moves, spending more on it the deeper the search below will be. */
import { flipsOf } from "./board.ts";
import { freedomOf } from "./endgame.ts";
import { evaluate, playPatterns } from "./evaluation.ts";
import { INFINITE } from "./layout.ts";
import { MOVE_BYTES, setGuess, writeMove } from "./move-list.ts";
import { staticMargin } from "./probcut.ts";
import { search } from "./search.ts";
import { bit, likeliestSquare } from "./squares.ts";

export const REFUTED = 0;

const MIDGAME_FREEDOM = 3;
const ENDGAME_FREEDOM = 12;
const FREEDOM_DEPTH = 5;
const HOPELESS = 96;
const END_START = 15;
const END_STEP = 3;
const MID_START = 7;
const MID_STEP = 3;

/** @inline */
function rankingDepth(empties: i32, depth: i32): i32 {
  if (depth >= empties) return max(0, (empties - END_START) / END_STEP);
  return max(0, (depth - MID_START) / MID_STEP);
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
