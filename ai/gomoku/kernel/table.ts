/**
 * The transposition table. An entry is a position's key and a word of data: from the low end its
 * score (16 bits), move (16), depth (16), bound (8) and the number of the search (8).
 */
import { hash, ply, toMove } from "./board.ts";
import { ENTRY_BYTES, MAX_ESTIMATE, NO_CELL, PLY, PROVEN, TABLE } from "./layout.ts";

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const NOTHING_KNOWN: u64 = u64(NO_CELL) << 16;
const BUCKET_BYTES = 2 * ENTRY_BYTES;
const FAILURE_SALT: u64 = 0x94d049bb133111eb;

let bucketMask = 0;
let age = 0;

export function clearTable(bits: i32): void {
  bucketMask = (ENTRY_BYTES << bits) - BUCKET_BYTES;
  age = 0;
  memory.fill(TABLE, 0, ENTRY_BYTES << bits);
}

/** What earlier searches left stays of use, but is the first to be replaced. */
export function ageTable(): void {
  age = age + 1 & 0xff;
}

/** A win is stored as so many moves from its own position, not from the root. @inline */
function shifted(score: i32, moves: i32): i32 {
  return score > MAX_ESTIMATE ? score + moves : score < -MAX_ESTIMATE ? score - moves : score;
}

/** @inline */
export function scoreOf(data: u64): i32 {
  return shifted(i32(i16(data)), -ply);
}

/** @inline */
export function moveOf(data: u64): i32 {
  return i32(data) >>> 16;
}

/** @inline */
export function depthOf(data: u64): i32 {
  return i32(data >> 32) & 0xffff;
}

/** @inline */
export function boundOf(data: u64): i32 {
  return i32(data >> 48) & 3;
}

/** @inline */
export function isProof(data: u64): bool {
  const score = scoreOf(data);
  return (boundOf(data) & (score >= PROVEN ? AT_LEAST : score <= -PROVEN ? AT_MOST : 0)) !== 0;
}

/** @inline */
function currentKey(): u64 {
  return toMove === 0 ? hash : ~hash;
}

/** @inline */
function lookUp(key: u64): u64 {
  const first = TABLE + (i32(key) & bucketMask);
  if (load<u64>(first) === key) return load<u64>(first, 8);
  return load<u64>(first, ENTRY_BYTES) === key ? load<u64>(first, ENTRY_BYTES + 8) : NOTHING_KNOWN;
}

/** @inline */
export function recall(): u64 {
  return lookUp(currentKey());
}

/** @inline */
function worthOf(entry: i32): i32 {
  const data = load<u64>(entry, 8);
  return i32(data >> 56) === age ? depthOf(data) + 1 : 0;
}

function write(key: u64, depth: i32, score: i32, bound: i32, move: i32): void {
  let entry = TABLE + (i32(key) & bucketMask);
  const second = entry + ENTRY_BYTES;
  if (load<u64>(entry) !== key && (load<u64>(second) === key || worthOf(second) < worthOf(entry))) {
    entry = second;
  }
  if (load<u64>(entry) === key) {
    const old = load<u64>(entry, 8);
    if (abs(score) < PROVEN && depthOf(old) > depth + 2 * PLY) return;
    if (move === NO_CELL) move = moveOf(old);
  }
  const high = age << 24 | bound << 16 | max(depth, 0);
  store<u64>(entry, key);
  store<u64>(entry, u64(high) << 32 | u64(move << 16 | shifted(score, ply) & 0xffff), 8);
}

/** @inline */
export function remember(depth: i32, score: i32, bound: i32, move: i32): void {
  write(currentKey(), depth, score, bound, move);
}

/** Notes that no win by threats was found. That says little of the score, so it is kept apart. */
export function rememberFailure(depth: i32): void {
  write(currentKey() ^ FAILURE_SALT, depth, 0, AT_MOST, NO_CELL);
}

/** The depth at which the search by threats failed here, or -1. */
export function failedDepth(): i32 {
  const data = lookUp(currentKey() ^ FAILURE_SALT);
  return boundOf(data) === 0 ? -1 : depthOf(data);
}
