/**
 * The rules on bitboards. A vector holds a board beside its top-to-bottom mirror image, so one
 * shift or carry works on two directions. The two directions along a row stay scalar.
 */
import { RAYS } from "./layout.ts";
import { countOf, INNER_FILES, RAY_BYTES } from "./squares.ts";

/** @inline */
function mirrorHighLane(pair: v128): v128 {
  return i8x16.swizzle(pair, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8));
}

/** @inline */
export function withMirror(squares: u64): v128 {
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
  const inners = withMirror(inner);
  const diagonal = v128.or(beyondRuns(movers, inners, 7), beyondRuns(movers, inners, 9));
  const vertical = beyondRuns(movers, withMirror(opponent), 8);
  return (merged(v128.or(diagonal, vertical)) | beyondRowRuns(mover, inner)) & ~(mover | opponent);
}

/** Along rays that run towards the high bits: the discs before the first that is not the opponent's, if that one is the mover's. @inline */
function flipsAlong(rays: v128, mover: v128, opponent: v128): v128 {
  const zero = i64x2.splat(0);
  const stops = v128.andnot(rays, opponent);
  const negated = i64x2.sub(zero, stops);
  const anchor = v128.and(v128.and(stops, mover), negated);
  return v128.andnot(v128.andnot(rays, v128.or(stops, negated)), i64x2.eq(anchor, zero));
}

/** @inline */
function flipsInRow(rays: i32, mover: u64, opponent: u64): u64 {
  const east = load<u64>(rays, RAYS + 48);
  const eastStops = east & ~opponent;
  const eastAnchor = eastStops & -eastStops & mover;
  const west = load<u64>(rays, RAYS + 56);
  const westAnchor = (u64(0x8000000000000000) >> clz(west & ~opponent)) & mover & west;
  return ((eastAnchor - u64(eastAnchor !== 0)) & east) | ((-westAnchor << 1) & west);
}

/** The discs that a move on `square` turns over. @inline */
export function flipsOf(square: i32, mover: u64, opponent: u64): u64 {
  const rays = square * RAY_BYTES;
  const movers = withMirror(mover);
  const opponents = withMirror(opponent);
  const left = flipsAlong(v128.load(rays, RAYS), movers, opponents);
  const straight = flipsAlong(v128.load(rays, RAYS + 16), movers, opponents);
  const right = flipsAlong(v128.load(rays, RAYS + 32), movers, opponents);
  return merged(v128.or(v128.or(left, straight), right)) | flipsInRow(rays, mover, opponent);
}

/** In whole discs, with the empty squares going to the winner. */
export function finalMargin(mover: u64, opponent: u64): i32 {
  const own = countOf(mover);
  const other = countOf(opponent);
  if (own === other) return 0;
  return own > other ? 64 - 2 * other : 2 * own - 64;
}
