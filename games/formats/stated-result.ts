/** A result as other programs' files state it. */
import type { Contest, Past } from "../contest.ts";
import { ADJUDICATION, FORFEITED, OUT_OF_TIME, RESIGNATION } from "../contest/forfeit.ts";
import { listedScores, winnerOf } from "../game.ts";
import type { LeaveOut } from "./left-out.ts";

export interface StatedResult {
  /** Null for a draw. */
  readonly winner: number | null;
  /** A forfeit's reason. There is none where the file says only who won, or the moves show it. */
  readonly reason?: string;
  /** How far ahead the winner is. */
  readonly margin?: number;
}

const SGF_REASONS: Readonly<Record<string, string>> = {
  R: RESIGNATION,
  T: OUT_OF_TIME,
  F: FORFEITED,
};
const SGF_WIN = /^([BW])(?:LACK|HITE)?\s*(?:\+|$)\s*(?:(\d{1,6}(?:[.,]\d+)?)|([RTF]))?/;
const DRAW = /^(?:0|d|draw|jigo|1\/2\s*-\s*1\/2|½\s*-\s*½)$/i;
const SCORES = /^(\d{1,3})\s*[-–:]\s*(\d{1,3})$/;

/** From the first seat's lead, which may be negative. */
export function wonBy(lead: number, reason?: string): StatedResult {
  if (lead === 0) return { winner: null };
  return { winner: lead > 0 ? 0 : 1, reason, margin: Math.abs(lead) };
}

/** Reads "B+R", "W+12", "Draw" or, with Black's score first, "34-30". Anything else is unknown. */
export function parseResult(given = ""): StatedResult | undefined {
  const text = given.trim().toUpperCase();
  if (DRAW.test(text)) return { winner: null };
  const [, side, lead, letter] = SGF_WIN.exec(text) ?? [];
  if (side) {
    const margin = parseFloat(lead?.replace(",", ".")) || undefined;
    return { winner: side === "B" ? 0 : 1, reason: SGF_REASONS[letter], margin };
  }
  const [, black = 0, white = 0] = SCORES.exec(text)?.map(Number) ?? [];
  if (black + white === 0) return undefined;
  // "1-0" counts the game, and not its discs.
  return black + white === 1 ? { winner: white } : wonBy(black - white);
}

/** As SGF's RE has it. */
export function formatSgfResult(result: StatedResult | undefined): string {
  if (!result) return "?";
  const { winner, reason, margin = "" } = result;
  if (winner === null) return "0";
  const letter = Object.keys(SGF_REASONS).find((each) => SGF_REASONS[each] === reason);
  return `${"BW"[winner]}+${letter ?? margin}`;
}

/** How a contest is told of a stated result. Where the moves end the game, only a forfeit counts. */
export function pastOf(result: StatedResult | undefined, isPlayedOut: boolean): Past {
  if (!result || isPlayedOut && !result.reason) return {};
  const { winner, reason = ADJUDICATION, margin } = result;
  if (winner === null) return { isDrawAgreed: !isPlayedOut };
  return { forfeits: [{ seat: 1 - winner, reason, detail: "", ...margin && { margin } }] };
}

/** What to state of a game of two on one board. Undefined if it is unfinished, or was capped. */
export function statedResultOf(contest: Contest, leaveOut?: LeaveOut): StatedResult | undefined {
  const { game, boards: [board], forfeits: [forfeit], isDrawAgreed, isCapped } = contest;
  if (isCapped) leaveOut?.("result");
  if (isDrawAgreed) return { winner: null, reason: ADJUDICATION };
  if (forfeit) {
    const isNamed = [RESIGNATION, OUT_OF_TIME, ADJUDICATION].includes(forfeit.reason);
    const reason = isNamed ? forfeit.reason : FORFEITED;
    return { winner: 1 - forfeit.seat, reason, margin: forfeit.margin };
  }
  const scores = listedScores(game, board.state);
  return scores ? { winner: winnerOf(scores), margin: Math.abs(scores[0] - scores[1]) } : undefined;
}
