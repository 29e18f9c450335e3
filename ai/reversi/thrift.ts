/** When a move on a time limit has been thought about enough. */
import type { RootSearch } from "./root-search.ts";

/**
 * The next depth takes more than all before it, and is wasted unless it gets past its first move.
 * So none starts after this share of the time, which falls the longer the choice has stood.
 */
const SHARES = [0.55, 0.42, 0.32, 0.25];
/** Close to the end a deeper search is worth most, since it replaces estimates by results. */
const CRITICAL_EMPTIES = 30;
const CRITICAL_SHARE = 0.55;

/** Call as the move's time starts. The function returned is asked after each depth. */
export function thrift(time = Infinity): (root: RootSearch) => boolean {
  const started = performance.now();
  let choice: number | undefined;
  let depthsStood = 0;
  return ({ best, empties }) => {
    depthsStood = best.action === choice ? Math.min(depthsStood + 1, SHARES.length - 1) : 0;
    choice = best.action;
    const share = empties <= CRITICAL_EMPTIES ? CRITICAL_SHARE : SHARES[depthsStood];
    return performance.now() - started >= share * time;
  };
}
