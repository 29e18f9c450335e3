/** Exact null-window search of the last few squares, in whole discs, with no table and no list. */
import { finalMargin, flipsOf, lastMoveGain, legalMoves } from "./board.ts";
import {
  bit,
  countOf,
  firstSquare,
  likeliestSquare,
  loneSquares,
  neighboursOf,
  preferring,
  quadrantOf,
} from "./squares.ts";
import { scoreCeiling } from "./stability.ts";
import { countNode } from "./thread.ts";

export const NO_SCORE = -65;

/** @inline */
function solveOne(mover: u64, square: i32, alpha: i32): i32 {
  countNode();
  const ifPlaced = 2 * countOf(mover) - 62;
  const gained = lastMoveGain(square, mover);
  if (gained) return ifPlaced + 2 * gained;
  const ifUnplayed = ifPlaced > 0 ? ifPlaced : ifPlaced - 2;
  if (ifUnplayed <= alpha) return ifUnplayed;
  const lost = lastMoveGain(square, ~mover);
  return lost ? ifPlaced - 2 - 2 * lost : ifUnplayed;
}

/** @inline */
function flipsIfAny(square: i32, mover: u64, opponent: u64): u64 {
  return opponent & neighboursOf(square) ? flipsOf(square, mover, opponent) : 0;
}

function solveTwo(mover: u64, opponent: u64, alpha: i32, a: i32, b: i32, passed: bool): i32 {
  countNode();
  let best = NO_SCORE;
  let flips = flipsIfAny(a, mover, opponent);
  if (flips) {
    best = -solveOne(opponent ^ flips, b, ~alpha);
    if (best > alpha) return best;
  }
  flips = flipsIfAny(b, mover, opponent);
  if (flips) return max(best, -solveOne(opponent ^ flips, a, ~alpha));
  if (best !== NO_SCORE) return best;
  return passed ? finalMargin(mover, opponent) : -solveTwo(opponent, mover, ~alpha, a, b, true);
}

/** The score of playing `square` with `a` and `b` left, or `NO_SCORE` if that is illegal. @inline */
function tryOfThree(mover: u64, opponent: u64, alpha: i32, square: i32, a: i32, b: i32): i32 {
  const flips = flipsIfAny(square, mover, opponent);
  if (!flips) return NO_SCORE;
  return -solveTwo(opponent ^ flips, mover ^ flips ^ bit(square), ~alpha, a, b, false);
}

function solveThree(mover: u64, opponent: u64, alpha: i32, odd: u64, passed: bool): i32 {
  countNode();
  const empty = ~(mover | opponent);
  const a = firstSquare(empty & odd);
  const rest = empty ^ bit(a);
  const b = firstSquare(rest);
  const c = firstSquare(rest & (rest - 1));
  let best = tryOfThree(mover, opponent, alpha, a, b, c);
  if (best > alpha) return best;
  best = max(best, tryOfThree(mover, opponent, alpha, b, a, c));
  if (best > alpha) return best;
  best = max(best, tryOfThree(mover, opponent, alpha, c, a, b));
  if (best !== NO_SCORE) return best;
  return passed ? finalMargin(mover, opponent) : -solveThree(opponent, mover, ~alpha, odd, true);
}

/** `odd` is the quadrants with an odd number of empty squares. */
export function solveFew(mover: u64, opponent: u64, empties: i32, alpha: i32, odd: u64): i32 {
  countNode();
  const ceiling = scoreCeiling(mover, opponent, empties, alpha);
  if (ceiling <= alpha) return ceiling;
  let moves = legalMoves(mover, opponent);
  if (!moves) {
    if (!legalMoves(opponent, mover)) return finalMargin(mover, opponent);
    return -solveFew(opponent, mover, empties, ~alpha, odd);
  }
  const lone = loneSquares(~(mover | opponent));
  let best = NO_SCORE;
  do {
    // A move in a hole of its own, or else in an odd quadrant, tends to be the last move there.
    const square = likeliestSquare(preferring(preferring(moves, lone), odd));
    const flips = flipsOf(square, mover, opponent);
    const next = opponent ^ flips;
    const grown = mover ^ flips ^ bit(square);
    const nextOdd = odd ^ quadrantOf(square);
    const score = empties === 4
      ? -solveThree(next, grown, ~alpha, nextOdd, false)
      : -solveFew(next, grown, empties - 1, ~alpha, nextOdd);
    if (score > alpha) return score;
    best = max(best, score);
    moves ^= bit(square);
  } while (moves);
  return best;
}
