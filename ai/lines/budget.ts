import { isStopped, type Limits, nodeBudget } from "../bot.ts";
import type { Kernel } from "./kernel.ts";

/** A rough figure, which only decides how deep to look. */
const NODES_PER_MS = 300;

/** Measures one search against its limits, or else against the level's own nodes. */
export class Budget {
  readonly #started = performance.now();
  readonly #nodes: number;
  #used = 0;

  constructor(
    readonly kernel: Kernel,
    readonly limits: Limits,
    levelNodes: number,
    readonly stop: Int32Array,
  ) {
    this.#nodes = nodeBudget(limits, levelNodes);
    kernel.takeEvaluations();
  }

  /** How many evaluations the whole budget buys. */
  get expectedNodes(): number {
    return Math.min(this.#nodes, (this.limits.time ?? Infinity) * NODES_PER_MS);
  }

  get used(): number {
    return this.#used += this.kernel.takeEvaluations();
  }

  /** The share that is gone. */
  get spent(): number {
    if (isStopped(this.stop) || this.#nodes === 0) return Infinity;
    const byTime = (performance.now() - this.#started) / (this.limits.time ?? Infinity);
    return Math.max(this.used / this.#nodes, byTime);
  }
}
