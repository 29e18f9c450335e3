/** Discs that can never be flipped, which put a ceiling on the other side's score. */
import { countOf, FILE_A, INNER_FILES } from "./squares.ts";

const OUTER_RANKS: u64 = 0xff000000000000ff;
const BORDER: u64 = OUTER_RANKS | ~INNER_FILES;

/** @inline */
function fullRows(filled: u64): u64 {
  filled &= filled >> 1;
  filled &= filled >> 2;
  filled &= filled >> 4;
  return (filled & FILE_A) * 0xff;
}

/** @inline */
function fullColumns(filled: u64): u64 {
  filled &= rotr(filled, 8);
  filled &= rotr(filled, 16);
  return filled & rotr(filled, 32);
}

/** Spreads the empty squares along diagonals. The masks stop a step from wrapping round. @inline */
function fullDiagonals(empty: u64, step: u64, upMask: u64, downMask: u64): u64 {
  let up = empty | (upMask & (empty << step));
  let down = empty | (downMask & (empty >> step));
  upMask &= upMask << step;
  downMask &= downMask >> step;
  up |= upMask & (up << 2 * step);
  down |= downMask & (down >> 2 * step);
  up |= upMask & (upMask << 2 * step) & (up << 4 * step);
  down |= downMask & (downMask >> 2 * step) & (down >> 4 * step);
  return ~(up | down);
}

/** A disc is safe along a line that is full, or where it touches the border or a stable friend. */
function stableDiscs(discs: u64, filled: u64): u64 {
  const rows = fullRows(filled) | ~INNER_FILES;
  const columns = fullColumns(filled) | OUTER_RANKS;
  const rising = fullDiagonals(~filled, 7, ~(FILE_A << 7), ~FILE_A) | BORDER;
  const falling = fullDiagonals(~filled, 9, ~FILE_A, ~(FILE_A << 7)) | BORDER;
  let stable = discs & rows & columns & rising & falling;
  let previous: u64 = 0;
  while (stable !== previous) {
    previous = stable;
    stable = discs & (rows | stable << 1 | stable >> 1) & (columns | stable << 8 | stable >> 8) &
      (rising | stable << 7 | stable >> 7) & (falling | stable << 9 | stable >> 9);
  }
  return stable;
}

/** A score, in discs, that the mover cannot beat: 64 where a count is unlikely to reach alpha. @inline */
export function scoreCeiling(mover: u64, opponent: u64, empties: i32, alpha: i32): i32 {
  if (alpha < 2 * empties || 64 - 2 * countOf(opponent) > alpha) return 64;
  return 64 - 2 * countOf(stableDiscs(opponent, mover | opponent));
}
