/**
 * What a stone would make on an empty cell, by table look-up.
 *
 * A line holds two bits a cell: empty, black, white or off the board. A cell's *key* is the four
 * cells before it and the four after, and above those the fifth each way, which matter only where
 * an overline does not win. An *arm* is one direction as one side sees it: a bit for each cell up to
 * the first that is closed to it, set where it has a stone, and then a 1 to mark the end.
 */
import {
  CLASSIC,
  CLOSED_FOUR,
  DOUBLE_THREE,
  FIVE,
  FOUL_ROW,
  FOUR,
  FOUR_AND_PROMISE,
  FOUR_AND_THREE,
  FULL_ROW,
  LINE_SHAPES,
  NO_SHAPE,
  NO_THREAT,
  OPEN_FOUR,
  OPEN_THREE,
  PROMISE,
  RENJU,
  THREE,
  WINNING_FOUR,
} from "./layout.ts";

export const OFF_BOARD = 3;
/** A side's four shapes on a cell take three bits each. */
export const SHAPE_BITS = 3;
export const SIDE_BITS = 4 * SHAPE_BITS;
const COMBINATIONS = 1 << SIDE_BITS;
const ARMS = 64;

const ARM_SHAPES = i32(memory.data(2 * ARMS * ARMS));
const THREATS = i32(memory.data(2 * COMBINATIONS));
const AFTER_ARMS = i32(memory.data(2 * 1024));

export let rule = -1;

/** `window` holds eleven cells, with the cell itself in the middle. @inline */
export function nearKey(window: i32): i32 {
  return window >> 2 & 0xff | window >> 4 & 0xff00;
}

/** Black's shape, and White's `SIDE_BITS` higher. @inline */
export function shapesIn(window: i32, countsFifth: bool): i32 {
  let key = nearKey(window);
  if (countsFifth) key |= (window & 3) << 16 | window >> 2 & 0xc0000;
  return load<u16>(key << 1, LINE_SHAPES);
}

/** @inline */
export function threatFrom(shapes: i32, side: i32): i32 {
  return load<u8>(side * COMBINATIONS + (shapes >> side * SIDE_BITS & COMBINATIONS - 1), THREATS);
}

/** @inline */
export function shapeOn(shapes: i32, side: i32, axis: i32): i32 {
  return shapes >> side * SIDE_BITS + axis * SHAPE_BITS & 7;
}

/** @inline */
export function linesWith(shapes: i32, side: i32, shape: i32): i32 {
  return i32(shapeOn(shapes, side, 0) === shape) + i32(shapeOn(shapes, side, 1) === shape) +
    i32(shapeOn(shapes, side, 2) === shape) + i32(shapeOn(shapes, side, 3) === shape);
}

/** `cells` lists the nearest first. */
export function armOf(cells: i32, length: i32, side: i32): i32 {
  let arm = 0;
  let at = 0;
  for (; at < length; at++) {
    const stone = cells >> 2 * at & 3;
    if (stone === side + 1) arm |= 1 << at;
    else if (stone !== 0) break;
  }
  return arm | 1 << at;
}

/** Turns four cells round. */
export function reversed(cells: i32): i32 {
  return cells >> 6 & 3 | cells >> 2 & 0xc | cells << 2 & 0x30 | cells << 6 & 0xc0;
}

/** Whether no stone lies beyond the edge, so that these cells can occur. */
export function isPossible(cells: i32): bool {
  for (; cells > 3; cells >>= 2) {
    const next = cells >> 2;
    if ((cells & 3) === OFF_BOARD && next !== 0 && (next & 3) !== OFF_BOARD) return false;
  }
  return true;
}

/** @inline */
function armShape(side: i32, before: i32, after: i32): i32 {
  return load<u8>((side * ARMS + before) * ARMS + after, ARM_SHAPES);
}

function lengthOf(arm: i32): i32 {
  return 31 - clz(arm);
}

