/** What is said under and across a game in play. */
import { isSolo, otherSeat } from "../../games/game.ts";
import type { Result } from "../../games/saved-game.ts";
import { scoresOf } from "../../games/scores.ts";
import { variantOf } from "../../games/setup.ts";
import { count, grouped } from "../../games/text.ts";
import { clockTime } from "../format.ts";
import type { Board } from "../session/board.ts";
import { isWatched } from "../session/plan.ts";
import type { Session } from "../session/session.ts";

/** A person's own pass is still told after the computer has moved again. */
export function passText(session: Session, board: Board): string {
  const seat = board.seatToMove;
  if (seat === undefined) return "";
  const { seats } = board.entry.game;
  if (board.passedAgo(1)) return `${seats[otherSeat(seat)]} has no move and passes. `;
  const isAgainstBot = session.moverOn(board)?.bot === null &&
    session.plan.players.some(({ bot }) => bot !== null);
  return isAgainstBot && board.passedAgo(2) ? `${seats[seat]} had no move and passed. ` : "";
}

/** Only a game against the clock is written over: the others' last positions are worth a look. */
export function bannerText(
  { plan, result, boards }: Session,
  board: Board,
  isPaused: boolean,
): string | undefined {
  if (!plan.entry.view.realTime) return undefined;
  if (!result) return isPaused && !isWatched(plan) ? "Paused" : undefined;
  if (boards.length === 1) return result.reachedGoal ? "Finished" : "Game over";
  return result.winner === boards.indexOf(board) ? "Winner" : undefined;
}

export function turnText(session: Session, board: Board): string {
  const mover = session.moverOn(board);
  const seat = board.seatToMove;
  if (!mover || seat === undefined) return "";
  const { game, view } = board.entry;
  if (view.realTime || session.plan.players.length === 1) return "";
  const who = isSolo(game) ? mover.name : `${mover.name} (${game.seats[seat]})`;
  return mover.bot === null ? `${who} to move` : `${who} is thinking`;
}

function placeText(session: Session): string {
  const { highScores } = scoresOf(session.plan.entry.game, session.store.finished(), []);
  const places = highScores.map(({ entries }) => entries.findIndex(({ id }) => id === session.id));
  const place = places.find((index) => index >= 0);
  if (place === undefined) return "";
  return place === 0 ? " A new high score!" : ` Number ${place + 1} in the high scores.`;
}

function soloText(
  { plan: { entry, setup }, boards, elapsedMs }: Session,
  { scores, reachedGoal }: Result,
): string {
  if (reachedGoal && variantOf(entry.game, setup.variant).rankedByTime) {
    return `Finished in ${clockTime(elapsedMs, true)}.`;
  }
  const moves = entry.game.tally?.(boards[0].state).moves ?? 0;
  return `${reachedGoal ? "Finished" : "Game over"}: score ${grouped(scores[0])} in ${
    count(moves, "move")
  }.`;
}

function contestText(
  { plan: { entry: { game, view }, players } }: Session,
  { scores, winner }: Result,
): string {
  const ordered = winner === 1 ? scores.toReversed() : scores;
  const isDecidedByScore = view.seatScore !== undefined || (isSolo(game) && !view.realTime);
  const margin = isDecidedByScore ? ` ${ordered.map(grouped).join(" to ")}` : "";
  if (winner === null) return margin ? `A draw,${margin}.` : "A draw.";
  return `${players[winner].name}${isSolo(game) ? "" : ` (${game.seats[winner]})`} wins${margin}.`;
}

export function resultText(session: Session, result: Result): string {
  const text = result.scores.length === 1
    ? soloText(session, result)
    : contestText(session, result);
  return text + (isSolo(session.plan.entry.game) ? placeText(session) : "");
}
