/**
 * Threads walk the same tree, and each marks the positions it is inside. The others put a marked
 * move off until last, by when its result is usually in the table. A lost mark only wastes work.
 */
import { CLAIM_SLOTS, CLAIMS } from "./layout.ts";

/** @inline */
function slotOf(key: u64): i32 {
  return (i32(key >> 40) & (CLAIM_SLOTS - 1)) * 8;
}

/** @inline */
export function isClaimed(key: u64): bool {
  return atomic.load<u64>(slotOf(key), CLAIMS) === key;
}

/** @inline */
export function claim(key: u64): void {
  atomic.store<u64>(slotOf(key), key, CLAIMS);
}

/** @inline */
export function release(key: u64): void {
  atomic.cmpxchg<u64>(slotOf(key), key, 0, CLAIMS);
}
