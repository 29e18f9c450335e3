/**
 * Principal-variation search. The less likely a move is rated, the less deeply it is searched, and
 * the least likely not at all. A loss counts as proven only where no move was left out.
 */
import { empties, frame, ply, threatAt, toMove } from "./board.ts";
import { spendNode, stopped } from "./budget.ts";
import { isForbidden } from "./fouls.ts";
import { firstFour, winByFours } from "./fours.ts";
import { FRAME_BYTES, KILLER, MAX_PLY } from "./frame.ts";
import {
  CELLS,
  FIVE,
  FOUR,
  INFINITE,
  LIKELY_WIN,
  MAX_ESTIMATE,
  NO_CELL,
  NO_MORE_MOVES,
  PLY,
  PROVEN,
  RATING_UNIT,
  WIN,
} from "./layout.ts";
import {
  cellOf,
  listEmpties,
  listMoves,
  nextMove,
  nudgeHistory,
  rateMoves,
  ratingOf,
} from "./moves.ts";
import { evaluate, play, undo } from "./network.ts";
import {
  AT_LEAST,
  AT_MOST,
  boundOf,
  depthOf,
  isProof,
  moveOf,
  recall,
  remember,
  scoreOf,
} from "./table.ts";
import { canMake, findThreat, hasWinningFour, settledScore } from "./threats.ts";
import { tuned } from "./tune.ts";

/** A byte for each cell, set where the root must not play. */
export const BARRED = i32(memory.data(CELLS, 16));
/** The best move at the root so far, which a stopped search leaves too. */
export let rootMove = NO_CELL;
export let rootScore = 0;

/** @inline */
function boundFor(score: i32, alpha: i32, beta: i32): i32 {
  return (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
}

function searchMoves(
  depth: i32,
  alpha: i32,
  beta: i32,
  hint: i32,
  estimate: i32,
  isCut: bool,
): i32 {
  const isThreatened = hasWinningFour(toMove ^ 1);
  const isPrincipal = beta - alpha > 1;
  const childDepth = depth - (isThreatened ? tuned(3) : tuned(2));
  const firstAlpha = alpha;
  let hasFarMoves = !isThreatened && !canMake(toMove ^ 1, FIVE);
  let best = -INFINITE;
  let bestCell = NO_CELL;
  let firstCell = NO_CELL;
  let end = 0;
  let move = i32.MAX_VALUE;
  let topRating = 0;
  let isWhole = true;
  store<i32>(frame + 2 * FRAME_BYTES, NO_CELL, KILLER);
  for (let cell = hint;; cell = NO_CELL) {
    let reduction = 0;
    if (cell === NO_CELL) {
      if (end === 0) {
        end = listMoves(isThreatened);
        rateMoves(end, isThreatened);
        move = nextMove(end, move);
        topRating = ratingOf(move);
      } else move = nextMove(end, move);
      if (move === NO_MORE_MOVES) {
        if (!hasFarMoves || best > -PROVEN) break;
        hasFarMoves = false;
        end = listEmpties(false);
        rateMoves(end, false);
        move = i32.MAX_VALUE;
        continue;
      }
      cell = cellOf(move);
      if (cell === hint) continue;
      if (best > -INFINITE) {
        reduction = tuned(4) + (topRating - ratingOf(move)) * tuned(5) / RATING_UNIT;
        reduction += reduction * depth * tuned(14) / (PLY * 100);
        if (isCut) reduction += tuned(11);
        reduction += max(0, min(alpha - estimate, 600)) * tuned(12) / 200;
        if (ply === 0) reduction = reduction / 2;
        else if (isPrincipal) reduction = reduction * (16 - tuned(15)) / 16;
        if (isThreatened && threatAt(cell, toMove) < FOUR) {
          reduction = min(reduction, tuned(16) + 32);
        }
        const slack = tuned(6) + (best < -MAX_ESTIMATE ? tuned(7) : 0);
        if (childDepth - reduction < -slack) {
          isWhole = false;
          if (isThreatened) continue;
          break;
        }
      }
    }
    if (ply === 0 && load<u8>(cell, BARRED) !== 0 || isForbidden(cell, toMove)) continue;
    play(cell);
    let score = INFINITE;
    if (best > -INFINITE) {
      score = -search(childDepth - reduction, -alpha - 1, -alpha, true);
      if (score > alpha && reduction > 0 && childDepth > 0) {
        score = -search(childDepth, -alpha - 1, -alpha, !isCut);
      }
    }
    if (best === -INFINITE || score > alpha && score < beta) {
      score = -search(childDepth, -beta, -alpha, !isPrincipal && !isCut);
    }
    undo();
    if (stopped) return 0;
    if (firstCell === NO_CELL) firstCell = cell;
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
  if (best === -INFINITE) best = isThreatened || canMake(toMove ^ 1, FIVE) ? ply + 4 - WIN : 0;
  if (best <= -PROVEN && !isWhole) best += WIN - LIKELY_WIN;
  if (best >= beta && bestCell !== NO_CELL && !isThreatened) {
    store<i32>(frame, bestCell, KILLER);
    const share = min(8 + depth / 4, 64);
    nudgeHistory(bestCell, share);
    if (firstCell !== bestCell) nudgeHistory(firstCell, -share);
  }
  if (ply > 0) remember(depth, best, boundFor(best, firstAlpha, beta), bestCell);
  return best;
}

export function search(depth: i32, alpha: i32, beta: i32, isCut: bool): i32 {
  if (spendNode() || empties === 0) return 0;
  const settled = settledScore();
  if (settled !== 0) return settled;
  if (canMake(toMove ^ 1, FIVE)) {
    play(findThreat(toMove ^ 1, FIVE, 0));
    const score = -search(depth, -beta, -alpha, !isCut && beta - alpha === 1);
    undo();
    return score;
  }
  const known = recall();
  const isPrincipal = beta - alpha > 1;
  if (isProof(known)) return scoreOf(known);
  if (boundOf(known) !== 0 && depthOf(known) >= depth && !isPrincipal) {
    if (boundOf(known) & (scoreOf(known) >= beta ? AT_LEAST : AT_MOST)) return scoreOf(known);
  }
  if (boundOf(known) === 0) {
    const win = winByFours(tuned(13));
    if (stopped) return 0;
    if (win !== 0) {
      remember(depth, win, AT_LEAST, firstFour);
      return win;
    }
  }
  const estimate = evaluate();
  if (depth <= 0 || ply >= MAX_PLY) {
    if (boundOf(known) === 0) remember(0, estimate, AT_LEAST | AT_MOST, NO_CELL);
    return estimate;
  }
  if (!isPrincipal && abs(beta) < MAX_ESTIMATE) {
    if (estimate - tuned(9) - depth * tuned(8) / PLY >= beta) return estimate;
    if (tuned(17) > 0 && estimate + tuned(18) + depth * tuned(17) / PLY <= alpha) return estimate;
  }
  if (moveOf(known) === NO_CELL && depth > 4 * PLY) depth -= tuned(10);
  return searchMoves(depth, alpha, beta, moveOf(known), estimate, isCut);
}

/** The mover must have no five to make. A score outside the window is only a bound. */
export function searchRoot(depth: i32, alpha: i32, beta: i32, hint: i32): i32 {
  rootMove = NO_CELL;
  return searchMoves(depth, alpha, beta, hint, alpha, false);
}
