/** A game's result in words, spoken to the player if there is just one. */
import { type Result, withHeadStart } from "../../../games/contest/result.ts";
import { otherSeat, type Seat } from "../../../games/game.ts";
import { isRankedByTime } from "../../../games/setup.ts";
import { message, type Words } from "../../../words/message.ts";
import { clockTime } from "../../../words/times.ts";
import { marginFigures } from "../margin.ts";
import type { Card } from "../model.ts";
import type { PlayTable } from "../session/table.ts";
import { RESIGNATION } from "../../../games/contest/forfeit.ts";

type Announcement = Omit<Card, "choices">;

const HEADLINES = {
  youWin: {
    plain: "result.youWin",
    score: "result.youWinBy",
    resignation: "result.youWinByResignation",
    time: "result.youWinOnTime",
  },
  youLose: {
    plain: "result.youLose",
    score: "result.youLoseBy",
    resignation: "result.youLoseByResignation",
    time: "result.youLoseOnTime",
  },
  underYouWin: {
    plain: "result.against",
    score: "result.againstBy",
    resignation: "result.theyResigned",
    time: "result.theirTimeRanOut",
  },
  underWinner: {
    plain: "result.who",
    score: "result.whoBy",
    resignation: "result.whoByResignation",
    time: "result.whoOnTime",
  },
  wins: {
    plain: "result.wins",
    score: "result.winsBy",
    resignation: "result.winsByResignation",
    time: "result.winsOnTime",
  },
} as const;

function soloAnnouncement(
  { contest }: PlayTable,
  { scores: [score], reachedGoal }: Result,
): Announcement {
  const { game, terms, boards, elapsedMs } = contest;
  const count = game.solo!.tally(boards[0].state).moves;
  const scoreId = game.live ? "result.scoreInPieces" : "result.scoreInMoves";
  const plain = (headline: Words, detail: Words): Announcement => (
    { tone: "plain", headline, details: [detail] }
  );
  const ending = message(reachedGoal ? "result.finished" : "result.gameOver");
  if (!isRankedByTime(game, terms.setup)) {
    return plain(ending, message(scoreId, { score, count }));
  }
  if (!reachedGoal) return plain(ending, message("result.notFinished", { count }));
  const time = clockTime(elapsedMs, true);
  return plain(message("result.finishedIn", { time }), message("result.took", { count }));
}

function duelAnnouncement(table: PlayTable, result: Result): Announcement {
  const { entry, entry: { game }, contest: { terms, forfeits: [forfeit] }, keyboardSeats } = table;
  const winner = result.winner as Seat | null;
  const you = keyboardSeats.length === 1 ? keyboardSeats[0] : undefined;
  const scores = game.solo ? withHeadStart(result.scores, terms.handicap) : result.scores;
  const figures = marginFigures(entry, { scores, winner }, you);
  const [first, second] = figures ?? ["", ""];
  if (table.contest.isDrawAgreed) {
    return { tone: "plain", headline: message("result.drawAgreed"), details: [] };
  }
  if (winner === null) {
    const headline = figures ? message("result.drawBy", { first, second }) : message("result.draw");
    return { tone: "plain", headline, details: [] };
  }
  const name = table.nameOf(winner);
  const who = game.solo ? name : message("play.nameAndSide", { name, side: game.seats[winner] });
  const kind = you === undefined ? "wins" : you === winner ? "youWin" : "youLose";
  const byForfeit = forfeit?.reason === RESIGNATION ? "resignation" : "time";
  const way = forfeit ? byForfeit : figures ? "score" : "plain";
  const opponent = table.nameOf(otherSeat(you ?? winner));
  const said = (form: keyof typeof HEADLINES): Words =>
    message(HEADLINES[form][way], { who, opponent, first, second });
  const headline = said(kind);
  if (kind === "youLose") return { tone: "bad", headline, details: [] };
  const won = { tone: "good", headline, details: [] } as const;
  if (kind === "youWin") {
    return { ...won, cheer: message("result.cheer"), underCheer: said("underYouWin") };
  }
  if (table.isWatched) return won;
  return { ...won, cheer: message("result.winner"), underCheer: said("underWinner") };
}

export function announcementOf(table: PlayTable): Announcement {
  return (table.seats.length === 1 ? soloAnnouncement : duelAnnouncement)(
    table,
    table.contest.result!,
  );
}
