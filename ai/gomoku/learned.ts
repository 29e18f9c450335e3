/** What the training tool made. */
import type { Rule } from "../../games/gomoku/rules.ts";
import classic from "./weights.bin" with { type: "bytes" };

const shared = new Float32Array(classic.slice().buffer);

export const WEIGHTS: Readonly<Record<Rule, Float32Array>> = {
  classic: shared,
  standard: shared,
  renju: shared,
};
