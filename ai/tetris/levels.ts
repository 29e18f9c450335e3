import type { Rules } from "../../games/tetris/variants.ts";
import { DELLACHERIE_WEIGHTS, STACK_WEIGHTS, type StackWeights } from "./weights.ts";

interface Budget {
  readonly depth: number;
  readonly nodes: number;
}

/** A stacker plays to stay alive and never holds. An attacker needs the modern rules. */
export type Style =
  | Budget & {
    readonly kind: "stacker";
    readonly weights: StackWeights;
    /** The deviation of the error with which it sees each move's score. */
    readonly blur: number;
  }
  | Budget & { readonly kind: "attacker" };

function stacker(blur: number, depth = 1, weights = STACK_WEIGHTS): Style {
  return { kind: "stacker", weights, blur, depth, nodes: Infinity };
}

function attacker(depth: number, nodes: number): Style {
  return { kind: "attacker", depth, nodes };
}

const WITHOUT_PREVIEW: Readonly<Record<string, Style>> = {
  easy: stacker(16),
  medium: stacker(12),
  hard: stacker(10),
  expert: stacker(0),
  master: stacker(0, 2),
  dellacherie: stacker(0, 1, DELLACHERIE_WEIGHTS),
};

const WITH_PREVIEW: Readonly<Record<string, Style>> = {
  ...WITHOUT_PREVIEW,
  hard: attacker(2, 150),
  expert: attacker(3, 700),
  master: attacker(6, 30_000),
};

export function styleOf(name: string, rules: Rules): Style {
  return (rules.previews > 0 ? WITH_PREVIEW : WITHOUT_PREVIEW)[name];
}
