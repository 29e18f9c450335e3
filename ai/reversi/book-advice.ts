/** What the shipped book says of a position. */
import type { Random } from "../../games/random.ts";
import type { ReversiState } from "../../games/reversi/rules.ts";
import type { ScoredMove } from "../bot.ts";
import { Book } from "./book.ts";
import { DISC } from "./kernel/layout.ts";
import { bookText } from "./learned.ts";

export interface Advice {
  /** Those that stay in the book, best first. The others are better left to a fresh search. */
  readonly moves: readonly ScoredMove<number>[];
  /** How many of them are as good as any move that leaves the book. */
  readonly leaders: number;
}

export const NO_ADVICE: Advice = { moves: [], leaders: 0 };

/** In discs: the most that a move may lose, and the loss at which it is played e times less often. */
const NEAR_EQUAL = 1;
const TEMPERATURE = 0.5;

let book: Book | undefined;

export function readyBook(): Book {
  return book ??= new Book(bookText);
}

export function adviceOf(state: ReversiState): Advice {
  const book = readyBook();
  const listed = book.movesOf(state);
  const floor = listed.find(({ isExit }) => isExit)?.score ?? -Infinity;
  const inside = listed.filter(({ isExit }) => !isExit);
  const moves = inside.map(({ action, score }) => {
    const line = book.lineOf(state, action);
    return { action, score: score / DISC, exact: false, depth: book.depth, line, book: true };
  });
  return { moves, leaders: inside.filter(({ score }) => score >= floor).length };
}

/** One of the book's near-equal moves, unless the best move leaves the book. */
export function bookChoice(state: ReversiState, random: Random): ScoredMove<number> | undefined {
  const { moves, leaders } = adviceOf(state);
  if (leaders === 0) return undefined;
  const near = moves.filter(({ score }) => score >= moves[0].score - NEAR_EQUAL);
  for (;;) {
    const move = random.pick(near);
    if (random.fraction() < Math.exp((move.score - moves[0].score) / TEMPERATURE)) return move;
  }
}
