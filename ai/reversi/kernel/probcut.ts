/** Multi-ProbCut: a shallow search far outside the window stands in for the deep one. */
import { evaluate } from "./evaluation.ts";
import { DEPTH_COUNT, MAX_SCORE, PROBCUT_BYTES, PROBCUTS } from "./layout.ts";
import { search } from "./search.ts";

export const NO_CUT = i32.MAX_VALUE;

/** The bound to return from the null window above `alpha`, or `NO_CUT`. @inline */
export function probCut(mover: u64, opponent: u64, empties: i32, depth: i32, alpha: i32): i32 {
  const plan = (empties * DEPTH_COUNT + depth) * PROBCUT_BYTES;
  const margin = i32(load<i16>(plan, PROBCUTS + 2));
  if (margin === 0) return NO_CUT;
  const probeDepth = i32(load<i16>(plan, PROBCUTS));
  const staticMargin = i32(load<i16>(plan, PROBCUTS + 4));
  const guess = evaluate(mover, opponent, empties);
  if (guess > alpha + staticMargin) return alpha + 1;
  if (guess <= alpha - staticMargin) return alpha;
  if (probeDepth === 0) return NO_CUT;

  const high = alpha + margin;
  if (guess > alpha && high < MAX_SCORE) {
    if (search(mover, opponent, empties, probeDepth, high, high + 1) > high) return alpha + 1;
  }
  const low = alpha - margin;
  if (guess <= alpha && low > -MAX_SCORE) {
    if (search(mover, opponent, empties, probeDepth, low, low + 1) <= low) return alpha;
  }
  return NO_CUT;
}
