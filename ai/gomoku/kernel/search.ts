/**
 * Principal-variation search. The less likely a move is rated, the less deeply it is searched, and
 * the least likely not at all. A loss counts as proven only where no move was left out.
 */
import { empties, frame, ply, toMove } from "./board.ts";
import { spendNode, stopped } from "./budget.ts";
import { play, undo } from "./channels.ts";
import {
  costOf,
  depthAfter,
  firstDepthAfter,
  isLeftOut,
  reductionOf,
  unguidedDepth,
} from "./depths.ts";
import { boundOf, depthOf, moveOf } from "./entry.ts";
import { isForbidden } from "./fouls.ts";
import { firstFour, winByFours } from "./fours.ts";
import { FRAME_BYTES, KILLER, MAX_PLY } from "./frame.ts";
import {
  CELLS,
  FIVE,
  INFINITE,
  LIKELY_WIN,
  MAX_ESTIMATE,
  NO_CELL,
  NO_MORE_MOVES,
  PLY,
  PROVEN,
  WIN,
} from "./layout.ts";
import {
  bestMove,
  cellOf,
  listEmpties,
  listMoves,
  nextMove,
  noteRefutation,
  rateMoves,
  ratingOf,
} from "./moves.ts";
import { evaluate } from "./network.ts";
import { claimMove, costPutOff, putOff, releaseMove, sharesMoves, takeUp } from "./sharing.ts";
import { AT_LEAST, AT_MOST, isProof, recall, remember, scoreOf } from "./table.ts";
import { canMake, findThreat, hasWinningFour, settledScore } from "./threats.ts";

/** An estimate that clears beta by this much, and so much more a move of depth, is trusted. */
const SAFE_MARGIN = 66;
const SAFE_MARGIN_PER_PLY = 44;
const SAFE_MARGIN_AGAINST_A_THREE = 75;
/** A shallower search is trusted if it was this far from beta, for each move that it lacks. */
const SHALLOW_MARGIN_PER_PLY = 200;
const FOURS_AT_A_NODE = 8;

/** A byte for each cell, set where the root must not play. */
export const BARRED = i32(memory.data(CELLS, 16));
/** The best move at the root so far, which a stopped search leaves too. */
export let rootMove = NO_CELL;
export let rootScore = 0;

/** Not one at the limit, which may stand for much more. @inline */
function isEstimate(score: i32): bool {
  return abs(score) < MAX_ESTIMATE;
}

/** A score that ends a node early is likely to be too high, so it is moved towards beta. @inline */
function tempered(score: i32, beta: i32): i32 {
  return score + (beta - score) / 2;
}

/** Scores the move just made: briefly at first, and in full only if it may be best. @inline */
function searchLateMove(depth: i32, reduction: i32, alpha: i32, beta: i32, isCut: bool): i32 {
  let score = -search(depth - reduction, -alpha - 1, -alpha, true);
  if (score > alpha && depth > 0) score = -search(depth, -alpha - 1, -alpha, !isCut);
  return score > alpha && score < beta ? -search(depth, -beta, -alpha, false) : score;
}

/** Tries the hint, then the listed moves, and only if they all lose those far from the stones. */
function searchMoves(
  depth: i32,
  alpha: i32,
  beta: i32,
  hint: i32,
  isCut: bool,
  estimate: i32,
): i32 {
  const isThreatened = hasWinningFour(toMove ^ 1);
  const isFree = !isThreatened && !canMake(toMove ^ 1, FIVE);
  const nextDepth = depthAfter(depth, isThreatened);
  let hasFarMoves = isFree;
  let hasLeftOut = false;
  let best = -INFINITE;
  let bestCell = NO_CELL;
  let firstCell = NO_CELL;
  let end = 0;
  let move = 0;
  let topRating = 0;
  let lateCount = 0;
  let isListDone = false;
  let putOffCount = 0;
  let takenUp = 0;
  store<i32>(frame + 2 * FRAME_BYTES, NO_CELL, KILLER);
  for (let cell = hint;; cell = NO_CELL) {
    if (cell === NO_CELL) {
      if (end === 0) {
        end = listMoves(isThreatened);
        rateMoves(end, isThreatened);
        move = bestMove(end);
        topRating = ratingOf(move);
      } else move = isListDone ? NO_MORE_MOVES : nextMove(end, move);
      if (move === NO_MORE_MOVES && takenUp < putOffCount) {
        isListDone = true;
        move = takeUp(takenUp++);
      }
      if (move === NO_MORE_MOVES && hasFarMoves && best <= -PROVEN) {
        hasFarMoves = isListDone = false;
        end = listEmpties(false);
        rateMoves(end, false);
        move = bestMove(end);
      }
      if (move === NO_MORE_MOVES) break;
      cell = cellOf(move);
      if (cell === hint) continue;
    }
    if (ply === 0 && load<u8>(cell, BARRED) !== 0 || isForbidden(cell, toMove)) continue;
    let score: i32;
    let isClaimed = false;
    if (firstCell === NO_CELL) {
      firstCell = cell;
      play(cell);
      const firstDepth = firstDepthAfter(depth, isThreatened);
      score = -search(firstDepth, -beta, -alpha, !isCut && beta - alpha === 1);
    } else {
      const cost = isListDone
        ? costPutOff(takenUp - 1)
        : costOf(topRating - ratingOf(move), lateCount++, alpha - estimate);
      const reduction = reductionOf(cell, cost, depth, isThreatened, isCut);
      if (isLeftOut(nextDepth - reduction, best < -MAX_ESTIMATE)) {
        hasLeftOut = true;
        hasFarMoves = false;
        if (!isThreatened) isListDone = true;
        continue;
      }
      if (sharesMoves(depth, putOffCount) && !isListDone) {
        isClaimed = claimMove(cell);
        if (!isClaimed) {
          putOff(putOffCount++, move, cost);
          continue;
        }
      }
      play(cell);
      score = searchLateMove(nextDepth, reduction, alpha, beta, isCut);
    }
    undo();
    if (isClaimed) releaseMove(cell);
    if (stopped) return 0;
    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestCell = cell;
    if (ply === 0) {
      rootMove = cell;
      rootScore = score;
    }
    if (score >= beta || score >= PROVEN) break;
  }
  if (firstCell === NO_CELL) best = isFree ? 0 : ply + 4 - WIN;
  if (best <= -PROVEN && hasLeftOut) best += WIN - LIKELY_WIN;
  if (alpha >= beta && !isThreatened) noteRefutation(bestCell, firstCell, depth);
  if (alpha >= beta && ply > 0 && isEstimate(best) && isEstimate(beta)) best = tempered(best, beta);
  const bound = (bestCell !== NO_CELL ? AT_LEAST : 0) | (alpha < beta ? AT_MOST : 0);
  if (ply > 0) remember(depth, best, bound, bestCell);
  return best;
}

