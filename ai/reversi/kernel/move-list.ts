/** A node's moves, kept in its frame. A move is the address of its flips, square and rank. */
import { PATTERN_BYTES } from "./layout.ts";
import { frameAt } from "./thread.ts";

export const MOVE_BYTES = 16;

/** @inline */
export function listAt(empties: i32): i32 {
  return frameAt(empties) + PATTERN_BYTES;
}

/** @inline */
export function writeMove(move: i32, square: i32, flips: u64, rank: i32): void {
  store<u64>(move, flips);
  store<i16>(move, square, 8);
  setRank(move, rank);
}

/** @inline */
export function flipsAt(move: i32): u64 {
  return load<u64>(move);
}

/** @inline */
export function squareAt(move: i32): i32 {
  return load<i16>(move, 8);
}

/** The evaluation of the position after the move. @inline */
export function guessAt(move: i32): i32 {
  return load<i16>(move, 10);
}

/** @inline */
export function setGuess(move: i32, guess: i32): void {
  store<i16>(move, guess, 10);
}

/** @inline */
export function rankAt(move: i32): i32 {
  return load<i32>(move, 12);
}

/** @inline */
export function setRank(move: i32, rank: i32): void {
  store<i32>(move, rank, 12);
}

/** Swaps the highest-ranked move before `end` into `move`. Most nodes need only a few. @inline */
export function bringBestTo(move: i32, end: i32): void {
  let best = move;
  let bestRank = rankAt(move);
  for (let other = move + MOVE_BYTES; other < end; other += MOVE_BYTES) {
    const rank = rankAt(other);
    best = select(other, best, rank > bestRank);
    bestRank = max(rank, bestRank);
  }
  const displaced = v128.load(move);
  v128.store(move, v128.load(best));
  v128.store(best, displaced);
}
