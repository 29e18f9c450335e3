/** What belongs to one thread: its part of the memory, its node count, and when it must stop. */
import { FRAME_BYTES, LEAF_TABLE_BYTES, THREAD_BYTES, THREADS } from "./layout.ts";

declare function shouldStop(nodes: f64): bool;

const NODES_BETWEEN_POLLS = 1024;

export let threadMemory = THREADS;
export let hasHelpers = false;
/** Once set, every score on its way back to the root is meaningless, and none is stored. */
export let stopped = false;
let nodes: i64 = 0;
let nextPoll: i64 = 0;

export function resetThread(thread: i32, threadCount: i32): void {
  threadMemory = THREADS + thread * THREAD_BYTES;
  hasHelpers = threadCount > 1;
  nodes = nextPoll = 0;
}

export function resume(): void {
  stopped = false;
}

export function wasStopped(): bool {
  return stopped;
}

export function nodeCount(): f64 {
  return f64(nodes);
}

/** @inline */
export function countNode(): void {
  nodes++;
}

/** @inline */
export function pollStop(): bool {
  if (nodes >= nextPoll) {
    nextPoll = nodes + NODES_BETWEEN_POLLS;
    if (shouldStop(f64(nodes))) stopped = true;
  }
  return stopped;
}

/** @inline */
export function frameAt(empties: i32): i32 {
  return threadMemory + LEAF_TABLE_BYTES + empties * FRAME_BYTES;
}