/** Whether a search that the table remembers settles this null window. @inline */
function settles(known: u64, depth: i32, beta: i32): bool {
  const score = scoreOf(known);
  if ((boundOf(known) & (score >= beta ? AT_LEAST : AT_MOST)) === 0) return false;
  const lack = depth - depthOf(known);
  if (lack <= 0) return true;
  return depthOf(known) > 0 && isEstimate(score) && isEstimate(beta) &&
    abs(score - beta) * PLY > SHALLOW_MARGIN_PER_PLY * lack;
}

/** The network's estimate, moved half way to a bound that it breaks. @inline */
function corrected(estimate: i32, known: u64): i32 {
  const score = scoreOf(known);
  const isBroken = (boundOf(known) & (score > estimate ? AT_LEAST : AT_MOST)) !== 0;
  return isBroken && isEstimate(score) ? estimate + (score - estimate) / 2 : estimate;
}

/** @inline */
function safeMargin(depth: i32): i32 {
  return SAFE_MARGIN + depth * SAFE_MARGIN_PER_PLY / PLY +
    (hasWinningFour(toMove ^ 1) ? SAFE_MARGIN_AGAINST_A_THREE : 0);
}

/** `isCut` says that one good move is expected to be enough here. */
export function search(depth: i32, alpha: i32, beta: i32, isCut: bool): i32 {
  if (spendNode() || empties === 0) return 0;
  const settled = settledScore();
  if (settled !== 0) return settled;
  const isPrincipal = beta - alpha > 1;
  if (canMake(toMove ^ 1, FIVE)) {
    // Blocking a five costs no depth.
    play(findThreat(toMove ^ 1, FIVE, 0));
    const score = -search(depth, -beta, -alpha, !isCut && !isPrincipal);
    undo();
    return score;
  }
  const known = recall();
  const isNew = boundOf(known) === 0;
  if (isProof(known) || !isPrincipal && settles(known, depth, beta)) return scoreOf(known);
  const win = isNew ? winByFours(FOURS_AT_A_NODE) : 0;
  if (stopped) return 0;
  if (win !== 0) {
    remember(depth, win, AT_LEAST, firstFour);
    return win;
  }
  let estimate = evaluate();
  if (depth <= 0 || ply >= MAX_PLY) {
    if (isNew) remember(0, estimate, AT_LEAST | AT_MOST, NO_CELL);
    return estimate;
  }
  estimate = corrected(estimate, known);
  if (!isPrincipal && isEstimate(beta) && estimate - safeMargin(depth) >= beta) {
    return tempered(estimate, beta);
  }
  if (moveOf(known) === NO_CELL) depth = unguidedDepth(depth);
  return searchMoves(depth, alpha, beta, moveOf(known), isCut, estimate);
}

/** The mover must have no five to make. A score outside the window is only a bound. */
export function searchRoot(depth: i32, alpha: i32, beta: i32, hint: i32): i32 {
  rootMove = NO_CELL;
  // At the root, the better the best move so far is, the less the rest are searched.
  return searchMoves(depth, alpha, beta, hint, false, max(alpha, -MAX_ESTIMATE));
}
