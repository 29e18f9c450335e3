/** In a null window, each move but the first must earn its depth in a shallower search. */
import { MAX_SCORE } from "./layout.ts";
import { staticMargin } from "./probcut.ts";
import { search } from "./search.ts";

const REDUCING_DEPTH = 4;
const REDUCTION = 2;

/** Not without pruning, not on the way to the end, and never so as to suggest a wipe-out. @inline */
export function mayReduce(empties: i32, depth: i32, alpha: i32): bool {
  return depth >= REDUCING_DEPTH && depth < empties &&
    abs(alpha) + staticMargin(empties, depth) < MAX_SCORE;
}

/**
 * Whether the move that led to this position stays below its player's `alpha`. Reductions add up
 * along a deep line, so each ply of depth asks for one unit more. @inline
 */
export function fallsShort(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  guess: i32,
): bool {
  const bar = alpha - (depth + 1 - REDUCING_DEPTH);
  return -search(mover, opponent, empties, depth - REDUCTION, -bar - 1, -bar, guess) <= bar;
}
