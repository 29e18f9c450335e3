/** How deeply each move is searched. Depths and costs are in sixteenths of a move. */
import { ply, threatAt, toMove } from "./board.ts";
import { FOUR, PLY, RATING_UNIT } from "./layout.ts";

/** Answering a three costs only half a move. */
const DEFENCE_COST = 8;
const FIRST_MOVE_BONUS = 2;
const LATE_MOVE_COST = 2;
const COST_PER_LOG_ODDS = 28;
/** For each of the first few late moves that came before. */
const COST_PER_EARLIER_MOVE = 3;
const MOST_EARLIER_MOVES = 8;
/** A position whose estimate is this far below alpha costs each late move this much more. */
const DEFICIT_UNIT = 200;
const COST_PER_DEFICIT = 12;
const COST_AT_CUT_NODE = 12;
const MOST_FOR_A_DEFENCE = 27;
/** Costs count in full at this depth. They shrink as it grows, by 6 in 128 a move, up to a limit. */
const USUAL_DEPTH = 3 * PLY;
const DEEPEST_RELIEF = 12 * PLY;
const RELIEF_PER_MOVE = 6;
/** A move is left out where its costs pass the depth by this much, or more while all moves lose. */
const OVERDRAFT = 47;
const OVERDRAFT_WHEN_LOSING = 122;
const UNGUIDED_DEPTH = 4 * PLY;
const UNGUIDED_COST = 13;

/** @inline */
export function depthAfter(depth: i32, isThreatened: bool): i32 {
  return depth - (isThreatened ? DEFENCE_COST : PLY);
}

/** The likeliest move goes a little deeper, unless it is a defence. @inline */
export function firstDepthAfter(depth: i32, isThreatened: bool): i32 {
  return depthAfter(depth, isThreatened) + (isThreatened ? 0 : FIRST_MOVE_BONUS);
}

/** A deep search with no move to try first is cheaper if it starts a little shallower. @inline */
export function unguidedDepth(depth: i32): i32 {
  return depth > UNGUIDED_DEPTH ? depth - UNGUIDED_COST : depth;
}

/** The cost of a move, other than the first, that is rated `gap` below the likeliest. @inline */
export function costOf(gap: i32, lateCount: i32, deficit: i32): i32 {
  return LATE_MOVE_COST + max(gap, 0) * COST_PER_LOG_ODDS / RATING_UNIT +
    min(lateCount, MOST_EARLIER_MOVES) * COST_PER_EARLIER_MOVE +
    max(-DEFICIT_UNIT, min(deficit, 2 * DEFICIT_UNIT)) * COST_PER_DEFICIT / DEFICIT_UNIT;
}

/** What that cost takes off the move's depth at this node. @inline */
export function reductionOf(
  cell: i32,
  cost: i32,
  depth: i32,
  isThreatened: bool,
  isCut: bool,
): i32 {
  const relief = cost * RELIEF_PER_MOVE * (min(depth, DEEPEST_RELIEF) - USUAL_DEPTH) / (128 * PLY);
  cost = max(cost - relief, 0);
  if (isCut) cost += COST_AT_CUT_NODE;
  if (ply === 0) cost = cost * 3 / 4;
  return isThreatened && threatAt(cell, toMove) < FOUR ? min(cost, MOST_FOR_A_DEFENCE) : cost;
}

/** @inline */
export function isLeftOut(reducedDepth: i32, isLosing: bool): bool {
  return -reducedDepth > (isLosing ? OVERDRAFT_WHEN_LOSING : OVERDRAFT);
}
