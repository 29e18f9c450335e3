/**
 * How threads divide one search. All walk the same tree, but each puts off a move that another is
 * inside. When it comes back to that move, the table mostly has the answer.
 */
import { hash, ply } from "./board.ts";
import { MAX_PLY } from "./frame.ts";
import { PLY } from "./layout.ts";

declare function claim(key: u64): bool;
declare function release(key: u64): void;

/** Below this depth a move is searched more quickly than it is shared. */
const SHARING_DEPTH = 2 * PLY;
const MOST_PUT_OFF = 16;
/** Each is a move and its cost. */
const PUT_OFF = i32(memory.data(MAX_PLY * MOST_PUT_OFF * 8, 16));

let hasCompany = false;

export function useCompany(isWanted: bool): void {
  hasCompany = isWanted;
}

/** Whether a node that has put off `count` moves is to claim its next one. @inline */
export function sharesMoves(depth: i32, count: i32): bool {
  return hasCompany && depth >= SHARING_DEPTH && count < MOST_PUT_OFF;
}

/** @inline */
function keyOf(cell: i32): u64 {
  return hash + u64(cell) * 0x9e3779b97f4a7c15;
}

/** False if another thread is searching the move. @inline */
export function claimMove(cell: i32): bool {
  return claim(keyOf(cell));
}

/** @inline */
export function releaseMove(cell: i32): void {
  release(keyOf(cell));
}

/** @inline */
function placeOf(index: i32): i32 {
  return (ply * MOST_PUT_OFF + index) * 8;
}

/** The cost is kept, so that the move is asked for at the depth that the other thread gave it. @inline */
export function putOff(index: i32, move: i32, cost: i32): void {
  store<i32>(placeOf(index), move, PUT_OFF);
  store<i32>(placeOf(index), cost, PUT_OFF + 4);
}

/** @inline */
export function takeUp(index: i32): i32 {
  return load<i32>(placeOf(index), PUT_OFF);
}

/** @inline */
export function costPutOff(index: i32): i32 {
  return load<i32>(placeOf(index), PUT_OFF + 4);
}
