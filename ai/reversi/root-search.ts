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
  /** A bound, or out of date, unless the move is settled. */
  score: number;
  /** The depth that gave the score; 0 before any search. */
  depth: number;
}

/** Final scores differ by two discs, so this window holds exactly one. */
const ASPIRATION = DISC + DISC / 2;
/** Shallower searches swing too far, and cost too little, for a narrow window to pay. */
const ASPIRATION_DEPTH = 5;

/** The moves that need a true score. Of the rest it is only shown that they are no better. */
export interface Wanted {
  readonly best: number;
  readonly played?: unknown;
}

function worth({ score, appeal }: RootMove): number {
  return score + appeal;
}

export class RootSearch {
  /** The wanted best come first, in order. The first is the one to play even after a stop. */
  readonly moves: RootMove[];
  readonly empties: number;
  /** The wanted moves, best first, as the last depth that was finished left them. */
  settled: RootMove[] = [];
  /** Told of each move that has been searched at the current depth. */
  onMove?: (done: number) => void;

  constructor(
    readonly kernel: Kernel,
    readonly state: ReversiState,
    candidates: readonly Candidate[],
    readonly wanted: Wanted,
  ) {
    this.empties = kernel.setPosition(state);
    this.moves = candidates.map(({ action, appeal }) => ({ action, appeal, score: 0, depth: 0 }));
  }

  get best(): RootMove {
    return this.moves[0];
  }

  /**
   * For a settled move. Neither the evaluation nor pruning gives the greatest score, so at any depth
   * that one is proven.
   */
  isExact({ depth, score }: RootMove): boolean {
    return depth === this.empties + EXACT_SURPLUS || Math.abs(score) === MAX_SCORE;
  }

  searchTo(depth: number): void {
    const { moves, wanted: { best, played } } = this;
    const leaders = depth === 1 ? moves.length : best;
    this.kernel.setPosition(this.state);
    for (let index = 0; index < moves.length; index++) {
      this.onMove?.(index);
      const move = moves[index];
      if (index < leaders) this.#score(move, depth);
      else if (move.action === played) {
        this.#score(move, depth);
        this.#lift(index, leaders);
      } else if (this.#beats(move, moves[leaders - 1], depth)) {
        // It is better even if there is no time left to learn by how much.
        this.#lift(index, leaders - 1);
        this.#score(move, depth);
      } else continue;
      const scored = moves.splice(0, Math.min(index, leaders) + 1);
      moves.unshift(...scored.sort((a, b) => worth(b) - worth(a)));
    }
    this.settled = moves.filter((move, index) => index < best || move.action === played)
      .map((move) => ({ ...move })).sort((a, b) => worth(b) - worth(a));
  }

  #lift(from: number, to: number): void {
    this.moves.splice(to, 0, ...this.moves.splice(from, 1));
  }

  #beats(move: RootMove, rival: RootMove, depth: number): boolean {
    const toBeat = worth(rival) - move.appeal;
    const bound = this.#search(move, depth, toBeat, toBeat + 1);
    if (bound <= toBeat) return false;
    move.score = bound;
    move.depth = depth;
    return true;
  }

  /** Searches a window round the move's last score, and moves it until it holds the new one. */
  #score(move: RootMove, depth: number): void {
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
