/**
 * The evaluation for staying alive. It is a sum over columns, each seen with its neighbours, so a
 * piece that clears nothing costs only the few columns that it touches.
 */
import {
  below,
  Board,
  BOARD_BYTES,
  clearRows,
  column,
  copyBoard,
  coverOf,
  holesOf,
  MAX_WIDTH,
  toggle,
  topOf,
  wellHeight,
  wellWidth,
} from "./board.ts";
import { LOSS, MAX_FEATURES, StackFeature as Feature } from "./layout.ts";
import { heightOf, widthOf } from "./shapes.ts";
import { at, put, Table } from "./table.ts";

export const STACK_WEIGHTS = memory.data(MAX_FEATURES * 4);

/** Marks are what counts once however many columns have it: rows with holes, then kinds of step. */
const STEP_MARKS = 24;
const FLAT_STEP = 0b00100 << STEP_MARKS;
const SINGLE_STEPS = 0b01010 << STEP_MARKS;
const DOUBLE_STEPS = 0b10001 << STEP_MARKS;
const LARGEST_STEP = 2;
/** Only an I fills a well this deep. */
const DEEP_WELL = 3;
const TOP_ROWS = 4;

/** Totals of the surveyed board's columns before x, and of those from x on. */
const VALUE_BEFORE = memory.data((MAX_WIDTH + 1) * 4);
const MARKS_BEFORE = memory.data((MAX_WIDTH + 1) * 4);
const MARKS_FROM = memory.data((MAX_WIDTH + 1) * 4);
const FULL_BEFORE = memory.data((MAX_WIDTH + 1) * 4);
const FULL_FROM = memory.data((MAX_WIDTH + 1) * 4);
const CLEARED: Board = memory.data(BOARD_BYTES, 16);

/** @inline */
function weigh(feature: Feature, amount: i32): i32 {
  return at(STACK_WEIGHTS, feature) * amount;
}

/** Each empty cell between two filled ones counts the empty cells from it down. @inline */
function wellsOf(left: i32, cells: i32, right: i32): i32 {
  let sum = 0;
  for (let well = left & right & ~cells; well !== 0; well &= well - 1) {
    const y = ctz(well);
    sum += y + 1 - topOf(cells & below(y));
  }
  return sum;
}

/** @inline */
function columnValue(board: Board, x: i32): i32 {
  const left = column(board, x - 1);
  const cells = column(board, x);
  const right = column(board, x + 1);
  const top = topOf(cells);
  const isLast = x === wellWidth - 1;
  const step = select(0, abs(topOf(right) - top), isLast);
  const depth = min(topOf(left), topOf(right)) - top;
  const sideTransitions = popcnt(left ^ cells) + select(popcnt(cells ^ right), 0, isLast);
  return weigh(Feature.rowTransitions, sideTransitions) +
    weigh(Feature.columnTransitions, popcnt(cells ^ (cells << 1 | 1))) +
    weigh(Feature.holes, top - popcnt(cells)) +
    weigh(Feature.wells, wellsOf(left, cells, right)) +
    weigh(Feature.holeDepth, coverOf(cells)) +
    weigh(Feature.bumpiness, step) +
    weigh(Feature.cliffs, i32(step > LARGEST_STEP)) +
    weigh(Feature.deepWells, i32(depth >= DEEP_WELL)) +
    weigh(Feature.squaredHeights, top * top) +
    weigh(Feature.nearTop, topOf(cells >> wellHeight - TOP_ROWS));
}

/** @inline */
function columnMarks(board: Board, x: i32): i32 {
  const step = topOf(column(board, x + 1)) - topOf(column(board, x));
  const isSmall = i32(abs(step) <= LARGEST_STEP) & i32(x < wellWidth - 1);
  return holesOf(column(board, x)) | isSmall << STEP_MARKS + LARGEST_STEP + step;
}

/** @inline */
function marksValue(marks: i32): i32 {
  return weigh(Feature.rowsWithHoles, popcnt(marks & below(STEP_MARKS))) +
    weigh(Feature.flatStep, popcnt(marks & FLAT_STEP)) +
    weigh(Feature.singleSteps, popcnt(marks & SINGLE_STEPS)) +
    weigh(Feature.doubleSteps, popcnt(marks & DOUBLE_STEPS));
}

/** The value of the columns from `first` up to `end`, and of their marks with `marks`. @inline */
function spanValue(board: Board, first: i32, end: i32, marks: i32): i32 {
  let value = 0;
  for (let x = first; x < end; x++) {
    value += columnValue(board, x);
    marks |= columnMarks(board, x);
  }
  return value + marksValue(marks);
}

/** Prepares for calls of `placementValue` on this board. */
export function survey(board: Board): void {
  put(FULL_BEFORE, 0, -1);
  for (let x = 0; x < wellWidth; x++) {
    put(VALUE_BEFORE, x + 1, at(VALUE_BEFORE, x) + columnValue(board, x));
    put(MARKS_FROM, x, columnMarks(board, x));
    put(MARKS_BEFORE, x + 1, at(MARKS_BEFORE, x) | at(MARKS_FROM, x));
    put(FULL_BEFORE, x + 1, at(FULL_BEFORE, x) & column(board, x));
  }
  put(MARKS_FROM, wellWidth, 0);
  put(FULL_FROM, wellWidth, -1);
  for (let x = wellWidth - 1; x >= 0; x--) {
    put(MARKS_FROM, x, at(MARKS_FROM, x) | at(MARKS_FROM, x + 1));
    put(FULL_FROM, x, at(FULL_FROM, x + 1) & column(board, x));
  }
}

/** The height of a piece's middle, in half rows. @inline */
function landingValue(shape: Table, y: i32): i32 {
  return weigh(Feature.landingHalfRows, 2 * y + heightOf(shape) - 1);
}

/** Makes `after` the board that a placement leaves, and values the move apart from that board. */
export function applyPlacement(after: Board, before: Board, shape: Table, x: i32, y: i32): i32 {
  copyBoard(after, before);
  toggle(after, shape, x, y);
  const full = clearRows(after);
  let ownCells = 0;
  for (let right = 0; right < widthOf(shape); right++) {
    ownCells += popcnt(at(shape, right) << y & full);
  }
  return landingValue(shape, y) + weigh(Feature.erodedCells, popcnt(full) * ownCells);
}

/** The value of a move and the stack that it leaves, on the board last surveyed. */
export function placementValue(board: Board, shape: Table, x: i32, y: i32): i32 {
  if (y + heightOf(shape) > wellHeight) return LOSS;
  const pieceEnd = x + widthOf(shape);
  let full = at(FULL_BEFORE, x) & at(FULL_FROM, pieceEnd);
  if (full !== 0) {
    for (let each = x; each < pieceEnd; each++) {
      full &= column(board, each) | at(shape, each - x) << y;
    }
  }
  if (full !== 0) {
    return applyPlacement(CLEARED, board, shape, x, y) + spanValue(CLEARED, 0, wellWidth, 0);
  }
  const first = max(x - 1, 0);
  const end = min(pieceEnd + 1, wellWidth);
  const untouched = at(VALUE_BEFORE, first) + at(VALUE_BEFORE, wellWidth) - at(VALUE_BEFORE, end);
  toggle(board, shape, x, y);
  const touched = spanValue(board, first, end, at(MARKS_BEFORE, first) | at(MARKS_FROM, end));
  toggle(board, shape, x, y);
  return landingValue(shape, y) + untouched + touched;
}
