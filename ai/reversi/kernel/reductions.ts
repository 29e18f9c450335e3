/** In a null window, a move that looks too poor must earn its depth in a shallower search. */
import { DISC, MAX_SCORE } from "./layout.ts";
import { staticMargin } from "./probcut.ts";
import { search } from "./search.ts";

const REDUCING_DEPTH = 4;
const REDUCTION = 2;
/** How far below alpha a move must look to be reduced. */
const DOUBTFUL = DISC;
/** One that looks this far below is reduced twice, where there is the depth for it. */
const POOR = 4 * DISC;
const TWICE_REDUCING_DEPTH = 8;

/** Not without pruning, not on the way to the end, and never so as to suggest a wipe-out. @inline */
export function mayReduce(empties: i32, depth: i32, alpha: i32): bool {
  return depth >= REDUCING_DEPTH && depth < empties &&
    abs(alpha) + staticMargin(empties, depth) < MAX_SCORE;
}

/**
 * Whether the move that led to this position stays below its player's `alpha`. A shallow search
 * errs, and reductions add up along a deep line, so it must stay below by a margin. @inline
 */
export function fallsShort(
  mover: u64,
  opponent: u64,
  empties: i32,
  childDepth: i32,
  alpha: i32,
  guess: i32,
): bool {
  const shortfall = alpha + guess;
  if (shortfall <= DOUBTFUL) return false;
  const reduction = shortfall > POOR && childDepth >= TWICE_REDUCING_DEPTH
    ? 2 * REDUCTION
    : REDUCTION;
  const bar = alpha - DISC - ((childDepth - REDUCING_DEPTH) >> 1);
  return -search(mover, opponent, empties, childDepth - reduction, -bar - 1, -bar, guess) <= bar;
}
