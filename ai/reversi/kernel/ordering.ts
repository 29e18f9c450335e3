/** Ranks a node's moves, spending more on it the deeper the search below will be. */
import { flipsOf } from "./board.ts";
import { freedomOf } from "./endgame.ts";
import { evaluate, playPatterns } from "./evaluation.ts";
import { DISC, INFINITE } from "./layout.ts";
import { MOVE_BYTES, writeMove } from "./move-list.ts";
import { search } from "./search.ts";
import { bit, firstSquare } from "./squares.ts";

/** @inline */
function rankingDepth(empties: i32, depth: i32): i32 {
  if (depth >= empties) return max(0, (empties - 15) / 3);
  return max(0, (depth - 7) / 3);
}

/** Lists `moves` from `end` onwards, and returns the new end. */
export function listRanked(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  moves: u64,
  end: i32,
): i32 {
  const lookahead = rankingDepth(empties, depth);
  const freedomCost = depth >= empties ? 12 : 3;
  const hopeless = max(alpha - 12 * DISC, -INFINITE);
  for (; moves; moves &= moves - 1, end += MOVE_BYTES) {
    const square = firstSquare(moves);
    const flips = flipsOf(square, mover, opponent);
    const next = opponent ^ flips;
    const grown = mover ^ flips ^ bit(square);
    playPatterns(square, flips, empties);
    const score = lookahead === 0
      ? -evaluate(next, grown, empties - 1)
      : -search(next, grown, empties - 1, lookahead, -INFINITE, -hopeless);
    writeMove(end, square, flips, score - freedomCost * freedomOf(next, grown));
  }
  return end;
}
