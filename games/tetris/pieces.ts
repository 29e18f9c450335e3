/** The seven pieces and how they turn. x grows right and y up. */

/** An index into `PIECE_LETTERS`. */
export type Piece = number;
export type Point = readonly [x: number, y: number];

export const PIECE_LETTERS = "iotljsz";
export const PIECES: readonly Piece[] = [0, 1, 2, 3, 4, 5, 6];
export const [I_PIECE, O_PIECE, T_PIECE] = PIECES;
export const ROTATIONS = 4;

/** A piece somewhere in the well. `x` is its leftmost column and `y` its lowest row. */
export interface Pose {
  readonly piece: Piece;
  /** Quarter turns clockwise from how it appears. */
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
}

/** One rotation of a piece, measured from its leftmost column and lowest row. */
export interface Shape {
  readonly cells: readonly Point[];
  /** A bit mask for each row, from the bottom. */
  readonly rows: readonly number[];
  readonly width: number;
  readonly height: number;
  readonly pivot: Point;
}

/** Quarter turns clockwise. */
export type Direction = 1 | 2 | 3;
export const CLOCKWISE: Direction = 1;
export const HALF_TURN: Direction = 2;
export const ANTICLOCKWISE: Direction = 3;

const SPAWN_CELLS: readonly (readonly Point[])[] = [
  [[-1, 0], [0, 0], [1, 0], [2, 0]],
  [[0, 0], [1, 0], [0, 1], [1, 1]],
  [[-1, 0], [0, 0], [1, 0], [0, 1]],
  [[-1, 0], [0, 0], [1, 0], [1, 1]],
  [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  [[-1, 0], [0, 0], [0, 1], [1, 1]],
  [[-1, 1], [0, 1], [0, 0], [1, 0]],
];

/** How many rotations of each piece look different. Later ones repeat these. */
export const DISTINCT_ROTATIONS: readonly number[] = [2, 1, 4, 4, 4, 2, 2];

/** The Super Rotation System's shifts for a clockwise turn out of each rotation. */
const COMMON_KICKS: readonly (readonly Point[])[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
const I_KICKS: readonly (readonly Point[])[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];
export const LAST_KICK = 4;
/** Out of each rotation: in place, or else one cell towards the piece's top, off the floor or a wall. */
const HALF_TURN_KICKS: readonly (readonly Point[])[] = [
  [[0, 0], [0, 1]],
  [[0, 0], [1, 0]],
  [[0, 0], [0, -1]],
  [[0, 0], [-1, 0]],
];

/** I and O turn about a corner of their pivot cell, the middle of their bounding box. */
function turnCell(piece: Piece, [x, y]: Point): Point {
  if (piece === I_PIECE) return [y + 1, -x];
  return piece === O_PIECE ? [y, 1 - x] : [y, -x];
}

function shapeOf(piece: Piece, rotation: number): Shape {
  let points = SPAWN_CELLS[piece];
  for (let turn = 0; turn < rotation; turn++) points = points.map((cell) => turnCell(piece, cell));
  const left = Math.min(...points.map(([x]) => x));
  const bottom = Math.min(...points.map(([, y]) => y));
  const cells = points.map(([x, y]): Point => [(x - left) | 0, (y - bottom) | 0]);
  const rows = new Array<number>(Math.max(...cells.map(([, y]) => y)) + 1).fill(0);
  for (const [x, y] of cells) rows[y] |= 1 << x;
  const width = Math.max(...cells.map(([x]) => x)) + 1;
  return { cells, rows, width, height: rows.length, pivot: [-left | 0, -bottom | 0] };
}

function byPieceAndRotation<Item>(make: (piece: Piece, rotation: number) => Item): Item[][] {
  return PIECES.map((piece) => Array.from({ length: ROTATIONS }, (_, turns) => make(piece, turns)));
}

export const SHAPES: readonly (readonly Shape[])[] = byPieceAndRotation(shapeOf);

export function turned(rotation: number, direction: Direction): number {
  return (rotation + direction) % ROTATIONS;
}

function turnSteps(piece: Piece, from: number, direction: Direction): Point[] {
  const to = turned(from, direction);
  const [[fromX, fromY], [toX, toY]] = [SHAPES[piece][from].pivot, SHAPES[piece][to].pivot];
  // An anticlockwise turn undoes the clockwise one, so its shifts are the opposite.
  const [sign, row] = direction === ANTICLOCKWISE ? [-1, to] : [1, from];
  const quarterKicks = piece === I_PIECE ? I_KICKS : COMMON_KICKS;
  const kicks = (direction === HALF_TURN ? HALF_TURN_KICKS : quarterKicks)[row];
  return kicks.slice(0, piece === O_PIECE ? 1 : undefined)
    .map(([x, y]) => [fromX - toX + sign * x, fromY - toY + sign * y]);
}

/** By direction, piece and rotation. Made at the first turn, to keep it out of start-up. */
const steps: Partial<Record<Direction, Point[][][]>> = {};

/** How a pose's `x` and `y` may change in a turn, in the order tried. The first is no kick. */
export function kicksOf(piece: Piece, from: number, direction: Direction): readonly Point[] {
  steps[direction] ??= byPieceAndRotation((each, rotation) => turnSteps(each, rotation, direction));
  return steps[direction][piece][from];
}

export function cellsOf({ piece, rotation, x, y }: Pose): Point[] {
  return SHAPES[piece][rotation].cells.map(([right, up]) => [x + right, y + up]);
}
