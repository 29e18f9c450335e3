/** The 36 rows, columns and diagonals that are long enough to hold a line, called tracks. */
import { CELL_COUNT, Cells, NO_CELL, none, only, SIDE, union } from "./cells.ts";

export const WINDOW = 5;
export const WINDOW_PLACES = (1 << WINDOW) - 1;
export const AXIS_COUNT = 4;
export const TRACK_COUNT = AXIS_COUNT * SIDE;
export const NO_TRACK = TRACK_COUNT;
/** Tracks that a symmetry of the board maps onto each other share a class. */
export const TRACK_CLASSES = 10;
export const RING = 8;

const MIDDLE = SIDE / 2;
const STEP_X: StaticArray<i32> = [1, 0, 1, -1];
const STEP_Y: StaticArray<i32> = [0, 1, 1, 1];
/** The four cells that a ball can step to come first. */
const RING_X: StaticArray<i32> = [0, 1, 0, -1, 1, 1, -1, -1];
const RING_Y: StaticArray<i32> = [-1, 0, 1, 0, -1, 1, 1, -1];

export const TRACK_LENGTH = new StaticArray<u8>(TRACK_COUNT);
const TRACK_CELLS = new StaticArray<u8>(TRACK_COUNT * SIDE);
const WINDOW_CELLS = new StaticArray<v128>(TRACK_COUNT * WINDOW);
const CELL_TRACKS = new StaticArray<u8>(CELL_COUNT * AXIS_COUNT).fill(u8(NO_TRACK));
const CELL_PLACES = new StaticArray<u8>(CELL_COUNT * AXIS_COUNT);
const RINGS = new StaticArray<u8>(CELL_COUNT * RING);

function cellAt(x: i32, y: i32): i32 {
  return x >= 0 && x < SIDE && y >= 0 && y < SIDE ? y * SIDE + x : NO_CELL;
}

function layTrack(axis: i32, offset: i32): void {
  const track = axis * SIDE + MIDDLE + offset;
  const throughX = MIDDLE + (axis === 0 ? 0 : offset);
  const throughY = MIDDLE + (axis === 0 ? offset : 0);
  for (let step = -MIDDLE; step <= MIDDLE; step++) {
    const cell = cellAt(throughX + step * STEP_X[axis], throughY + step * STEP_Y[axis]);
    if (cell === NO_CELL) continue;
    const place = TRACK_LENGTH[track]++;
    TRACK_CELLS[track * SIDE + place] = u8(cell);
    CELL_TRACKS[cell * AXIS_COUNT + axis] = u8(track);
    CELL_PLACES[cell * AXIS_COUNT + axis] = place;
  }
  for (let start = 0; start + WINDOW <= i32(TRACK_LENGTH[track]); start++) {
    WINDOW_CELLS[track * WINDOW + start] = cellsOn(track, WINDOW_PLACES << start);
  }
}

for (let axis = 0; axis < AXIS_COUNT; axis++) {
  for (let offset = -MIDDLE; offset <= MIDDLE; offset++) layTrack(axis, offset);
}
for (let cell = 0; cell < CELL_COUNT; cell++) {
  for (let side = 0; side < RING; side++) {
    RINGS[cell * RING + side] = u8(cellAt(cell % SIDE + RING_X[side], cell / SIDE + RING_Y[side]));
  }
}

/** The cells at the places whose bits are set. */
export function cellsOn(track: i32, places: i32): Cells {
  let set = none();
  for (; places; places &= places - 1) set = union(set, only(cellOn(track, ctz(places))));
  return set;
}

/** @inline */
export function cellOn(track: i32, place: i32): i32 {
  return TRACK_CELLS[track * SIDE + place];
}

/** @inline */
export function windowOn(track: i32, start: i32): Cells {
  return WINDOW_CELLS[track * WINDOW + start];
}

/** `NO_TRACK` where the diagonal is too short. @inline */
export function trackThrough(cell: i32, axis: i32): i32 {
  return CELL_TRACKS[cell * AXIS_COUNT + axis];
}

/** How far along its track the cell lies. @inline */
export function placeOf(cell: i32, axis: i32): i32 {
  return CELL_PLACES[cell * AXIS_COUNT + axis];
}

/** `NO_CELL` past the edge. @inline */
export function beside(cell: i32, side: i32): i32 {
  return RINGS[cell * RING + side];
}

/** @inline */
export function classOf(track: i32): i32 {
  return abs(track % SIDE - MIDDLE) + (track < 2 * SIDE ? 0 : MIDDLE + 1);
}
