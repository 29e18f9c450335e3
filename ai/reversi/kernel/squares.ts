/** Fixed facts about each square. Bit 0 of a board is a1 and bit 63 is h8. */
import { RAYS, SQUARE_FACTS } from "./layout.ts";

export const CORNERS: u64 = 0x8100000000000081;
/** The squares that touch a corner. */
export const NEAR_CORNERS: u64 = 0x42c300000000c342;
export const FILE_A: u64 = 0x0101010101010101;
export const INNER_FILES: u64 = 0x7e7e7e7e7e7e7e7e;

const FIRST_QUADRANT: u64 = 0x0f0f0f0f;
/** Three vectors of rays, up in one lane and mirrored down in the other; then the two diagonals. */
export const RAY_BYTES = 64;
const FACT_BYTES = 16;

/** @inline */
export function bit(square: i32): u64 {
  return u64(1) << u64(square);
}

/** @inline */
export function firstSquare(squares: u64): i32 {
  return i32(ctz(squares));
}

/** @inline */
export function countOf(squares: u64): i32 {
  return i32(popcnt(squares));
}

/** @inline */
export function neighboursOf(square: i32): u64 {
  return load<u64>(square * FACT_BYTES, SQUARE_FACTS);
}

/** @inline */
export function quadrantOf(square: i32): u64 {
  return load<u64>(square * FACT_BYTES, SQUARE_FACTS + 8);
}

/** The squares that touch any of these. @inline */
export function around(squares: u64): u64 {
  const beside = (squares << 1 & ~FILE_A) | (squares & ~FILE_A) >> 1;
  return beside | (beside | squares) << 8 | (beside | squares) >> 8;
}

/** @inline */
export function loneSquares(squares: u64): u64 {
  return squares & ~around(squares);
}

/** The part of `squares` that is `wanted`, or all of it if no part is. @inline */
export function preferring(squares: u64, wanted: u64): u64 {
  return select(squares & wanted, squares, (squares & wanted) !== 0);
}

/** Corners come first, and the squares that touch them last. @inline */
export function likeliestSquare(squares: u64): i32 {
  return firstSquare(preferring(preferring(squares, ~NEAR_CORNERS), CORNERS));
}

/** The quadrants that hold an odd number of these squares. */
export function oddQuadrants(squares: u64): u64 {
  let odd: u64 = 0;
  for (; squares; squares &= squares - 1) odd ^= quadrantOf(firstSquare(squares));
  return odd;
}

function ray(square: i32, stepX: i32, stepY: i32, length: i32 = 7): u64 {
  const x = (square & 7) + stepX;
  const y = (square >> 3) + stepY;
  if (length === 0 || x < 0 || x > 7 || y < 0 || y > 7) return 0;
  return bit(y * 8 + x) | ray(y * 8 + x, stepX, stepY, length - 1);
}

export function fillSquareTables(): void {
  for (let square = 0; square < 64; square++) {
    const rays = RAYS + square * RAY_BYTES;
    let neighbours = ray(square, 1, 0, 1) | ray(square, -1, 0, 1);
    for (let stepX = -1; stepX <= 1; stepX++) {
      store<u64>(rays + (stepX + 1) * 16, ray(square, stepX, 1));
      store<u64>(rays + (stepX + 1) * 16, bswap(ray(square, stepX, -1)), 8);
      neighbours |= ray(square, stepX, 1, 1) | ray(square, stepX, -1, 1);
    }
    store<u64>(rays, ray(square, 1, 1) | ray(square, -1, -1), 48);
    store<u64>(rays, ray(square, -1, 1) | ray(square, 1, -1), 56);
    store<u64>(square * FACT_BYTES, neighbours, SQUARE_FACTS);
    store<u64>(square * FACT_BYTES, FIRST_QUADRANT << u64(square & 0x24), SQUARE_FACTS + 8);
  }
}
