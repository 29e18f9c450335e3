/** The weights in the JSON files are written by tools/tetris/tune.ts. */
import attackWeights from "./attack-weights.json" with { type: "json" };
import stackWeights from "./stack-weights.json" with { type: "json" };
import type { AttackFeature, StackFeature } from "./kernel/layout.ts";

/** A feature that is left out weighs nothing. */
export type StackWeights = Readonly<Partial<Record<keyof typeof StackFeature, number>>>;
export type AttackWeights = Readonly<Partial<Record<keyof typeof AttackFeature, number>>>;

export const STACK_WEIGHTS: StackWeights = stackWeights;
export const ATTACK_WEIGHTS: AttackWeights = attackWeights;

/** Pierre Dellacherie's published weights. */
export const DELLACHERIE_WEIGHTS: StackWeights = {
  landingHalfRows: -0.5,
  erodedCells: 1,
  rowTransitions: -1,
  columnTransitions: -1,
  holes: -4,
  wells: -1,
};
