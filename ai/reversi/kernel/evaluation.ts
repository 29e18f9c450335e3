/**
 * The pattern evaluation. A pattern's index is a number in balanced ternary: +1 for a mover's disc,
 * -1 for an opponent's. A move adds to the indices, and changing sides negates them.
 */
import { finalMargin, legalMoves } from "./board.ts";
import {
  DISC,
  EMPTIES_PER_PHASE,
  MAX_SCORE,
  MOBILITY_OFFSET,
  MOBILITY_SLOTS,
  PATTERN_BYTES,
  PHASE_BYTES,
  PHASE_COUNT,
  SHAPE_CENTRE,
  SHAPE_SLOTS,
  SQUARE_DIGITS,
  WEIGHTS,
} from "./layout.ts";
import { countOf, firstSquare } from "./squares.ts";
import { countNode, frameAt } from "./thread.ts";

const VECTOR_BYTES = 16;

/** Eight patterns' place values for a square. @inline */
function digits(square: i32, vector: i32): v128 {
  return v128.load(square * PATTERN_BYTES + vector * VECTOR_BYTES, SQUARE_DIGITS);
}

export function setPatterns(mover: u64, opponent: u64, empties: i32): void {
  for (let vector = 0; vector < PATTERN_BYTES / VECTOR_BYTES; vector++) {
    let indices = i16x8.splat(0);
    for (let discs = mover; discs; discs &= discs - 1) {
      indices = i16x8.add(indices, digits(firstSquare(discs), vector));
    }
    for (let discs = opponent; discs; discs &= discs - 1) {
      indices = i16x8.sub(indices, digits(firstSquare(discs), vector));
    }
    v128.store(frameAt(empties) + vector * VECTOR_BYTES, indices);
  }
}

export function passPatterns(empties: i32): void {
  const frame = frameAt(empties);
  for (let at = frame; at < frame + PATTERN_BYTES; at += VECTOR_BYTES) {
    v128.store(at, i16x8.neg(v128.load(at)));
  }
}

/** @inline */
function storeChild(parent: i32, child: i32, vector: i32, square: i32, flipped: v128): void {
  const placed = i16x8.add(v128.load(parent + vector * VECTOR_BYTES), digits(square, vector));
  const indices = i16x8.sub(i16x8.add(flipped, flipped), placed);
  v128.store(child + vector * VECTOR_BYTES, indices);
}

/** Fills the next frame's patterns. The six vectors are spelled out to keep them in registers. */
export function playPatterns(square: i32, flips: u64, empties: i32): void {
  let a = i16x8.splat(0), b = a, c = a, d = a, e = a, f = a;
  do {
    const flipped = firstSquare(flips);
    a = i16x8.sub(a, digits(flipped, 0));
    b = i16x8.sub(b, digits(flipped, 1));
    c = i16x8.sub(c, digits(flipped, 2));
    d = i16x8.sub(d, digits(flipped, 3));
    e = i16x8.sub(e, digits(flipped, 4));
    f = i16x8.sub(f, digits(flipped, 5));
    flips &= flips - 1;
  } while (flips);
  const parent = frameAt(empties);
  const child = frameAt(empties - 1);
  storeChild(parent, child, 0, square, a);
  storeChild(parent, child, 1, square, b);
  storeChild(parent, child, 2, square, c);
  storeChild(parent, child, 3, square, d);
  storeChild(parent, child, 4, square, e);
  storeChild(parent, child, 5, square, f);
}

/** The weights of one shape's four rotations. @inline */
function shapeScore(frame: i32, phase: i32, shape: i32): i32 {
  const table = phase + SHAPE_CENTRE + shape * SHAPE_SLOTS;
  const indices = frame + shape * 8;
  return i32(load<i8>(table + load<i16>(indices, 0))) + load<i8>(table + load<i16>(indices, 2)) +
    load<i8>(table + load<i16>(indices, 4)) + load<i8>(table + load<i16>(indices, 6));
}

/** @inline */
function threeShapeScores(frame: i32, phase: i32, first: i32): i32 {
  return shapeScore(frame, phase, first) + shapeScore(frame, phase, first + 1) +
    shapeScore(frame, phase, first + 2);
}

/** @inline */
export function mobilitySlot(moves: u64, side: i32, empties: i32): i32 {
  const table = (empties & (EMPTIES_PER_PHASE - 1)) * 2 + side;
  return table * MOBILITY_SLOTS + min(countOf(moves), MOBILITY_SLOTS - 1);
}

/** The expected final score. The frame for `empties` must hold this position's patterns. */
export function evaluate(mover: u64, opponent: u64, empties: i32): i32 {
  countNode();
  const frame = frameAt(empties);
  const phase = WEIGHTS + min(u32(empties) / EMPTIES_PER_PHASE, PHASE_COUNT - 1) * PHASE_BYTES;
  let score = threeShapeScores(frame, phase, 0) + threeShapeScores(frame, phase, 3) +
    threeShapeScores(frame, phase, 6) + threeShapeScores(frame, phase, 9);
  const moves = legalMoves(mover, opponent);
  const replies = legalMoves(opponent, mover);
  if (!moves) {
    return replies ? evaluatePass(mover, opponent, empties) : finalMargin(mover, opponent) * DISC;
  }
  score += load<i8>(phase + mobilitySlot(moves, 0, empties), MOBILITY_OFFSET);
  score += load<i8>(phase + mobilitySlot(replies, 1, empties), MOBILITY_OFFSET);
  return max(1 - MAX_SCORE, min(MAX_SCORE - 1, score));
}

function evaluatePass(mover: u64, opponent: u64, empties: i32): i32 {
  passPatterns(empties);
  const score = -evaluate(opponent, mover, empties);
  passPatterns(empties);
  return score;
}
