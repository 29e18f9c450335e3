import { type Board, DOUBLE_THREAT, NO_CELL, WINDOW_WORTH } from "./board.ts";
import type { Budget } from "./budget.ts";
import type { Prover } from "./prover.ts";
import { Table } from "./table.ts";

/** Above any sum of windows. A win is worth this plus the empty cells, so sooner is better. */
export const WIN = 1e15;

/** The moves tried at a node below the root. */
const WIDTH = 10;
/** A root move is searched again at the next depth only if it is among this many of the best. */
const ROOT_WIDTH = 14;
/** The longest run of fours looked for inside the tree. */
const FOURS_IN_TREE = 6;
/** The side to move gets more from its windows than the side that must answer. */
const TEMPO = 1.5;

export interface RankedMove {
  readonly cell: number;
  /** For the side to move, in window worth. */
  readonly value: number;
  readonly depth: number;
}

/**
 * Minimax with alpha-beta over the most urgent moves. A forced block costs no depth. With a prover
 * of fours, every node is also checked for a win by consecutive threats.
 */
export class Search {
  /** The best move of each position, plus one. */
  readonly #bestMoves: Table;

  constructor(readonly board: Board, readonly budget: Budget, readonly fours?: Prover) {
    this.#bestMoves = new Table(board, budget.maxNodes);
  }

  /**
   * Deepens until `maxDepth` or the end of the budget, and returns `cells` best first. A value more
   * than `margin` below the best is only an upper bound.
   */
  rank(cells: readonly number[], maxDepth: number, margin: number): RankedMove[] {
    const { board } = this;
    let ranked = byValue(cells.map((cell) => {
      const value = -board.after(cell, () => this.#settle());
      return { cell, value, depth: 1 };
    }));
    const lastDepth = Math.min(maxDepth, board.empties);
    for (let depth = 2; depth <= lastDepth; depth++) {
      ranked = this.#deepen(ranked, depth, margin);
      const isSettled = margin < Infinity && Math.abs(ranked[0].value) >= WIN;
      if (isSettled || this.budget.isSpent) break;
    }
    return ranked;
  }

  /** The play expected after a ranked move, starting with it. */
  line(cell: number): number[] {
    const { board } = this;
    const rest = board.after(cell, () => {
      const forced = board.isOver ? NO_CELL : board.threatOf(board.toMove ^ 1);
      const next = forced >= 0 ? forced : this.#bestMoves.get() - 1;
      return board.isOver || next === NO_CELL ? [] : this.line(next);
    });
    return [cell, ...rest];
  }

  /** An unfinished round counts for the moves it reached, since the best one goes first. */
  #deepen(ranked: readonly RankedMove[], depth: number, margin: number): RankedMove[] {
    const fresh: RankedMove[] = [];
    let best = -Infinity;
    for (const { cell } of ranked) {
      if (fresh.length >= ROOT_WIDTH && best > -WIN) break;
      const floor = best - margin;
      const value = -this.board.after(cell, () => this.#alphaBeta(depth - 1, -Infinity, -floor));
      if (this.budget.isSpent) break;
      fresh.push({ cell, value, depth });
      best = Math.max(best, value);
    }
    const holding = fresh.filter(({ value }) => value > -WIN);
    const ceiling = Math.min(...holding.map(({ value }) => value));
    const stale = ranked.slice(fresh.length)
      .map((move) => ({ ...move, value: Math.min(move.value, ceiling) }));
    return byValue([...fresh, ...stale]);
  }

  #alphaBeta(depth: number, alpha: number, beta: number): number {
    const { board } = this;
    const decided = this.#decided();
    if (decided !== undefined) return decided;
    if (this.budget.spend()) return 0;
    const threat = board.threatOf(board.toMove ^ 1);
    if (threat !== NO_CELL) {
      return -board.after(threat, () => this.#alphaBeta(depth, -beta, -alpha));
    }
    if (this.fours?.attack(FOURS_IN_TREE)) {
      return WIN + Math.max(0, board.empties - 2 * FOURS_IN_TREE);
    }
    const cells = depth > 0 ? this.#orderedMoves() : [];
    if (cells.length === 0) return this.#evaluate();
    let best = -Infinity;
    let bestCell = NO_CELL;
    for (const cell of cells) {
      board.play(cell);
      const value = -this.#alphaBeta(depth - 1, -beta, -Math.max(alpha, best));
      board.undo(cell);
      if (value > best) [best, bestCell] = [value, cell];
      if (best >= beta) break;
    }
    if (!this.budget.isSpent) this.#bestMoves.set(bestCell + 1);
    return best;
  }

  #orderedMoves(): number[] {
    const reach = this.board.connect - 1;
    const cells = this.board.candidates(reach, reach, WIDTH);
    const known = cells.indexOf(this.#bestMoves.get() - 1);
    if (known > 0) cells.unshift(...cells.splice(known, 1));
    return cells;
  }

  /** The value once forced blocks are played out. It needs no budget, so every move gets one. */
  #settle(): number {
    const { board } = this;
    const decided = this.#decided();
    if (decided !== undefined) return decided;
    const threat = board.threatOf(board.toMove ^ 1);
    return threat === NO_CELL ? this.#evaluate() : -board.after(threat, () => this.#settle());
  }

  /** The value of a game that is over, or will be within two moves whatever is played. */
  #decided(): number | undefined {
    const { board } = this;
    const { toMove, empties } = board;
    if (board.hasWon(toMove ^ 1)) return -(WIN + empties);
    if (board.open[toMove][board.connect - 1] > 0) return WIN + empties - 1;
    if (board.threatOf(toMove ^ 1) === DOUBLE_THREAT) return -(WIN + empties - 2);
    return empties === 0 ? 0 : undefined;
  }

  #evaluate(): number {
    const { open, toMove, connect } = this.board;
    let value = 0;
    for (let stones = 1; stones < connect; stones++) {
      value += WINDOW_WORTH[stones] * (open[toMove][stones] * TEMPO - open[toMove ^ 1][stones]);
    }
    return value;
  }
}

function byValue(moves: RankedMove[]): RankedMove[] {
  return moves.sort((first, second) => second.value - first.value);
}
