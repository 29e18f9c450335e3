import tuned from "./heuristic-terms.json" with { type: "json" };
import { floatsAt, type Kernel } from "./kernel.ts";

/** In the order of `kernel/heuristic.ts`. */
const TERM_NAMES = [
  "two",
  "twoBlockedOnce",
  "twoBlockedTwice",
  "three",
  "threeBlockedOnce",
  "threeBlockedTwice",
  "four",
  "fourBlockedOnce",
  "overlapShare",
  "starvedShare",
  "shortShare",
  "pocketCost",
  "strandedCost",
];

/** Worths and costs are in balls. */
export type HeuristicTerms = Readonly<Record<string, number>>;

export function loadHeuristic(kernel: Kernel, terms: HeuristicTerms = tuned): void {
  const values = TERM_NAMES.map((name) => terms[name]);
  floatsAt(kernel, "TERMS", values.length).set(values);
  kernel.prepareHeuristic();
}
