/** The weights in the JSON file are written by tools/tetris/tune.ts. */
import stackWeights from "./stack-weights.json" with { type: "json" };
import type { StackFeature } from "./kernel/layout.ts";

/** A feature that is left out weighs nothing. */
export type StackWeights = Readonly<Partial<Record<keyof typeof StackFeature, number>>>;

export const STACK_WEIGHTS: StackWeights = stackWeights;

/** Pierre Dellacherie's published weights. */
export const DELLACHERIE_WEIGHTS: StackWeights = {
  landingHalfRows: -0.5,
  erodedCells: 1,
  rowTransitions: -1,
  columnTransitions: -1,
  holes: -4,
  wells: -1,
};
