/** The top ply of a search: iterative deepening over the legal moves, in the kernel's units. */
import type { ReversiState } from "../../games/reversi/rules.ts";
import type { Kernel } from "./kernel.ts";
import { DISC, EXACT_SURPLUS, INFINITE, MAX_SCORE } from "./kernel/layout.ts";

/** A move to consider. The search picks the highest `score + appeal`. */
export interface Candidate {
  readonly action: number;
  readonly appeal: number;
}

export interface RootMove extends Candidate {
  /** A bound, unless the move is the best or has been scored by `score`. */
  score: number;
  /** The depth that gave the score; 0 before any search. */
  depth: number;
}

/** Final scores differ by two discs, so this window holds exactly one. */
const ASPIRATION = DISC + DISC / 2;
/** Shallower searches swing too far, and cost too little, for a narrow window to pay. */
const ASPIRATION_DEPTH = 5;

export class RootSearch {
  /** Best first. They stay valid when a search is stopped. */
  readonly moves: RootMove[];
  readonly empties: number;
  /** Told of each move that has been searched at the current depth. */
  onMove?: (done: number) => void;

  constructor(readonly kernel: Kernel, state: ReversiState, candidates: readonly Candidate[]) {
    this.empties = kernel.setPosition(state);
    this.moves = candidates.map(({ action, appeal }) => (
      { action, appeal, score: 0, depth: 0 }
    ));
  }

  get best(): RootMove {
    return this.moves[0];
  }

  /** The evaluation never gives the greatest score, so at any depth that one is proved. */
  isExact({ depth, score }: RootMove): boolean {
    return depth === this.empties + EXACT_SURPLUS || Math.abs(score) === MAX_SCORE;
  }

  /** Finds the best move and its score, proving only that the others are no better. */
  findBest(depth: number): void {
    if (depth === 1) return this.scoreAll(depth);
    this.score(this.best, depth);
    for (let index = 1; index < this.moves.length; index++) {
      this.onMove?.(index);
      const move = this.moves[index];
      const toBeat = this.best.score + this.best.appeal - move.appeal;
      const bound = this.#search(move, depth, toBeat, toBeat + 1);
      if (bound <= toBeat) continue;
      // It is better even if there is no time left to learn by how much.
      move.score = bound;
      move.depth = Math.min(depth, this.empties);
      this.moves.unshift(...this.moves.splice(index, 1));
      this.score(move, depth);
      if (move.score < toBeat) [this.moves[0], this.moves[1]] = [this.moves[1], move];
    }
  }

  scoreAll(depth: number): void {
    try {
      for (const move of this.moves) this.score(move, depth);
    } finally {
      this.moves.sort((a, b) => b.score + b.appeal - a.score - a.appeal);
    }
  }

  /** Searches a window round the move's last score, and moves it until it holds the new one. */
  score(move: RootMove, depth: number): void {
    let reach = depth < ASPIRATION_DEPTH ? 2 * INFINITE : ASPIRATION;
    let alpha = move.score - reach;
    let beta = move.score + reach;
    for (;; reach *= 2) {
      const score = this.#search(move, depth, alpha, beta);
      if (score <= alpha) alpha = score - reach;
      else if (score >= beta) beta = score + reach;
      else {
        move.score = score;
        move.depth = depth;
        return;
      }
    }
  }

  #search({ action }: RootMove, depth: number, alpha: number, beta: number): number {
    if (alpha >= MAX_SCORE) return MAX_SCORE;
    if (beta <= -MAX_SCORE) return -MAX_SCORE;
    return this.kernel.searchMove(
      action,
      depth,
      Math.max(alpha, -INFINITE),
      Math.min(beta, INFINITE),
    );
  }
}
