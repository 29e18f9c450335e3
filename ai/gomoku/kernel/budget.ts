/** The count of nodes, and when a search must stop. */

declare function shouldStop(): bool;

const NODES_BETWEEN_POLLS = 256;

/** Once set, every score on its way back to the root is meaningless, and none is stored. */
export let stopped = false;
let nodes: i64 = 0;
let lastNode: i64 = 0;
let nextPoll: i64 = 0;

/** Lets the searches that follow visit this many nodes between them. */
export function allow(count: f64): void {
  lastNode = nodes + i64(min(count, 1e15));
  nextPoll = nodes;
  stopped = false;
}

export function wasStopped(): bool {
  return stopped;
}

export function nodeCount(): f64 {
  return f64(nodes);
}

/** Counts a node, and says whether the search must unwind. @inline */
export function spendNode(): bool {
  if (nodes++ >= nextPoll) {
    nextPoll = min(nodes + NODES_BETWEEN_POLLS, lastNode);
    if (nodes > lastNode || shouldStop()) stopped = true;
  }
  return stopped;
}
