/** The evaluation for the modern rules: a low, clean stack that is ready for fours and T-spins. */
import {
  Board,
  BOARD_BYTES,
  clearRows,
  column,
  copyBoard,
  coverOf,
  holesOf,
  place,
  topOf,
} from "./board.ts";
import { AttackFeature as Feature, MAX_FEATURES } from "./layout.ts";
import { WIDTH } from "./reach.ts";
import { FULL_SPIN, NO_SPIN, shapeOf, T_PIECE } from "./shapes.ts";
import { at } from "./table.ts";

export const ATTACK_WEIGHTS = memory.data(MAX_FEATURES * 4);

const HALF_HEIGHT = 10;
const THREE_QUARTER_HEIGHT = 15;
const MOST_ROWS = 4;
/** Cells piled higher than this over a hole make it little worse. */
const DEEPEST_HOLE = 6;
const POINTING_DOWN = 2;
/** A slot's side with an overhang: filled, empty, filled. */
const OVERHANG = 0b101;

const SPUN: Board = memory.data(BOARD_BYTES, 16);

/** @inline */
function weigh(feature: Feature, amount: i32): i32 {
  return at(ATTACK_WEIGHTS, feature) * amount;
}

/** @inline */
export function isDifficult(rows: i32, spin: i32): bool {
  return rows === MOST_ROWS || (rows > 0 && spin !== NO_SPIN);
}

/** What a move is worth in itself. @inline */
export function moveValue(piece: i32, rows: i32, spin: i32, attack: i32): i32 {
  const isSpinClear = spin === FULL_SPIN && rows > 0;
  const wasted = weigh(Feature.wastedT, i32(piece === T_PIECE && !isSpinClear));
  if (rows === 0) return wasted;
  const sent = wasted + weigh(Feature.rowsSent, attack);
  if (isSpinClear) return sent + weigh(rows === 1 ? Feature.spinSingle : Feature.spinDouble, 1);
  if (isDifficult(rows, spin)) return sent;
  return sent + weigh(Feature.easyClear, 1) + weigh(Feature.easyRows, rows);
}

/** Whether a T can drop between `open` and `middle`, then turn in under `covered`. @inline */
function isSlot(open: i32, middle: i32, covered: i32): bool {
  const floor = topOf(open) - 1;
  return (covered >> floor & 0b111) === OVERHANG && topOf(middle) <= floor;
}

/** Puts a T into the first slot that it can spin into, and says how many rows clear, or -1. */
function spinInto(after: Board, board: Board): i32 {
  for (let x = 0; x + 2 < WIDTH; x++) {
    const left = column(board, x);
    const middle = column(board, x + 1);
    const right = column(board, x + 2);
    const opensLeft = isSlot(left, middle, right);
    if (!opensLeft && !isSlot(right, middle, left)) continue;
    copyBoard(after, board);
    place(after, shapeOf(T_PIECE, POINTING_DOWN), x, topOf(opensLeft ? left : right) - 1);
    return popcnt(clearRows(after));
  }
  return -1;
}

function lowestColumn(board: Board): i32 {
  let lowest = 0;
  for (let x = 1; x < WIDTH; x++) {
    lowest = select(x, lowest, topOf(column(board, x)) <= topOf(column(board, lowest)));
  }
  return lowest;
}

/** The lowest column is the well, kept open for an I. The surface is judged without it. */
function surfaceValue(board: Board): i32 {
  const well = lowestColumn(board);
  let previous = column(board, i32(well === 0));
  let filledRows = previous;
  let bumpiness = 0;
  let squares = 0;
  for (let x = 1; x < WIDTH; x++) {
    const cells = select(previous, column(board, x), x === well);
    const step = abs(topOf(cells) - topOf(previous));
    bumpiness += step;
    squares += step * step;
    filledRows &= cells;
    previous = cells;
  }
  const readyRows = min(ctz(~(filledRows >> topOf(column(board, well)))), MOST_ROWS);
  const fromWall = min(well, WIDTH - 1 - well);
  return weigh(Feature.bumpiness, bumpiness) + weigh(Feature.squaredBumpiness, squares) +
    weigh(Feature.readyRows, readyRows) + weigh(Feature.wellAtWall, i32(fromWall === 0)) +
    weigh(Feature.wellBesideWall, i32(fromWall === 1));
}

function solidityValue(board: Board): i32 {
  let holes = 0;
  let holeRows = 0;
  let depth = 0;
  let transitions = popcnt(column(board, WIDTH - 1) ^ column(board, WIDTH));
  for (let x = 0; x < WIDTH; x++) {
    const cells = column(board, x);
    holes += popcnt(holesOf(cells));
    holeRows |= holesOf(cells);
    depth += min(coverOf(cells), DEEPEST_HOLE);
    transitions += popcnt(cells ^ column(board, x - 1));
  }
  return weigh(Feature.holes, holes) + weigh(Feature.rowsWithHoles, popcnt(holeRows)) +
    weigh(Feature.holeDepth, depth) + weigh(Feature.rowTransitions, transitions);
}

/** Garbage that is waiting to enter counts as height already there. @inline */
function heightValue(board: Board, pendingGarbage: i32): i32 {
  let stack = 0;
  for (let x = 0; x < WIDTH; x++) stack |= column(board, x);
  const height = topOf(stack) + pendingGarbage;
  return weigh(Feature.height, height) + weigh(Feature.overHalf, max(height - HALF_HEIGHT, 0)) +
    weigh(Feature.overThreeQuarters, max(height - THREE_QUARTER_HEIGHT, 0));
}

/** A stack with a T-slot is judged as it will be once the T is in, so its overhang is no fault. */
export function boardValue(board: Board, spare: i32, backToBack: bool, pendingGarbage: i32): i32 {
  let value = heightValue(board, pendingGarbage) + weigh(Feature.backToBack, i32(backToBack)) +
    weigh(Feature.heldT, i32(spare === T_PIECE));
  const slotRows = spinInto(SPUN, board);
  if (slotRows >= 0) value += weigh(Feature.emptySlot + slotRows, 1);
  const judged = slotRows >= 0 ? SPUN : board;
  return value + surfaceValue(judged) + solidityValue(judged);
}
