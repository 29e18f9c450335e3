/**
 * The rules on bitboards. A vector holds a board beside its top-to-bottom mirror image, so one
 * shift or carry works on two directions. The two directions along a row stay scalar.
 */
import { RAYS, VECTORS } from "./layout.ts";
import { lineFlips, lineGain, lineStops } from "./lines.ts";
import { countOf, FILE_A, INNER_FILES, RAY_BYTES } from "./squares.ts";

const COLUMN_GATHERER: u64 = 0x0102040810204080;

/** V8 builds a constant vector anew at each use, in four steps. Loading it takes one. */
const MIRROR_ORDER = VECTORS;
const INNER_PAIR = VECTORS + 16;

export function fillVectors(): void {
  v128.store(MIRROR_ORDER, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8));
  v128.store(INNER_PAIR, i64x2.splat(INNER_FILES));
}

/** Not the relaxed form, which Node 20 lacks. @inline */
function mirrorHighLane(pair: v128): v128 {
  return i8x16.swizzle(pair, v128.load(MIRROR_ORDER));
}

/** @inline */
function withMirror(squares: u64): v128 {
  return mirrorHighLane(i64x2.splat(squares));
}

/** The union of the two lanes, the right way up. @inline */
function merged(pair: v128): u64 {
  const upright = mirrorHighLane(pair);
  return i64x2.extract_lane(upright, 0) | i64x2.extract_lane(upright, 1);
}

/** The squares just beyond each run of `flippable` that starts beside a mover's disc. @inline */
function beyondRuns(mover: v128, flippable: v128, step: i32): v128 {
  const pairs = v128.and(flippable, i64x2.shl(flippable, step));
  let run = v128.and(flippable, i64x2.shl(mover, step));
  run = v128.or(run, v128.and(flippable, i64x2.shl(run, step)));
  run = v128.or(run, v128.and(pairs, i64x2.shl(run, 2 * step)));
  run = v128.or(run, v128.and(pairs, i64x2.shl(run, 2 * step)));
  return i64x2.shl(run, step);
}

/** @inline */
function beyondRowRuns(mover: u64, flippable: u64): u64 {
  const pairs = flippable & (flippable >> 1);
  let run = flippable & (mover >> 1);
  run |= flippable & (run >> 1);
  run |= pairs & (run >> 2);
  run |= pairs & (run >> 2);
  return (run >> 1) | (flippable + (flippable & (mover << 1)));
}

/** @inline */
export function legalMoves(mover: u64, opponent: u64): u64 {
  const inner = opponent & INNER_FILES;
  const movers = withMirror(mover);
  const opponents = withMirror(opponent);
  const inners = v128.and(opponents, v128.load(INNER_PAIR));
  const diagonal = v128.or(beyondRuns(movers, inners, 7), beyondRuns(movers, inners, 9));
  const vertical = beyondRuns(movers, opponents, 8);
  return (merged(v128.or(diagonal, vertical)) | beyondRowRuns(mover, inner)) & ~(mover | opponent);
}

/** Along rays towards the high bits, the opponent's runs that a mover's disc closes. @inline */
function flipsAlong(rays: v128, mover: v128, opponent: v128): v128 {
  const zero = i64x2.splat(0);
  const stops = v128.andnot(rays, opponent);
  const negated = i64x2.sub(zero, stops);
  const anchor = v128.and(v128.and(stops, mover), negated);
  return v128.andnot(v128.andnot(rays, v128.or(stops, negated)), i64x2.eq(anchor, zero));
}

/** @inline */
function flipsInRow(square: i32, mover: u64, opponent: u64): u64 {
  const shift = u64(square & 56);
  const anchors = lineStops(square & 7, i32(opponent >> shift) & 0xff) & i32(mover >> shift);
  return u64(lineFlips(square & 7, anchors)) << shift;
}

/** The discs that a move on `square` turns over. @inline */
export function flipsOf(square: i32, mover: u64, opponent: u64): u64 {
  const rays = square * RAY_BYTES;
  const movers = withMirror(mover);
  const opponents = withMirror(opponent);
  const left = flipsAlong(v128.load(rays, RAYS), movers, opponents);
  const straight = flipsAlong(v128.load(rays, RAYS + 16), movers, opponents);
  const right = flipsAlong(v128.load(rays, RAYS + 32), movers, opponents);
  return merged(v128.or(v128.or(left, straight), right)) | flipsInRow(square, mover, opponent);
}

/** How many discs flip on the last empty square. A product gathers a line into one byte. @inline */
export function lastMoveGain(square: i32, mover: u64): i32 {
  const x = square & 7;
  const column = ((mover >> u64(x)) & FILE_A) * COLUMN_GATHERER;
  const rising = (mover & load<u64>(square * RAY_BYTES, RAYS + 56)) * FILE_A;
  const falling = (mover & load<u64>(square * RAY_BYTES, RAYS + 48)) * FILE_A;
  return lineGain(x, i32(mover >> u64(square & 56)) & 0xff) +
    lineGain(square >> 3, i32(column >> 56)) +
    lineGain(x, i32(rising >> 56)) + lineGain(x, i32(falling >> 56));
}

/** In whole discs, with the empty squares going to the winner. */
export function finalMargin(mover: u64, opponent: u64): i32 {
  const own = countOf(mover);
  const other = countOf(opponent);
  if (own === other) return 0;
  return own > other ? 64 - 2 * other : 2 * own - 64;
}
