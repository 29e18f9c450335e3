/** The pieces, which the host copies in from the rules, and placements packed into one word. */
import { MAX_PLACEMENTS } from "./layout.ts";
import { at, from, put, Table } from "./table.ts";

export const PIECES = 7;
export const ROTATIONS = 4;
export const I_PIECE = 0;
export const T_PIECE = 2;
export const MAX_KICKS = 5;
export const NO_SPIN = 0;
export const MINI_SPIN = 1;
export const FULL_SPIN = 2;

/** A shape is four column masks followed by these fields. */
const WIDTH = 4;
const HEIGHT = 5;
const PIVOT_X = 6;
const PIVOT_Y = 7;
const SHAPE_WORDS = 8;

/** Lists of placements pass between the host and the kernel here. */
export const PLACEMENTS = memory.data(MAX_PLACEMENTS * 4);

const SHAPES = memory.data(PIECES * ROTATIONS * SHAPE_WORDS * 4);
const DISTINCT = memory.data(PIECES * 4);
const KICKS = memory.data(PIECES * ROTATIONS * 2 * MAX_KICKS * 2 * 4);

/** @inline */
export function shapeOf(piece: i32, rotation: i32): Table {
  return from(SHAPES, (piece * ROTATIONS + rotation) * SHAPE_WORDS);
}

/** @inline */
export function widthOf(shape: Table): i32 {
  return at(shape, WIDTH);
}

/** @inline */
export function heightOf(shape: Table): i32 {
  return at(shape, HEIGHT);
}

/** @inline */
export function pivotX(shape: Table): i32 {
  return at(shape, PIVOT_X);
}

/** @inline */
export function pivotY(shape: Table): i32 {
  return at(shape, PIVOT_Y);
}

/** @inline */
export function distinctRotations(piece: i32): i32 {
  return at(DISTINCT, piece);
}

/** Pairs of x and y steps, for a turn of one or three quarters. @inline */
export function kicksOf(piece: i32, rotation: i32, direction: i32): Table {
  return from(KICKS, ((piece * ROTATIONS + rotation) * 2 + (direction >> 1)) * MAX_KICKS * 2);
}

export function definePiece(piece: i32, distinct: i32): void {
  put(DISTINCT, piece, distinct);
}

export function definePivot(piece: i32, rotation: i32, x: i32, y: i32): void {
  put(shapeOf(piece, rotation), PIVOT_X, x);
  put(shapeOf(piece, rotation), PIVOT_Y, y);
}

export function defineCell(piece: i32, rotation: i32, x: i32, y: i32): void {
  const shape = shapeOf(piece, rotation);
  put(shape, x, at(shape, x) | 1 << y);
  put(shape, WIDTH, max(widthOf(shape), x + 1));
  put(shape, HEIGHT, max(heightOf(shape), y + 1));
}

export function defineKick(
  piece: i32,
  rotation: i32,
  direction: i32,
  kick: i32,
  x: i32,
  y: i32,
): void {
  put(kicksOf(piece, rotation, direction), 2 * kick, x);
  put(kicksOf(piece, rotation, direction), 2 * kick + 1, y);
}

/** @inline */
export function pack(piece: i32, rotation: i32, x: i32, y: i32, spin: i32): i32 {
  return piece | rotation << 3 | x << 5 | y << 10 | spin << 16;
}

/** @inline */
export function pieceOf(placement: i32): i32 {
  return placement & 7;
}

/** @inline */
export function placedShape(placement: i32): Table {
  return shapeOf(pieceOf(placement), placement >> 3 & 3);
}

/** @inline */
export function xOf(placement: i32): i32 {
  return placement >> 5 & 31;
}

/** @inline */
export function yOf(placement: i32): i32 {
  return placement >> 10 & 63;
}

/** @inline */
export function spinOf(placement: i32): i32 {
  return placement >> 16;
}
