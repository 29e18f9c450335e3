import { isStopped } from "../bot.ts";

const NODES_BETWEEN_LOOKS = 64;

/** The nodes and the time that the searches for one move share. */
export class Budget {
  nodes = 0;
  isSpent = false;
  #lastNode: number;
  #deadline: number;

  constructor(readonly maxNodes: number, ms: number, readonly stop: Int32Array) {
    this.#lastNode = maxNodes;
    this.#deadline = performance.now() + ms;
  }

  /** Counts a node, and says whether the search must unwind. */
  spend(): boolean {
    if (this.isSpent) return true;
    if (++this.nodes % NODES_BETWEEN_LOOKS === 0 || this.nodes >= this.#lastNode) this.#look();
    return this.isSpent;
  }

  /** Runs one search on a fraction of what is left. */
  share<Result>(fraction: number, search: () => Result): Result {
    const [lastNode, deadline, now] = [this.#lastNode, this.#deadline, performance.now()];
    // Zero times an endless allowance is not a number.
    this.#lastNode = this.nodes + ((lastNode - this.nodes) * fraction || 0);
    this.#deadline = now + ((deadline - now) * fraction || 0);
    this.#look();
    const result = search();
    [this.#lastNode, this.#deadline] = [lastNode, deadline];
    this.#look();
    return result;
  }

  #look(): void {
    this.isSpent = this.nodes >= this.#lastNode || performance.now() >= this.#deadline ||
      isStopped(this.stop);
  }
}
