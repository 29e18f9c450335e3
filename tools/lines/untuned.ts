import type { HeuristicTerms } from "../../ai/lines/heuristic.ts";

/** First guesses, from which the heuristic is tuned and the filters are trained. */
export const UNTUNED_TERMS: HeuristicTerms = {
  two: 0.6,
  twoBlockedOnce: 0.2,
  twoBlockedTwice: 0.05,
  three: 2.2,
  threeBlockedOnce: 1,
  threeBlockedTwice: 0.3,
  four: 4.8,
  fourBlockedOnce: 2.4,
  overlapShare: 0.15,
  starvedShare: 0.6,
  shortShare: 0.7,
  pocketCost: 0.1,
  strandedCost: 0.1,
};
