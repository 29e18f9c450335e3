/** Multi-ProbCut: a shallow search far outside the window stands in for the deep one. */
import { DEPTH_COUNT, MAX_SCORE, PROBCUT_BYTES, PROBCUTS } from "./layout.ts";
import { search } from "./search.ts";

export const NO_CUT = i32.MAX_VALUE;

/** @inline */
function planAt(empties: i32, depth: i32): i32 {
  return (empties * DEPTH_COUNT + depth) * PROBCUT_BYTES;
}

/** How far a search of this depth may plausibly stray from the static evaluation. @inline */
export function staticMargin(empties: i32, depth: i32): i32 {
  return load<i16>(planAt(empties, depth), PROBCUTS + 4);
}

/** The same, for a position that is reached by a move other than the first. @inline */
export function lateMargin(empties: i32, depth: i32): i32 {
  return load<i16>(planAt(empties, depth), PROBCUTS + 6);
}

/** The bound to return from the null window above `alpha`, or `NO_CUT`. @inline */
export function probCut(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  guess: i32,
): i32 {
  if (guess > alpha + staticMargin(empties, depth)) return alpha + 1;
  if (guess <= alpha - staticMargin(empties, depth)) return alpha;
  const probe = i32(load<i16>(planAt(empties, depth), PROBCUTS));
  if (probe === 0) return NO_CUT;
  const margin = i32(load<i16>(planAt(empties, depth), PROBCUTS + 2));
  // A probe is worth its cost only where the evaluation already clears its margin.
  if (abs(guess - alpha) < margin) return NO_CUT;
  const bar = guess > alpha ? alpha + margin : alpha - margin;
  if (abs(bar) >= MAX_SCORE) return NO_CUT;
  const isAbove = search(mover, opponent, empties, probe, bar, bar + 1, guess) > bar;
  return isAbove === (guess > alpha) ? alpha + i32(isAbove) : NO_CUT;
}
