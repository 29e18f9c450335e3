/** Every placement under the modern rules, tucks and spins included, a column of rows at a time. */
import { below, Board, column, topOf } from "./board.ts";
import { MAX_ROWS } from "./layout.ts";
import {
  distinctRotations,
  FULL_SPIN,
  kicksOf,
  MAX_KICKS,
  MINI_SPIN,
  NO_SPIN,
  pack,
  pivotX,
  pivotY,
  PLACEMENTS,
  ROTATIONS,
  shapeOf,
  T_PIECE,
  widthOf,
} from "./shapes.ts";
import { at, put } from "./table.ts";

export const WIDTH = 10;
export const SPAWN_COLUMN = 4;
export const SPAWN_ROW = 19;

/** Under a stack no taller than this, a new piece can turn and shift to any column. */
const OPEN_SKY_HEIGHT = 16;
/** A lane is one x in one rotation. Closed lanes on either side absorb steps through a wall. */
const MARGIN = 3;
const LANES_PER_ROTATION = 16;
const LANES = ROTATIONS * LANES_PER_ROTATION;

/** Each holds a mask of y for every lane. */
const FREE = memory.data(LANES * 4);
const REACHED = memory.data(LANES * 4);
const BY_TURN = memory.data(LANES * 4);
const BY_LAST_KICK = memory.data(LANES * 4);

/** The lanes with reached poses whose moves are still to be tried. */
let unexplored: u64 = 0;

/** @inline */
function laneOf(rotation: i32, x: i32): i32 {
  return rotation * LANES_PER_ROTATION + MARGIN + x;
}

/** @inline */
function raise(rows: i32, up: i32): i32 {
  return select(rows << up, rows >> -up, up >= 0);
}

function findFree(board: Board, piece: i32): void {
  for (let rotation = 0; rotation < ROTATIONS; rotation++) {
    const shape = shapeOf(piece, rotation);
    for (let x = 0; x < WIDTH; x++) {
      let blocked = x + widthOf(shape) > WIDTH ? -1 : 0;
      for (let right = 0; right < widthOf(shape) && blocked !== -1; right++) {
        for (let cells = at(shape, right); cells !== 0; cells &= cells - 1) {
          blocked |= column(board, x + right) >> ctz(cells);
        }
      }
      const lane = laneOf(rotation, x);
      put(FREE, lane, ~blocked & below(MAX_ROWS));
      put(REACHED, lane, 0);
      put(BY_TURN, lane, 0);
      put(BY_LAST_KICK, lane, 0);
    }
  }
}

/** Adds free poses to a lane, with all that lie under them. @inline */
function arrive(lane: i32, rows: i32): void {
  if ((rows & ~at(REACHED, lane)) === 0) return;
  let open = at(FREE, lane);
  for (let stride = 1; stride < MAX_ROWS; stride <<= 1) {
    rows |= rows >> stride & open;
    open &= open >> stride;
  }
  put(REACHED, lane, at(REACHED, lane) | rows);
  unexplored |= <u64> 1 << lane;
}

function enter(board: Board, piece: i32, buried: i32): void {
  let stack = 0;
  for (let x = 0; x < WIDTH; x++) stack |= column(board, x);
  if (topOf(stack) + buried > OPEN_SKY_HEIGHT) {
    const lane = laneOf(0, SPAWN_COLUMN - pivotX(shapeOf(piece, 0)));
    const rows = at(FREE, lane) & 0b11 << max(SPAWN_ROW - buried, 0);
    arrive(lane, rows & -rows);
    return;
  }
  let isAllSky = piece !== T_PIECE;
  for (let rotation = 0; rotation < ROTATIONS; rotation++) {
    for (let lane = laneOf(rotation, 0); lane < laneOf(rotation, WIDTH); lane++) {
      const free = at(FREE, lane);
      const sky = free & ~below(topOf(~free & below(MAX_ROWS)));
      put(REACHED, lane, sky);
      unexplored |= <u64> (sky !== 0) << lane;
      if (sky !== free) isAllSky = false;
    }
  }
  // With nowhere to tuck into and no spin to earn, there is nothing more to find.
  if (isAllSky) unexplored = 0;
}

/** @inline */
function turn(piece: i32, lane: i32, direction: i32): void {
  const kicks = kicksOf(piece, lane / LANES_PER_ROTATION, direction);
  const turnedLane = lane + direction * LANES_PER_ROTATION & LANES - 1;
  let waiting = at(REACHED, lane);
  for (let kick = 0; kick < MAX_KICKS && waiting !== 0; kick++) {
    const target = turnedLane + at(kicks, 2 * kick);
    const up = at(kicks, 2 * kick + 1);
    const arrivals = raise(waiting, up) & at(FREE, target);
    waiting &= ~raise(arrivals, -up);
    const record = select(BY_LAST_KICK, BY_TURN, kick === MAX_KICKS - 1);
    put(record, target, at(record, target) | arrivals);
    arrive(target, arrivals);
  }
}

function explore(piece: i32): void {
  while (unexplored !== 0) {
    const lane = <i32> ctz(unexplored);
    unexplored &= unexplored - 1;
    arrive(lane - 1, at(REACHED, lane) & at(FREE, lane - 1));
    arrive(lane + 1, at(REACHED, lane) & at(FREE, lane + 1));
    if (distinctRotations(piece) === 1) continue;
    turn(piece, lane, 1);
    turn(piece, lane, 3);
  }
}

/** Bit 0 is the cell under row `y` and bit 2 the one over it. @inline */
function corners(board: Board, x: i32, y: i32): i32 {
  return x < 0 || x >= WIDTH ? 0b101 : (column(board, x) << 1 | 1) >> y & 0b101;
}

function bestSpin(board: Board, rotation: i32, x: i32, y: i32): i32 {
  const byLastKick = at(BY_LAST_KICK, laneOf(rotation, x)) >> y & 1;
  if ((at(BY_TURN, laneOf(rotation, x)) >> y & 1 | byLastKick) === 0) return NO_SPIN;
  const shape = shapeOf(T_PIECE, rotation);
  const left = corners(board, x + pivotX(shape) - 1, y + pivotY(shape));
  const right = corners(board, x + pivotX(shape) + 1, y + pivotY(shape));
  if (popcnt(left) + popcnt(right) < 3) return NO_SPIN;
  const clockwise = left >> 2 | right >> 2 << 1 | (right & 1) << 2 | (left & 1) << 3;
  const besideStem = (clockwise | clockwise << ROTATIONS) >> rotation & 0b11;
  return besideStem === 0b11 || byLastKick ? FULL_SPIN : MINI_SPIN;
}

/**
 * Writes each set of cells once, with its best spin, and returns how many there are. The board
 * stands on `buried` rows that it does not show.
 */
export function listPlacements(board: Board, piece: i32, buried: i32): i32 {
  findFree(board, piece);
  enter(board, piece, buried);
  explore(piece);
  const distinct = distinctRotations(piece);
  let count = 0;
  for (let rotation = 0; rotation < distinct; rotation++) {
    for (let x = 0; x < WIDTH; x++) {
      let rows = 0;
      for (let same = rotation; same < ROTATIONS; same += distinct) {
        rows |= at(REACHED, laneOf(same, x));
      }
      for (rows &= ~(at(FREE, laneOf(rotation, x)) << 1); rows !== 0; rows &= rows - 1) {
        const spin = piece === T_PIECE ? bestSpin(board, rotation, x, ctz(rows)) : NO_SPIN;
        put(PLACEMENTS, count++, pack(piece, rotation, x, ctz(rows), spin));
      }
    }
  }
  return count;
}
