/** Principal-variation search. Scores outside the window are bounds. */
import { finalMargin, flipsOf, legalMoves } from "./board.ts";
import { claim, isClaimed, release } from "./claims.ts";
import { solveWindow } from "./endgame.ts";
import { evaluate } from "./evaluation.ts";
import { passPatterns, playPatterns } from "./indices.ts";
import { DISC, EXACT_SURPLUS, INFINITE, NO_MOVE } from "./layout.ts";
import {
  bringBestTo,
  flipsAt,
  guessAt,
  listAt,
  MOVE_BYTES,
  rankAt,
  setGuess,
  setRank,
  squareAt,
  writeMove,
} from "./move-list.ts";
import { listRanked, REFUTED } from "./ordering.ts";
import { lateMargin, NO_CUT, probCut } from "./probcut.ts";
import { fallsShort, mayReduce } from "./reductions.ts";
import { bit, firstSquare, likeliestSquare } from "./squares.ts";
import { scoreCeiling } from "./stability.ts";
import { depthOf, keyOf, lowerOf, moveOf, recall, remember, touch, upperOf } from "./table.ts";
import { countNode, hasHelpers, pollStop, stopped } from "./thread.ts";

export const NO_GUESS = INFINITE;

/** From here to the end, the solver is quicker than any search guided by the evaluation. */
const SOLVER_EMPTIES = 12;
/** Threads share out the moves of nodes this deep. */
const SHARING_DEPTH = 6;
/** Looking every child up in the table pays only above a large tree. */
const CHILD_LOOKUP_DEPTH = 8;
const CHILD_LOOKUP_EMPTIES = 13;
const KEY_BYTES = 8;
/** Added to the rank of a move that another thread is inside. */
const POSTPONED = -1 << 20;

/** The frame for `empties` must hold this position's patterns. `guess` is its evaluation. */
export function search(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  guess: i32,
): i32 {
  if (depth >= empties && empties <= SOLVER_EMPTIES) {
    return solveWindow(mover, opponent, empties, alpha, beta);
  }
  if (depth === 0) return evaluate(mover, opponent, empties);
  countNode();
  const moves = legalMoves(mover, opponent);
  if (!moves) return searchPass(mover, opponent, empties, depth, alpha, beta);
  if (depth === 1) return searchLastPly(mover, opponent, empties, beta, moves);
  if (pollStop()) return alpha;

  const known = recall(keyOf(mover, opponent), empties);
  if (depthOf(known) >= depth) {
    if (lowerOf(known) >= beta || lowerOf(known) === upperOf(known)) return lowerOf(known);
    if (upperOf(known) <= alpha) return upperOf(known);
  }
  if (beta === alpha + 1) {
    const bound = shortcut(mover, opponent, empties, depth, alpha, moves, guess);
    if (bound !== NO_CUT) return bound;
  }
  return searchMoves(mover, opponent, empties, depth, alpha, beta, moves);
}

export function searchPass(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
): i32 {
  if (!legalMoves(opponent, mover)) return finalMargin(mover, opponent) * DISC;
  passPatterns(empties);
  const score = -search(opponent, mover, empties, depth, -beta, -alpha, NO_GUESS);
  passPatterns(empties);
  return score;
}

function searchLastPly(mover: u64, opponent: u64, empties: i32, beta: i32, moves: u64): i32 {
  let best = -INFINITE;
  do {
    const square = likeliestSquare(moves);
    const flips = flipsOf(square, mover, opponent);
    playPatterns(square, flips, empties);
    best = max(best, -evaluate(opponent ^ flips, mover ^ flips ^ bit(square), empties - 1));
    moves ^= bit(square);
  } while (moves && best < beta);
  return best;
}

