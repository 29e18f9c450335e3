/** Finds the places that a T can be spun into. */
import { Board, BOARD_BYTES, clearRows, column, copyBoard, place, topOf } from "./board.ts";
import { WIDTH } from "./reach.ts";
import { shapeOf, T_PIECE } from "./shapes.ts";

/** A slot's kind is one of these plus the rows that it clears. */
export const NO_SLOT = 0;
const FLAT_SLOT = 1;
const UPRIGHT_SLOT = 4;
export const SLOT_KINDS = 8;

const POINTING_RIGHT = 1;
const POINTING_DOWN = 2;
const POINTING_LEFT = 3;

const TRIAL: Board = memory.data(BOARD_BYTES, 16);
const BEST: Board = memory.data(BOARD_BYTES, 16);
let bestKind = NO_SLOT;
let bestRows = 0;

function trySlot(board: Board, kind: i32, rotation: i32, x: i32, y: i32): void {
  copyBoard(TRIAL, board);
  place(TRIAL, shapeOf(T_PIECE, rotation), x, y);
  const rows = popcnt(clearRows(TRIAL));
  if (rows <= bestRows) return;
  bestRows = rows;
  bestKind = kind + rows;
  copyBoard(BEST, TRIAL);
}

/** Looks under the overhang of column `x`, for a T that comes from `side`, 1 or -1. @inline */
function trySide(board: Board, x: i32, side: i32): void {
  const covered = column(board, x);
  const middle = column(board, x + side);
  if (topOf(covered) < topOf(middle) + 2) return;
  const openTop = topOf(column(board, x + 2 * side));
  if (openTop >= topOf(middle) + 1) {
    // The T drops beside the overhang and turns in, pointing down.
    if ((covered >> openTop - 1 & 0b111) !== 0b101) return;
    trySlot(board, FLAT_SLOT, POINTING_DOWN, min(x, x + 2 * side), openTop - 1);
    return;
  }
  // The T slides under the overhang, and the last kick drops it two rows, upright.
  const y = topOf(middle) - 3;
  if (y < 0 || (middle >> y & 0b010) !== 0 || (covered >> y & 0b11111) !== 0b10000) return;
  trySlot(board, UPRIGHT_SLOT, side > 0 ? POINTING_RIGHT : POINTING_LEFT, min(x, x + side), y);
}

/** Spins a T into the slot that clears most rows, if there is a slot, and returns its kind. */
export function fillBestSlot(board: Board): i32 {
  bestKind = NO_SLOT;
  bestRows = -1;
  for (let x = 0; x < WIDTH; x++) {
    const cells = column(board, x);
    const isSolid = (cells & cells + 1) === 0;
    if (isSolid) continue;
    if (x >= 2) trySide(board, x, -1);
    if (x + 2 < WIDTH) trySide(board, x, 1);
  }
  if (bestKind !== NO_SLOT) copyBoard(board, BEST);
  return bestKind;
}
