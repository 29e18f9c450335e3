import { message, type Words } from "../../words/message.ts";
import type { ContestEvent } from "../../games/contest/terms.ts";
import type { Seat } from "../../games/game.ts";
import { inEnglish } from "../../words/say.ts";
import { OUT_OF_TIME, RESIGNATION } from "../../games/contest/forfeit.ts";

export const FORFEIT_REASONS = [
  "crash",
  "timeout",
  "endless output",
  "illegal move",
  "protocol error",
  RESIGNATION,
  OUT_OF_TIME,
] as const;
export type ForfeitReason = typeof FORFEIT_REASONS[number];

/** Something a player did that loses it the game. `words` tell a player what. */
export class Forfeit extends Error {
  override readonly name = "Forfeit";
  /** The last line that an outside program was sent. */
  request?: string;
  /** The last lines that it wrote to standard error. */
  stderr?: string[];

  constructor(readonly reason: ForfeitReason, readonly words: Words) {
    // Logs and replies hold the English, as it follows the name of the program.
    super(inEnglish(words).replace(/^It (.*)\.$/s, "$1"));
  }
}

/** What a contest is told of a player's failure. Any error but a `Forfeit` is thrown on. */
export function forfeitEvent(seat: Seat, error: unknown): ContestEvent<never> {
  if (!(error instanceof Forfeit)) throw error;
  const { reason, message: detail, request, stderr } = error;
  return { kind: "forfeit", forfeit: { seat, reason, detail, request, stderr } };
}

export function outOfTime(msLeft: number): Forfeit {
  return new Forfeit(OUT_OF_TIME, message("stopped.outOfTime", { ms: Math.round(msLeft) }));
}
