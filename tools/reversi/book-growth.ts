/** Grows an opening book, always by the positions that a game is likeliest to reach next. */
import { type Book, type BookMove, formatBook } from "../../ai/reversi/book.ts";
import { deepen } from "../../ai/reversi/deepening.ts";
import type { Kernel } from "../../ai/reversi/kernel.ts";
import { DISC } from "../../ai/reversi/kernel/layout.ts";
import { emptyCount, PASS, reversi, type ReversiState } from "../../games/reversi/rules.ts";
import { shapeOf } from "../../games/reversi/symmetry.ts";

interface Entry {
  readonly state: ReversiState;
  /** The key of the position after each legal move. */
  readonly children: ReadonlyMap<number, string>;
  /** The best move to a position outside the book, by search. */
  exit?: BookMove;
  /** The exit and the moves within the book, best first. */
  moves: BookMove[];
}

/** Two models of a player, strong and casual: a move this many discs worse is e times rarer. */
const TEMPERATURES = [0.75, 2.5];
/** The share of games taken to reach each given line, whatever its moves are worth. */
const LINE_SHARE = 0.002;
const TABLE_BITS = 16;

function stateAt(key: string): ReversiState {
  return reversi.start({ variant: "classic", position: key });
}

/** Games that end or pass in the opening need no book. */
function isBookable(key: string): boolean {
  const [action = PASS] = reversi.actions(stateAt(key));
  return action !== PASS;
}

export class BookGrowth {
  readonly #entries = new Map<string, Entry>();
  /** Where the modelled games begin, and what share of them. */
  readonly #sources = new Map<string, number>();

  /** `lines` are transcripts, which the book will hold whole. */
  constructor(readonly kernel: Kernel, readonly depth: number, lines: string[], earlier?: Book) {
    for (const key of earlier?.positions ?? []) {
      const entry = this.#add(key);
      entry.exit = earlier!.movesOf(entry.state).find(({ isExit }) => isExit);
    }
    for (const line of ["", ...lines]) {
      let state = reversi.start({ variant: "classic" });
      for (const move of line.match(/../g) ?? []) {
        this.#add(shapeOf(state));
        state = reversi.play(state, reversi.parseAction(state, move)!);
      }
      this.#add(shapeOf(state));
      this.#sources.set(shapeOf(state), line ? LINE_SHARE : 1);
    }
    this.#settle();
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Adds up to `count` positions. */
  grow(count: number): void {
    const outside = [...this.#chancesOfReaching()]
      .filter(([key]) => !this.#entries.has(key))
      .sort((a, b) => b[1] - a[1]);
    const goal = this.size + count;
    for (const [key] of outside) if (this.size < goal && isBookable(key)) this.#add(key);
    this.#settle();
  }

  format(): string {
    return formatBook(
      this.depth,
      this.#inOrderOfPlay().map(([, { state, moves }]) => [state, moves]),
    );
  }

  #add(key: string): Entry {
    if (!this.#entries.has(key)) {
      const state = stateAt(key);
      const children = new Map(
        reversi.actions(state).map((action) => [action, shapeOf(reversi.play(state, action))]),
      );
      this.#entries.set(key, { state, children, moves: [] });
    }
    return this.#entries.get(key)!;
  }

  #inOrderOfPlay(): [string, Entry][] {
    return [...this.#entries].map(([key, entry]) => ({ key, entry, left: emptyCount(entry.state) }))
      .sort((a, b) => b.left - a.left || (a.key < b.key ? -1 : 1))
      .map(({ key, entry }) => [key, entry]);
  }

  /** Finds the exits that are missing, and backs scores up by negamax. */
  #settle(): void {
    for (const [, entry] of this.#inOrderOfPlay().reverse()) {
      const moves: BookMove[] = [];
      const outward: number[] = [];
      for (const [action, key] of entry.children) {
        const child = this.#entries.get(key);
        if (child) moves.push({ action, score: 0 - child.moves[0].score, isExit: false });
        else outward.push(action);
      }
      if (!entry.exit || !outward.includes(entry.exit.action)) {
        entry.exit = outward.length > 0 ? this.#searchExit(entry.state, outward) : undefined;
      }
      entry.moves = moves.concat(entry.exit ?? []).sort((a, b) => b.score - a.score);
    }
  }

  /** Every search ends with the same side to move, so that all scores compare. */
  #searchExit(state: ReversiState, actions: number[]): BookMove {
    this.kernel.open(TABLE_BITS);
    const candidates = actions.map((action) => ({ action, appeal: 0 }));
    const depth = this.depth + (emptyCount(state) + this.depth) % 2;
    const { best } = deepen(this.kernel, { state, candidates, depth }, () => false);
    return { action: best.action, score: best.score, isExit: true };
  }

  #chancesOfReaching(): Map<string, number> {
    const entries = this.#inOrderOfPlay();
    const total = new Map<string, number>();
    const credit = (chances: Map<string, number>, key: string, chance: number): void => {
      chances.set(key, (chances.get(key) ?? 0) + chance);
    };
    for (const temperature of TEMPERATURES) {
      const chances = new Map(this.#sources);
      for (const [key, { moves, children }] of entries) {
        const odds = moves.map(({ score }) => Math.exp(score / DISC / temperature));
        const scale = (chances.get(key) ?? 0) / odds.reduce((sum, odd) => sum + odd);
        moves.forEach(({ action }, at) => credit(chances, children.get(action)!, odds[at] * scale));
      }
      chances.forEach((chance, key) => credit(total, key, chance));
    }
    return total;
  }
}
