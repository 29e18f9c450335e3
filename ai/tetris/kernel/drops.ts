/** Search without a preview: straight drops, averaged over the pieces that may come. */
import { Board, BOARD_BYTES, landingRow, MAX_WIDTH, ROOT, wellWidth } from "./board.ts";
import { LOSS, MAX_DROP_PLIES, MAX_PLACEMENTS } from "./layout.ts";
import {
  distinctRotations,
  pack,
  PIECES,
  PLACEMENTS,
  ROTATIONS,
  shapeOf,
  widthOf,
} from "./shapes.ts";
import { applyPlacement, valuePlacements } from "./stack.ts";
import { at, from, put, Table } from "./table.ts";

const MAX_DROPS = ROTATIONS * MAX_WIDTH;
/** How many of a future piece's drops are followed further. */
const BREADTH = 3;

const BOARDS = memory.data(MAX_DROP_PLIES * BOARD_BYTES, 16);
const DROPS = memory.data(MAX_DROP_PLIES * MAX_DROPS * 4);
const VALUES = memory.data(MAX_DROP_PLIES * MAX_DROPS * 4);
export const ROOT_VALUES = memory.data(MAX_PLACEMENTS * 4);

let evaluated = 0;

/** Values every drop of a piece, and returns how many there are. */
function listDrops(board: Board, piece: i32, drops: Table, values: Table): i32 {
  let count = 0;
  for (let rotation = 0; rotation < distinctRotations(piece); rotation++) {
    const shape = shapeOf(piece, rotation);
    for (let x = 0; x + widthOf(shape) <= wellWidth; x++) {
      put(drops, count++, pack(piece, rotation, x, landingRow(board, shape, x), 0));
    }
  }
  valuePlacements(board, drops, count, values);
  evaluated += count;
  return count;
}

function indexOfBest(values: Table, count: i32): i32 {
  let best = 0;
  let bestValue = at(values, 0);
  for (let index = 1; index < count; index++) {
    best = select(index, best, at(values, index) > bestValue);
    bestValue = max(bestValue, at(values, index));
  }
  return best;
}

/** The value of a placement followed by `plies` unknown pieces, each placed as well as it can be. */
function expectation(before: Board, placement: i32, plies: i32): f64 {
  const board = BOARDS + plies * BOARD_BYTES;
  const own = applyPlacement(board, before, placement);
  const drops = from(DROPS, plies * MAX_DROPS);
  const values = from(VALUES, plies * MAX_DROPS);
  let total: f64 = 0;
  for (let piece = 0; piece < PIECES; piece++) {
    const count = listDrops(board, piece, drops, values);
    total += plies > 1
      ? bestExpectation(board, drops, values, count, plies - 1)
      : at(values, indexOfBest(values, count));
  }
  return own + total / PIECES;
}

function bestExpectation(board: Board, drops: Table, values: Table, count: i32, plies: i32): f64 {
  let best: f64 = LOSS;
  for (let tried = 0; tried < BREADTH; tried++) {
    const index = indexOfBest(values, count);
    if (at(values, index) === LOSS) break;
    put(values, index, LOSS);
    best = max(best, expectation(board, at(drops, index), plies));
  }
  return best;
}

/** Values the host's `PLACEMENTS` into `ROOT_VALUES`. */
export function valueRoot(count: i32): void {
  valuePlacements(ROOT, PLACEMENTS, count, ROOT_VALUES);
}

/** The placement must not lose, and `plies` is from 1 to 3. */
export function rootExpectation(placement: i32, plies: i32): f64 {
  return expectation(ROOT, placement, plies);
}

export function bestDrop(piece: i32): i32 {
  return at(DROPS, indexOfBest(VALUES, listDrops(ROOT, piece, DROPS, VALUES)));
}

/** How many drops have been valued since the last call. */
export function takeDropCount(): i32 {
  const count = evaluated;
  evaluated = 0;
  return count;
}
