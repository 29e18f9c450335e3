/** Searching the kernel's position ever more deeply, until it is settled or the kernel stops. */
import type { Kernel } from "./kernel.ts";
import { INFINITE, MAX_ESTIMATE } from "./kernel/layout.ts";
import { isProven } from "./scores.ts";

export interface Finding {
  readonly cell: number;
  /** In the kernel's units. */
  readonly score: number;
  readonly depth: number;
}

export const MAX_DEPTH = 60;
/** How far from the last depth's score the next is first looked for. */
const FIRST_MARGIN = 60;
const FIRST_NARROW_DEPTH = 4;

/**
 * The best move that is not barred, if there is one. A search that is stopped gives the best move
 * that it was done with, or else `last`.
 */
export function searchToDepth(kernel: Kernel, depth: number, last?: Finding): Finding | undefined {
  const guess = last && depth >= FIRST_NARROW_DEPTH ? last.score : INFINITE;
  let [alpha, beta] = Math.abs(guess) < MAX_ESTIMATE
    ? [guess - FIRST_MARGIN, guess + FIRST_MARGIN]
    : [-INFINITE, INFINITE];
  for (let margin = 2 * FIRST_MARGIN;; margin *= 2) {
    const score = kernel.searchRoot(depth, alpha, beta, last?.cell ?? kernel.rememberedMove());
    const best = kernel.rootBest;
    if (kernel.isStopped) {
      // That the moves tried so far lose says nothing of the position.
      return best && best.score >= -MAX_ESTIMATE ? { ...best, depth } : last;
    }
    if (best) last = { cell: best.cell, score, depth };
    if (score <= alpha && alpha > -INFINITE) {
      alpha = score - margin < -MAX_ESTIMATE ? -INFINITE : score - margin;
    } else if (score >= beta && !isProven(score)) {
      beta = score + margin > MAX_ESTIMATE ? INFINITE : score + margin;
    } else return last;
  }
}

export function deepen(kernel: Kernel, maxDepth = MAX_DEPTH): Finding | undefined {
  let best: Finding | undefined;
  for (let depth = 1; depth <= maxDepth && !kernel.isStopped; depth++) {
    best = searchToDepth(kernel, depth, best);
    if (!best || isProven(best.score)) break;
  }
  return best;
}
