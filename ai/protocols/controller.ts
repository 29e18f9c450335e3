import type { Game, Seat, Setup } from "../../games/game.ts";
import { normalize } from "../../games/text.ts";
import { PASS_WORD } from "../../games/transcript.ts";

/** An outside bot's place in one game. */
export interface Seating {
  readonly game: Game;
  readonly setup: Setup;
  readonly seat: Seat;
  /** For the bot's own random choices. It tells nothing about the deals. */
  readonly seed: number;
  /** The moves of a two-player game so far, passes included. The referee appends to it. */
  readonly moves: readonly string[];
}

/** The arena's side of a protocol, for the life of one process. */
export interface Controller {
  /** Starts a game, and waits until the program is ready for it. */
  begin(seating: Seating): Promise<void>;
  /** Passes on the moves that the program has not seen, and returns its own. */
  move(seating: Seating, state: unknown): Promise<string>;
  /** The line, if any, that asks the program to leave. */
  readonly farewell?: string;
}

/** A move as Parlor spells it, from "F5", "F5/1.20/0.3", "f5 1.20 0.3" or "PA". */
export function parseEngineMove(text: string): string {
  const [move] = normalize(text).trim().split(/[\s/]/);
  return move === "pa" ? PASS_WORD : move;
}