/** The ways to settle a null window without searching the moves. @inline */
function shortcut(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  moves: u64,
  guess: i32,
): i32 {
  if (depth >= empties) {
    const ceiling = scoreCeiling(mover, opponent, empties, alpha / DISC) * DISC;
    if (ceiling <= alpha) return ceiling;
  }
  if (depth >= CHILD_LOOKUP_DEPTH && empties >= CHILD_LOOKUP_EMPTIES) {
    const floor = knownFloor(mover, opponent, empties, depth, moves);
    if (floor > alpha) return floor;
  }
  if (depth >= empties + EXACT_SURPLUS) return NO_CUT;
  if (guess === NO_GUESS) guess = evaluate(mover, opponent, empties);
  return probCut(mover, opponent, empties, depth, alpha, guess);
}

/** The best score that the table already promises for one of the moves. */
function knownFloor(mover: u64, opponent: u64, empties: i32, depth: i32, moves: u64): i32 {
  const keys = listAt(empties);
  let end = keys;
  for (; moves; moves &= moves - 1, end += KEY_BYTES) {
    const square = firstSquare(moves);
    const flips = flipsOf(square, mover, opponent);
    store<u64>(end, keyOf(opponent ^ flips, mover ^ flips ^ bit(square)));
  }
  for (let at = keys; at < end; at += KEY_BYTES) store<i32>(end, touch(load<u64>(at), empties - 1));
  let floor = -INFINITE;
  for (let at = keys; at < end; at += KEY_BYTES) {
    const known = recall(load<u64>(at), empties - 1);
    if (depthOf(known) >= depth - 1) floor = max(floor, -upperOf(known));
  }
  return floor;
}

/** The table's move goes first, and the rest are ranked only if it does not settle the node. */
function searchMoves(
  mover: u64,
  opponent: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  unlisted: u64,
): i32 {
  const key = keyOf(mover, opponent);
  const first = listAt(empties);
  let end = first;
  let bestSquare = moveOf(recall(key, empties));
  if (bestSquare !== NO_MOVE && (unlisted & bit(bestSquare)) !== 0) {
    writeMove(first, bestSquare, flipsOf(bestSquare, mover, opponent), 0);
    setGuess(first, NO_GUESS);
    unlisted ^= bit(bestSquare);
    end += MOVE_BYTES;
  }
  const isShared = hasHelpers && depth >= SHARING_DEPTH;
  const reduces = beta === alpha + 1 && mayReduce(empties, depth, alpha);
  let best = -INFINITE;
  for (let move = first; best < beta && (move < end || unlisted !== 0);) {
    const floor = max(alpha, best);
    if (move === end) {
      end = listRanked(mover, opponent, empties, depth, floor, beta, unlisted, end);
      if (end === REFUTED) return beta;
      unlisted = 0;
    }
    bringBestTo(move, end);
    const guess = guessAt(move);
    if (move !== first && guess - lateMargin(empties - 1, depth - 1) >= -floor) {
      best = floor;
      move += MOVE_BYTES;
      continue;
    }
    const square = squareAt(move);
    const next = opponent ^ flipsAt(move);
    const grown = mover ^ flipsAt(move) ^ bit(square);
    if (isShared && move !== first) {
      if (rankAt(move) > POSTPONED / 2 && isClaimed(keyOf(next, grown))) {
        setRank(move, rankAt(move) + POSTPONED);
        continue;
      }
      claim(keyOf(next, grown));
    }
    playPatterns(square, flipsAt(move), empties);
    const ceiling = move === first ? beta : floor + 1;
    const isDismissed = reduces && move !== first &&
      fallsShort(next, grown, empties - 1, depth - 1, alpha, guess);
    let score = isDismissed
      ? alpha
      : -search(next, grown, empties - 1, depth - 1, -ceiling, -floor, guess);
    if (score >= ceiling && score < beta) {
      score = -search(next, grown, empties - 1, depth - 1, -beta, -floor, guess);
    }
    if (isShared && move !== first) release(keyOf(next, grown));
    if (stopped) return alpha;
    if (score > best) {
      best = score;
      bestSquare = square;
    }
    move += MOVE_BYTES;
  }
  remember(key, empties, depth, alpha, beta, best, bestSquare);
  return best;
}
