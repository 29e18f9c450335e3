/** What the line under a game in play says. */
import { isSolo, otherSeat } from "../../games/game.ts";
import type { Result } from "../../games/saved-game.ts";
import { scoresOf } from "../../games/scores.ts";
import { variantOf } from "../../games/setup.ts";
import { count, grouped } from "../../games/text.ts";
import { clockTime } from "../format.ts";
import type { Board } from "../session/board.ts";
import type { Session } from "../session/session.ts";

export function turnText(session: Session, board: Board): string {
  const mover = session.moverOn(board);
  const seat = board.seatToMove;
  if (!mover || seat === undefined) return "";
  const { game, view } = board.entry;
  if (view.realTime || session.plan.players.length === 1) return "";
  const who = isSolo(game) ? mover.name : `${mover.name} (${game.seats[seat]})`;
  const pass = board.justPassed ? `${game.seats[otherSeat(seat)]} has no move and passes. ` : "";
  return pass + (mover.bot === null ? `${who} to move` : `${who} is thinking`);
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