/** How many empty cells of the two arms would turn them into this shape. */
function waysTo(shape: i32, side: i32, before: i32, after: i32): i32 {
  let ways = 0;
  for (let stone = 1; stone < 1 << lengthOf(before); stone <<= 1) {
    if (!(before & stone) && armShape(side, before | stone, after) === shape) ways++;
  }
  for (let stone = 1; stone < 1 << lengthOf(after); stone <<= 1) {
    if (!(after & stone) && armShape(side, before, after | stone) === shape) ways++;
  }
  return ways;
}

function shapeOf(side: i32, before: i32, after: i32): i32 {
  const canFoul = rule === RENJU && side === 0;
  const run = 1 + min(ctz(~before), lengthOf(before)) + min(ctz(~after), lengthOf(after));
  if (run === 5) return FULL_ROW;
  if (run > 5) return canFoul ? FOUL_ROW : rule === CLASSIC || rule === RENJU ? FULL_ROW : NO_SHAPE;
  const fives = waysTo(FULL_ROW, side, before, after);
  if (fives > 1) return canFoul && run < 4 ? FOUL_ROW : OPEN_FOUR;
  if (fives === 1) return CLOSED_FOUR;
  if (waysTo(OPEN_FOUR, side, before, after) > 0) return OPEN_THREE;
  const ways = waysTo(CLOSED_FOUR, side, before, after) + waysTo(OPEN_THREE, side, before, after);
  return ways > 0 ? PROMISE : NO_SHAPE;
}

/** A sure foul is no threat. Whether a double three is one is left to `isForbidden`. */
function threatOf(shapes: i32, canFoul: bool): i32 {
  if (linesWith(shapes, 0, FULL_ROW) > 0) return FIVE;
  const openFours = linesWith(shapes, 0, OPEN_FOUR);
  const fours = openFours + linesWith(shapes, 0, CLOSED_FOUR);
  const threes = linesWith(shapes, 0, OPEN_THREE);
  if (canFoul && (fours > 1 || linesWith(shapes, 0, FOUL_ROW) > 0)) return NO_THREAT;
  if (openFours > 0 || fours > 1) return WINNING_FOUR;
  if (fours === 0) return threes > 1 ? DOUBLE_THREE : threes > 0 ? THREE : NO_THREAT;
  if (threes > 0) return FOUR_AND_THREE;
  return linesWith(shapes, 0, PROMISE) > 0 ? FOUR_AND_PROMISE : FOUR;
}

function fillSide(side: i32): void {
  // A stone more makes an arm's number larger, so what a shape can become is known before it.
  for (let before = ARMS - 1; before > 0; before--) {
    for (let after = ARMS - 1; after > 0; after--) {
      store<u8>((side * ARMS + before) * ARMS + after, shapeOf(side, before, after), ARM_SHAPES);
    }
  }
  for (let shapes = 0; shapes < COMBINATIONS; shapes++) {
    store<u8>(
      side * COMBINATIONS + shapes,
      threatOf(shapes, rule === RENJU && side === 0),
      THREATS,
    );
  }
  for (let cells = 0; cells < 1024; cells++) {
    store<u8>(2 * cells + side, isPossible(cells) ? armOf(cells, 5, side) : 0, AFTER_ARMS);
  }
}

export function useRule(wanted: i32): void {
  if (rule === wanted) return;
  rule = wanted;
  fillSide(0);
  fillSide(1);
  const halves = rule === CLASSIC ? 256 : 1024;
  for (let before = 0; before < halves; before++) {
    const beforeArms = i32(load<u16>(2 * before, AFTER_ARMS));
    const beforeKey = reversed(before) | before >> 8 << 16;
    for (let after = 0; beforeArms !== 0 && after < halves; after++) {
      const afterArms = i32(load<u16>(2 * after, AFTER_ARMS));
      const black = armShape(0, beforeArms & 0xff, afterArms & 0xff);
      const white = armShape(1, beforeArms >> 8, afterArms >> 8);
      const key = beforeKey | (after & 0xff) << 8 | after >> 8 << 18;
      store<u16>(key << 1, black | white << SIDE_BITS, LINE_SHAPES);
    }
  }
}
