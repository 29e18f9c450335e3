/**
 * The transposition table. An entry is two words, `key ^ data` and `data`, so threads share it
 * without locks: a torn entry matches no key.
 * Each search has a stamp, and entries with a stamp older than it accepts count as empty.
 *
 * `data` holds, from the low end: lower bound (16 bits), upper bound (16), move (8), depth (8) and
 * stamp (16).
 */
import { ENTRY_BYTES, INFINITE, LEAF_TABLE_BYTES, NO_MOVE } from "./layout.ts";
import { threadMemory } from "./thread.ts";

const BUCKET_BYTES = 2 * ENTRY_BYTES;
/** Positions this near the end go to a small table of the thread's own, which stays in cache. */
const LEAF_EMPTIES = 10;
/** An entry from the search before is worth as much as one this much shallower from this one. */
const DEPTH_PER_AGE = 3;
export const NOTHING_KNOWN: u64 = u64(NO_MOVE) << 32 | u64(INFINITE) << 16 |
  u64(-INFINITE & 0xffff);

let table = 0;
let bucketMask = 0;
let oldestStamp = 0;
let tableStamp = 0;
let leafStamp = 0;

export function useTable(address: i32, bits: i32, oldest: i32, stamp: i32, leaf: i32): void {
  table = address;
  bucketMask = (ENTRY_BYTES << bits) - BUCKET_BYTES;
  oldestStamp = oldest;
  tableStamp = stamp;
  leafStamp = leaf;
}

/** @inline */
export function keyOf(mover: u64, opponent: u64): u64 {
  const first = mover * 0x9e3779b97f4a7c15;
  const mixed = (first ^ (first >> 29) ^ opponent) * 0xbf58476d1ce4e5b9;
  return (mixed ^ (mixed >> 32)) * 0x94d049bb133111eb + mover;
}

/** @inline */
export function lowerOf(data: u64): i32 {
  return i32(i16(data));
}

/** @inline */
export function upperOf(data: u64): i32 {
  return i32(data) >> 16;
}

/** @inline */
export function moveOf(data: u64): i32 {
  return i32(data >> 32) & 0xff;
}

/** @inline */
export function depthOf(data: u64): i32 {
  return i32(data >> 40) & 0xff;
}

/** @inline */
function stampOf(data: u64): i32 {
  return i32(data >> 48);
}

/** @inline */
function oldestFor(empties: i32): i32 {
  return empties <= LEAF_EMPTIES ? leafStamp : oldestStamp;
}

/** @inline */
function bucketOf(key: u64, empties: i32): i32 {
  const hash = i32(key >> 32);
  return empties <= LEAF_EMPTIES
    ? threadMemory + (hash & (LEAF_TABLE_BYTES - BUCKET_BYTES))
    : table + (hash & bucketMask);
}

/** @inline */
function holds(entry: i32, data: u64, key: u64, empties: i32): bool {
  return (load<u64>(entry) ^ data) === key && stampOf(data) >= oldestFor(empties);
}

/** WebAssembly has no prefetch, but reads that nothing waits for miss the cache together. @inline */
export function touch(key: u64, empties: i32): i32 {
  return load<i32>(bucketOf(key, empties));
}

/** @inline */
export function recall(key: u64, empties: i32): u64 {
  const first = bucketOf(key, empties);
  const firstData = load<u64>(first, 8);
  if (holds(first, firstData, key, empties)) return firstData;
  const secondData = load<u64>(first + ENTRY_BYTES, 8);
  return holds(first + ENTRY_BYTES, secondData, key, empties) ? secondData : NOTHING_KNOWN;
}

/** @inline */
function worthOf(data: u64, empties: i32): i32 {
  const worth = depthOf(data) + DEPTH_PER_AGE * stampOf(data);
  return select(worth, 0, stampOf(data) >= oldestFor(empties));
}

/** The key's own entry, or else the one that is cheaper to lose. @inline */
function entryFor(key: u64, empties: i32): i32 {
  const first = bucketOf(key, empties);
  const second = first + ENTRY_BYTES;
  const firstData = load<u64>(first, 8);
  const secondData = load<u64>(second, 8);
  if (holds(first, firstData, key, empties)) return first;
  if (holds(second, secondData, key, empties)) return second;
  return select(first, second, worthOf(firstData, empties) < worthOf(secondData, empties));
}

/** Records what a search of the window (alpha, beta) returned. */
export function remember(
  key: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  score: i32,
  move: i32,
): void {
  const entry = entryFor(key, empties);
  const old = load<u64>(entry, 8);
  let lower = score > alpha ? score : -INFINITE;
  let upper = score < beta ? score : INFINITE;
  if (holds(entry, old, key, empties)) {
    if (depthOf(old) > depth) return;
    if (score <= alpha && moveOf(old) !== NO_MOVE) move = moveOf(old);
    if (depthOf(old) === depth && lowerOf(old) <= upper && upperOf(old) >= lower) {
      lower = max(lower, lowerOf(old));
      upper = min(upper, upperOf(old));
    }
  }
  const stamp = empties <= LEAF_EMPTIES ? leafStamp : tableStamp;
  const data = u64(stamp << 16 | depth << 8 | move) << 32 | u64(u32(upper << 16 | lower & 0xffff));
  store<u64>(entry, key ^ data);
  store<u64>(entry, data, 8);
}
