/** The few words that tell one stored game from the next. */
import type { GameSummary } from "../../profile/game-summary.ts";
import { shownNames } from "../../../games/record.ts";
import type { Result } from "../../../games/contest/result.ts";
import { describeSetup, isRankedByTime } from "../../../games/setup.ts";
import { marginFigures } from "../../play/margin.ts";
import type { Entry } from "../../../render/view.ts";
import { meetingWithBot } from "../../profile/people.ts";
import { dateText, say, worded } from "../../../words/say.ts";
import { clockTime } from "../../../words/times.ts";
import { shownVariant } from "../../../words/names.ts";
import { capitalised } from "../../../words/text.ts";
import { clipped } from "../../../render/draw/text.ts";
import type { Words } from "../../../words/message.ts";

/** What a row gives one of two names, so that the other and the result stay in sight. */
const NAME_COLUMNS = 9;
const DAY = { day: "numeric", month: "short" } as const;

interface ResultText {
  readonly text: string;
  /** Whether the person beat the computer or lost to it. */
  readonly tone?: "good" | "bad";
}

/** "Reversi", "Tetris sprint", "Tic-tac-toe 15x15", "Lines classic daily". */
export function gameText({ game }: Entry, { variant, size, daily }: GameSummary): string {
  const name = [
    worded(game.title),
    game.variants.length > 1 && worded(shownVariant(variant)),
    size && `${size.width}x${size.height}`,
  ].filter(Boolean).join(" ");
  return daily ? say("savedGames.daily", { name }) : name;
}

/** "Ann", "Ann v Ben", "White v Medium". */
export function playersText({ game }: Entry, saved: GameSummary): string {
  const person = meetingWithBot(saved)?.seat;
  if (person === undefined) {
    const names = shownNames(saved);
    const players = namesText(names.length > 1 ? names.map(shortened) : names);
    return saved.speed
      ? say("savedGames.atSpeed", { players, speed: String(saved.speed) })
      : players;
  }
  const bot = capitalised(worded(shownNames(saved)[1 - person]));
  return game.solo
    ? say("savedGames.against", { bot })
    : say("savedGames.versus", { first: game.seats[person], second: bot });
}

/** "today 14:05", "3 Mar 14:05" this year, and "3 Mar 2025" before that. */
export function whenText(date: Date, now: Date): string {
  if (date.getFullYear() !== now.getFullYear()) return dateText(date, { ...DAY, year: "numeric" });
  const time = [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, "0"))
    .join(":");
  const isToday = date.getMonth() === now.getMonth() && date.getDate() === now.getDate();
  return isToday
    ? say("calendar.today", { time })
    : say("calendar.dayAndTime", { day: dateText(date, DAY), time });
}

/** The result, or how far the game has come. */
export function resultText(entry: Entry, saved: GameSummary): ResultText {
  const { result } = saved;
  if (saved.untold) return { text: say("savedGames.untold") };
  if (!result) return { text: say("savedGames.moves", { count: saved.moveCount }) };
  if (result.scores.length > 1) return contestText(entry, saved, result);
  if (!isRankedByTime(entry.game, saved)) {
    return { text: say("game.points", { count: result.scores[0] }) };
  }
  return {
    text: result.reachedGoal ? clockTime(saved.elapsedMs, true) : say("savedGames.notFinished"),
  };
}

/** All of it in one line. */
export function sentenceOf(saved: GameSummary): string {
  const { result, moveCount, assisted } = saved;
  if (saved.untold) return say("savedGames.untoldNote");
  const names = shownNames(saved);
  const outcome = !result
    ? say("savedGames.moves", { count: moveCount })
    : names.length === 1
    ? say("savedGames.score", { score: result.scores[0] })
    : result.winner === null
    ? say("savedGames.drawn")
    : say("savedGames.winner", { name: names[result.winner] });
  const values = { players: namesText(names), setup: describeSetup(saved), outcome };
  return say(assisted ? "savedGames.assistedSummary" : "savedGames.summary", values);
}

function shortened(name: Words): string {
  return clipped(worded(name), NAME_COLUMNS);
}

function namesText([first, second]: readonly Words[]): string {
  return second === undefined ? worded(first) : say("savedGames.versus", { first, second });
}

function contestText(entry: Entry, saved: GameSummary, result: Result): ResultText {
  const { winner } = result;
  const person = meetingWithBot(saved)?.seat;
  const figures = marginFigures(entry, result, person);
  const scoresMislead = saved.forfeit || entry.game.solo !== undefined && saved.handicap;
  const margin = scoresMislead ? undefined : figures?.join("-");
  if (winner === null) {
    return { text: margin ? say("savedGames.drawAt", { margin }) : say("savedGames.draw") };
  }
  if (person === undefined) {
    const name = shortened(shownNames(saved)[winner]);
    return {
      text: margin
        ? say("savedGames.winnerBy", { name, margin })
        : say("savedGames.winner", { name }),
    };
  }
  return winner === person
    ? { text: margin ? say("savedGames.wonBy", { margin }) : say("savedGames.won"), tone: "good" }
    : { text: margin ? say("savedGames.lostBy", { margin }) : say("savedGames.lost"), tone: "bad" };
}
