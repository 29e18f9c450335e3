/** The exact solver for positions too near the end for the evaluation to pay. It counts in discs. */
import { finalMargin, flipsOf, legalMoves } from "./board.ts";
import { NO_SCORE, solveFew } from "./last-squares.ts";
import { DISC, EXACT_SURPLUS, NO_MOVE } from "./layout.ts";
import { bringBestTo, flipsAt, listAt, MOVE_BYTES, squareAt, writeMove } from "./move-list.ts";
import {
  around,
  bit,
  CORNERS,
  countOf,
  firstSquare,
  NEAR_CORNERS,
  oddQuadrants,
  quadrantOf,
} from "./squares.ts";
import { scoreCeiling } from "./stability.ts";
import {
  depthOf,
  keyOf,
  lowerOf,
  moveOf,
  NOTHING_KNOWN,
  recall,
  remember,
  upperOf,
} from "./table.ts";
import { countNode } from "./thread.ts";

const FEW_EMPTIES = 6;
/** Nearer the end, a position is solved again sooner than it is looked up. */
const TABLE_EMPTIES = 8;
/** The parts of a move's rank. */
const CORNER_BONUS = 3;
const NEAR_CORNER_COST = 1;
const PARITY_BONUS = 4;
const REPLY_COST = 8;
/** For each empty square beside the mover's discs, where the opponent may later play. */
const EXPOSURE_COST = 2;

/** How free the side to move is: its moves, with corners counted twice. @inline */
export function freedomOf(mover: u64, opponent: u64): i32 {
  const moves = legalMoves(mover, opponent);
  return countOf(moves) + countOf(moves & CORNERS);
}

/** Fastest first: the fewer replies a move leaves, the smaller its tree. Returns the list's end. @inline */
function listMoves(mover: u64, opponent: u64, empties: i32, moves: u64, odd: u64): i32 {
  let end = listAt(empties);
  for (; moves; moves &= moves - 1, end += MOVE_BYTES) {
    const square = firstSquare(moves);
    const placed = bit(square);
    const flips = flipsOf(square, mover, opponent);
    const grown = mover ^ flips ^ placed;
    const rank = CORNER_BONUS * countOf(placed & CORNERS) -
      NEAR_CORNER_COST * countOf(placed & NEAR_CORNERS) +
      PARITY_BONUS * countOf(placed & odd) -
      REPLY_COST * freedomOf(opponent ^ flips, grown) -
      EXPOSURE_COST * countOf(around(grown) & ~(grown | opponent));
    writeMove(end, square, flips, rank);
  }
  return end;
}

/** Above alpha the result is a lower bound, and otherwise an upper bound. */
function solveSorted(mover: u64, opponent: u64, empties: i32, alpha: i32, odd: u64): i32 {
  countNode();
  const ceiling = scoreCeiling(mover, opponent, empties, alpha);
  if (ceiling <= alpha) return ceiling;
  const depth = empties + EXACT_SURPLUS;
  const key = keyOf(mover, opponent);
  const known = empties >= TABLE_EMPTIES ? recall(key, empties) : NOTHING_KNOWN;
  if (depthOf(known) === depth) {
    if (lowerOf(known) > alpha * DISC) return lowerOf(known) / DISC;
    if (upperOf(known) <= alpha * DISC) return upperOf(known) / DISC;
  }
  let moves = legalMoves(mover, opponent);
  if (!moves) {
    if (!legalMoves(opponent, mover)) return finalMargin(mover, opponent);
    return -solveSorted(opponent, mover, empties, ~alpha, odd);
  }

  // The table's move, or the only one, may settle the node before any is ranked.
  let best = NO_SCORE;
  let bestSquare = moves & (moves - 1) ? moveOf(known) : firstSquare(moves);
  if (bestSquare !== NO_MOVE && (moves & bit(bestSquare)) !== 0) {
    const flips = flipsOf(bestSquare, mover, opponent);
    best = solveMove(mover, opponent, empties, alpha, odd, bestSquare, flips);
    moves = best > alpha ? 0 : moves ^ bit(bestSquare);
  }
  const end = listMoves(mover, opponent, empties, moves, odd);
  for (let move = listAt(empties); move < end && best <= alpha; move += MOVE_BYTES) {
    bringBestTo(move, end);
    const square = squareAt(move);
    const score = solveMove(mover, opponent, empties, alpha, odd, square, flipsAt(move));
    if (score > best) {
      best = score;
      bestSquare = square;
    }
  }
  if (empties < TABLE_EMPTIES) return best;
  remember(key, empties, depth, alpha * DISC, (alpha + 1) * DISC, best * DISC, bestSquare);
  return best;
}

/** @inline */
function solveMove(
  mover: u64,
  opponent: u64,
  empties: i32,
  alpha: i32,
  odd: u64,
  square: i32,
  flips: u64,
): i32 {
  const grown = mover ^ flips ^ bit(square);
  return -solve(opponent ^ flips, grown, empties - 1, ~alpha, odd ^ quadrantOf(square));
}

/** @inline */
function solve(mover: u64, opponent: u64, empties: i32, alpha: i32, odd: u64): i32 {
  return empties <= FEW_EMPTIES
    ? solveFew(mover, opponent, empties, alpha, odd)
    : solveSorted(mover, opponent, empties, alpha, odd);
}

/** Searches any window, in the search's units, as a series of null windows climbing from alpha. */
export function solveWindow(mover: u64, opponent: u64, empties: i32, alpha: i32, beta: i32): i32 {
  const odd = oddQuadrants(~(mover | opponent));
  let floor = max(alpha >> ctz(DISC), -64);
  let score = solve(mover, opponent, empties, floor, odd);
  while (score > floor && score * DISC < beta) {
    floor = score;
    score = solve(mover, opponent, empties, floor, odd);
  }
  return score * DISC;
}
