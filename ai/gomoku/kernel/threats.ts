/** Counting and finding the cells on which a side can make a threat. */
import {
  emptiesIn,
  frame,
  height,
  ply,
  shapesAt,
  stepOf,
  stepsTo,
  THREATS,
  toMove,
  windowAt,
} from "./board.ts";
import { canFoul, isForbidden, looksLikeDoubleThree } from "./fouls.ts";
import { THREAT_COUNTS } from "./frame.ts";
import {
  CELLS,
  CLOSED_FOUR,
  DOUBLE_THREE,
  FIVE,
  FOUR,
  FOUR_AND_THREE,
  NO_CELL,
  STRIDE,
  WIN,
  WINNING_FOUR,
} from "./layout.ts";
import { shapeOn } from "./shapes.ts";

/** For each cell, how many of the other side's winning fours a stone there would spoil. */
const SPOILED = i32(memory.data(CELLS, 16));

/** @inline */
export function countOf(side: i32, threat: i32): i32 {
  return load<u8>(frame + side * 8 + threat - 1, THREAT_COUNTS);
}

/** Whether the side can make this threat or a stronger one. @inline */
export function canMake(side: i32, threat: i32): bool {
  return load<u64>(frame + side * 8, THREAT_COUNTS) >> u64(8 * (threat - 1)) !== 0;
}

/** The first cell, from `start` on, where the side makes at least this threat, or `NO_CELL`. */
export function findThreat(side: i32, threat: i32, start: i32): i32 {
  const weaker = i8x16.splat(i8(threat - 1));
  const end = height * STRIDE;
  let wanted = -1 << (start & 15);
  for (let at = start & ~15; at < end; at += 16) {
    const found = i8x16.bitmask(i8x16.gt_s(v128.load(side * CELLS + at, THREATS), weaker)) & wanted;
    if (found !== 0) return at + ctz(found);
    wanted = -1;
  }
  return NO_CELL;
}

/** Whether the side has a winning four that no stone off its lines can make a foul. */
export function hasWinningFour(side: i32): bool {
  if (countOf(side, WINNING_FOUR) === 0) return false;
  return !canFoul(side) || nextWinningFour(side, 0) !== NO_CELL;
}

function nextWinningFour(side: i32, start: i32): i32 {
  let cell = findThreat(side, WINNING_FOUR, start);
  while (cell !== NO_CELL && canFoul(side) && looksLikeDoubleThree(cell)) {
    cell = findThreat(side, WINNING_FOUR, cell + 1);
  }
  return cell;
}

/** The score of a position that the threats on the board settle, or else 0. */
export function settledScore(): i32 {
  const other = toMove ^ 1;
  if (canMake(toMove, FIVE)) return WIN - ply - 1;
  if (canMake(other, FIVE)) {
    const isLost = countOf(other, FIVE) > 1 || isForbidden(findThreat(other, FIVE, 0), toMove);
    return isLost ? ply + 2 - WIN : 0;
  }
  if (hasWinningFour(toMove)) return WIN - ply - 3;
  const hasFork = countOf(toMove, FOUR_AND_THREE) + countOf(toMove, DOUBLE_THREE) > 0;
  return hasFork && !canFoul(toMove) && !canMake(other, FOUR) ? WIN - ply - 5 : 0;
}

/** @inline */
function spoil(cell: i32): void {
  store<u8>(cell, load<u8>(cell, SPOILED) + 1, SPOILED);
}

/**
 * Lists the only moves that can hold against a winning four: those that touch every such four, and
 * one's own fours. Returns the end of the list.
 */
export function listDefences(list: i32): i32 {
  const other = toMove ^ 1;
  const end = height * STRIDE;
  for (let at = 0; at < end; at += 16) v128.store(at, i8x16.splat(0), SPOILED);
  let fours = 0;
  for (let cell = nextWinningFour(other, 0); cell !== NO_CELL; fours++) {
    spoil(cell);
    for (let axis = 0; axis < 4; axis++) {
      if (shapeOn(shapesAt(cell), other, axis) < CLOSED_FOUR) continue;
      for (let open = emptiesIn(windowAt(cell, axis)); open !== 0; open &= open - 1) {
        const point = cell + stepsTo(open) * stepOf(axis);
        if (shapeOn(shapesAt(point), other, axis) >= CLOSED_FOUR) spoil(point);
      }
    }
    cell = nextWinningFour(other, cell + 1);
  }
  for (let at = 0; at < end; at += 16) {
    const spoilsAll = i8x16.eq(v128.load(at, SPOILED), i8x16.splat(i8(fours)));
    const isFour = i8x16.ge_s(v128.load(toMove * CELLS + at, THREATS), i8x16.splat(i8(FOUR)));
    for (let found = i8x16.bitmask(v128.or(spoilsAll, isFour)); found !== 0; found &= found - 1) {
      store<i32>(list, at + ctz(found));
      list += 4;
    }
  }
  return list;
}

/** Lists the cells where the side makes at least this threat. Returns the end of the list. */
export function listThreats(list: i32, side: i32, threat: i32): i32 {
  for (let cell = findThreat(side, threat, 0); cell !== NO_CELL; list += 4) {
    store<i32>(list, cell);
    cell = findThreat(side, threat, cell + 1);
  }
  return list;
}

/** A bit for each kind of threat that the side can make. @inline */
export function kindsOf(side: i32): i32 {
  const counts = v128.load64_zero(frame + side * 8, THREAT_COUNTS);
  return i8x16.bitmask(i8x16.ne(counts, i8x16.splat(0))) << 1;
}
