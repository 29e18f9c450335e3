/** A well as one word a column, bit 0 at the floor, between two solid walls. */
import { MAX_ROWS } from "./layout.ts";
import { widthOf } from "./shapes.ts";
import { at, from, put, Table } from "./table.ts";

export type Board = usize;

export const MAX_WIDTH = 24;
/** Both walls included, rounded up to whole vectors. */
export const BOARD_BYTES = 112;

/** The host writes a well's row masks here before `loadWell`. */
export const ROWS = memory.data(MAX_ROWS * 4);
/** The well that searches start from. */
export const ROOT: Board = memory.data(BOARD_BYTES, 16);

export let wellWidth = 0;
export let wellHeight = 0;

/** The walls are the columns -1 and `wellWidth`. @inline */
export function column(board: Board, x: i32): i32 {
  return at(board, x + 1);
}

/** @inline */
export function setColumn(board: Board, x: i32, cells: i32): void {
  put(board, x + 1, cells);
}

/** The number of rows up to a column's highest cell. @inline */
export function topOf(cells: i32): i32 {
  return 32 - clz(cells);
}

/** A mask of the rows under row `y`. @inline */
export function below(y: i32): i32 {
  return (1 << y) - 1;
}

/** @inline */
export function holesOf(cells: i32): i32 {
  return ~cells & below(topOf(cells));
}

export function loadWell(width: i32, height: i32, rowCount: i32): void {
  wellWidth = width;
  wellHeight = height;
  for (let x = 0; x < width; x += 4) {
    const bits = i32x4.shl(i32x4(1, 2, 4, 8), x);
    let cells = i32x4.splat(0);
    for (let y = rowCount - 1; y >= 0; y--) {
      const isFilled = i32x4.eq(v128.and(v128.load32_splat(from(ROWS, y)), bits), bits);
      cells = i32x4.sub(i32x4.shl(cells, 1), isFilled);
    }
    v128.store(from(ROOT, x + 1), cells);
  }
  setColumn(ROOT, -1, below(height));
  setColumn(ROOT, width, below(height));
}

/** @inline */
export function copyBoard(target: Board, source: Board): void {
  for (let offset = 0; offset < (wellWidth + 2) * 4; offset += 16) {
    v128.store(target + offset, v128.load(source + offset));
  }
}

/** @inline */
export function place(board: Board, shape: Table, x: i32, y: i32): void {
  for (let right = 0; right < widthOf(shape); right++) {
    setColumn(board, x + right, column(board, x + right) | at(shape, right) << y);
  }
}

/** Where a piece comes to rest when it falls from above the stack. @inline */
export function landingRow(board: Board, shape: Table, x: i32): i32 {
  let y = 0;
  for (let right = 0; right < widthOf(shape); right++) {
    y = max(y, topOf(column(board, x + right)) - ctz(at(shape, right)));
  }
  return y;
}

/** Removes the full rows, and returns them as a mask. */
export function clearRows(board: Board): i32 {
  let full = -1;
  for (let x = 0; x < wellWidth; x++) full &= column(board, x);
  for (let left = full; left !== 0;) {
    const kept = below(topOf(left) - 1);
    left &= kept;
    for (let x = 0; x < wellWidth; x++) {
      const cells = column(board, x);
      setColumn(board, x, cells & kept | cells >> 1 & ~kept);
    }
  }
  return full;
}
