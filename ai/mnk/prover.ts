import { type Board, DOUBLE_THREAT, NO_CELL } from "./board.ts";
import type { Budget } from "./budget.ts";
import { Table } from "./table.ts";

/** A proven value for the side to move. */
export interface Verdict {
  readonly score: 1 | 0 | -1;
  /** How many stones the winner still needs to place, against the longest defence. */
  readonly moves: number;
}

/** With "fours", the attacker plays only moves that threaten to win at once. */
export type Attacks = "all" | "fours";

/** Wins up to this length are tried one by one, before the question whether there is any. */
const SHORT_WIN = 7;
/** A table entry is two move counts: too few for the attacker in the low byte, enough above it. */
const BYTE = 8;
const LOW_BYTE = 0xff;

/**
 * Alpha-beta on a yes-or-no question: can the attacker force a win with so many more stones?
 * A yes is always proven. A no means nothing once the budget is spent.
 */
export class Prover {
  readonly #table: Table;

  constructor(readonly board: Board, readonly budget: Budget, readonly attacks: Attacks) {
    this.#table = new Table(board, budget.maxNodes);
  }

  /** Undefined if the budget runs out first, or if fours alone decide nothing. */
  verdict(): Verdict | undefined {
    const { board, budget } = this;
    if (board.isOver) return { score: board.hasWon(board.toMove ^ 1) ? -1 : 0, moves: 0 };
    const most = this.#mostMoves();
    for (let moves = 1; moves <= Math.min(SHORT_WIN, most); moves++) {
      if (this.attack(moves)) return { score: 1, moves };
      if (this.defend(moves)) return { score: -1, moves };
    }
    const score = this.attack(most) ? 1 : this.defend(most) ? -1 : 0;
    if (score === 0) {
      return budget.isSpent || this.attacks === "fours" ? undefined : { score, moves: 0 };
    }
    const moves = budget.share(1 / 2, () => {
      let fewest = Math.min(SHORT_WIN + 1, most);
      while (fewest < most && !(score === 1 ? this.attack(fewest) : this.defend(fewest))) fewest++;
      return fewest;
    });
    return { score, moves };
  }

  /** The first of `cells` that wins as fast, holds the draw or resists as long as the verdict says. */
  moveFor({ score, moves }: Verdict, cells: readonly number[]): number | undefined {
    const { board, budget } = this;
    const mover = board.toMove;
    const keepsVerdict = (): boolean => {
      if (score === 1) return board.hasWon(mover) || (moves > 1 && this.defend(moves - 1));
      if (score === -1 && moves === 1) return true;
      return !this.attack(score === 0 ? this.#mostMoves() : moves - 1) && !budget.isSpent;
    };
    return cells.find((cell) => board.after(cell, keepsVerdict));
  }

  /** Best play from here, for as long as it can be proven. */
  line(): number[] {
    const { board } = this;
    const verdict = board.isOver ? undefined : this.verdict();
    const cell = verdict && this.moveFor(verdict, board.allMoves());
    return cell === undefined ? [] : [cell, ...board.after(cell, () => this.line())];
  }

  /** Can the side to move win with at most `moves` stones? */
  attack(moves: number): boolean {
    const { board } = this;
    const attacker = board.toMove;
    if (board.open[attacker][board.connect - 1] > 0) return true;
    moves = Math.min(moves, this.#mostMoves());
    if (moves < 2 || this.#potential(attacker, moves) < 1 / 2) return false;
    const entry = this.#table.get();
    const [tooFew, enough] = [entry & LOW_BYTE, entry >> BYTE];
    if (moves <= tooFew) return false;
    if (enough !== 0 && moves >= enough) return true;
    const wins = this.#tryAttacks(moves);
    if (wins) this.#table.set(moves << BYTE | tooFew);
    else if (!this.budget.isSpent) this.#table.set(enough << BYTE | moves);
    return wins;
  }

  /** Does every move lose to at most `moves` stones of the other side? */
  defend(moves: number): boolean {
    const { board } = this;
    const attacker = board.toMove ^ 1;
    if (this.budget.spend() || board.open[board.toMove][board.connect - 1] > 0) return false;
    const threat = board.threatOf(attacker);
    if (threat === DOUBLE_THREAT) return true;
    if (threat === NO_CELL && this.attacks === "fours") return false;
    if (moves < 2 || this.#potential(attacker, moves) < 1) return false;
    for (const cell of threat === NO_CELL ? board.candidates(moves, moves) : [threat]) {
      board.play(cell);
      const isLost = this.attack(moves);
      board.undo(cell);
      if (!isLost) return false;
    }
    return true;
  }

  #tryAttacks(moves: number): boolean {
    const { board } = this;
    if (this.budget.spend()) return false;
    const threat = board.threatOf(board.toMove ^ 1);
    if (threat === DOUBLE_THREAT) return false;
    for (const cell of threat === NO_CELL ? this.#attackingMoves(moves) : [threat]) {
      board.play(cell);
      const wins = this.defend(moves - 1);
      board.undo(cell);
      if (wins) return true;
    }
    return false;
  }

  /** A cell in no window that either side can fill in time is no better than any other. */
  #attackingMoves(moves: number): number[] {
    const { board } = this;
    if (this.attacks === "all" && moves > 2) return board.candidates(moves, moves - 1);
    return board.open[board.toMove][board.connect - 2] > 0 ? board.candidates(2, 0) : [];
  }

  #mostMoves(): number {
    return (this.board.empties + 1) >> 1;
  }

  /**
   * The Erdős-Selfridge sum over the windows that `moves` stones can fill. A defender who is to
   * move can keep a sum below 1 from ever reaching it, and one move at most doubles it.
   */
  #potential(side: number, moves: number): number {
    const { connect, open } = this.board;
    let sum = 0;
    for (let stones = Math.max(0, connect - moves); stones < connect; stones++) {
      sum += open[side][stones] / (1 << (connect - stones));
    }
    return sum;
  }
}
