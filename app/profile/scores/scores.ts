/** High scores and records against the computer, derived from the finished games themselves. */
import type { Game, Setup } from "../../../games/game.ts";
import { type FinishedGame, finishedGamesOf, type GameFacts } from "../game-summary.ts";
import { meetingWithBot, peopleIn } from "../people.ts";
import { isRating } from "../../../ai/players/bot-spec.ts";
import { contestantsOf } from "../../../games/record.ts";
import { describeSetup, isPractice, isRankedByTime } from "../../../games/setup.ts";
import { inEnglish } from "../../../words/say.ts";
import { message, type Words } from "../../../words/message.ts";
import { publicLabel } from "../../../ai/protocols/outside-spec.ts";

const HIGH_SCORE_COUNT = 10;

export interface HighScore {
  readonly id: string;
  readonly name: string;
  readonly score: number;
  readonly ms: number;
  readonly date: string;
  readonly assisted: boolean;
}

export interface HighScoreTable {
  /** The variant with its size, and the day of a daily game. */
  readonly variant: string;
  /** The same for a player to read. */
  readonly title: Words;
  readonly rankedByTime: boolean;
  /** Best first. */
  readonly entries: readonly HighScore[];
}

/** A person's results against one bot. */
export interface LevelRecord {
  readonly variant: string;
  /** The same for a player to read. */
  readonly title: Words;
  readonly bot: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** How many of the wins used undo, advice or a handicap. */
  readonly assistedWins: number;
}

/** Where a finished game stands among all of its setup. */
export interface Placing {
  /** From 1. Those up to `HIGH_SCORE_COUNT` are in the table. */
  readonly place: number;
  readonly among: number;
  readonly entry: HighScore;
  readonly rankedByTime: boolean;
  /** The record that it broke. The first game in a table breaks none. */
  readonly beaten?: HighScore;
  /** The record that still stands. */
  readonly leader?: HighScore;
}

function groups(
  games: readonly FinishedGame[],
  keyOf: (game: FinishedGame) => string,
): FinishedGame[][] {
  return [...Map.groupBy(games, keyOf).values()];
}

/** A board on which nothing was cleared has no score, whatever its dropped pieces earned. */
function peoplesScores(game: FinishedGame): HighScore[] {
  const { id, result, cleared, elapsedMs: ms, date, assisted } = game;
  return contestantsOf(game).flatMap(({ kind, name }, index) =>
    kind === "person" && cleared?.[index] !== 0
      ? [{ id, name, score: result.scores[index], ms, date, assisted }]
      : []
  );
}

/** Not a game that was played on from a replay, nor one whose one time two people share. */
function hasTrueTime(game: FinishedGame): boolean {
  return game.result.reachedGoal && !game.assisted && peopleIn(game).length === 1;
}

/** Best first. Of two that are equal, the earlier stays ahead. */
function ranking(rankedByTime: boolean, played: readonly FinishedGame[]): HighScore[] {
  return played
    .filter((each) => !rankedByTime || hasTrueTime(each))
    .flatMap(peoplesScores)
    .filter(({ score }) => rankedByTime || score > 0)
    .sort((a, b) =>
      (rankedByTime ? a.ms - b.ms : b.score - a.score) || Date.parse(a.date) - Date.parse(b.date)
    );
}

function highScoreTable(
  game: Game,
  title: Words,
  played: readonly FinishedGame[],
): HighScoreTable {
  const rankedByTime = isRankedByTime(game, played[0]);
  return {
    variant: inEnglish(title),
    title,
    rankedByTime,
    entries: ranking(rankedByTime, played).slice(0, HIGH_SCORE_COUNT),
  };
}

function rankingOfSetup(game: Game, stored: readonly GameFacts[], setup: Setup): HighScore[] {
  if (!game.solo || isPractice(game, setup)) return [];
  const table = inEnglish(describeSetup(setup));
  return ranking(
    isRankedByTime(game, setup),
    finishedGamesOf(game.id, stored).filter((each) => inEnglish(describeSetup(each)) === table),
  );
}

/** The head of a setup's table. Where the variant is ranked by time, its `ms` is what to beat. */
export function scoreToBeat(
  game: Game,
  stored: readonly GameFacts[],
  setup: Setup,
): HighScore | undefined {
  return rankingOfSetup(game, stored, setup)[0];
}

/** Undefined for a game that enters no table. Of two people in a race, the better is placed. */
export function placingOf(
  game: Game,
  stored: readonly GameFacts[],
  finished: GameFacts,
): Placing | undefined {
  const { id } = finished;
  const all = rankingOfSetup(
    game,
    [...stored.filter((each) => each.id !== id), finished],
    finished,
  );
  const index = all.findIndex((each) => each.id === id);
  if (index < 0) return undefined;
  return {
    place: index + 1,
    among: all.length,
    entry: all[index],
    rankedByTime: isRankedByTime(game, finished),
    ...(index === 0 ? { beaten: all.find((each) => each.id !== id) } : { leader: all[0] }),
  };
}

/**
 * A table for each variant, and one for the latest daily game of each. A day after `today` came
 * from a wrong clock.
 */
export function highScoreTables(
  game: Game,
  stored: readonly GameFacts[],
  today: string,
): HighScoreTable[] {
  if (!game.solo) return [];
  const ranked = finishedGamesOf(game.id, stored).filter((each) => !isPractice(game, each));
  const tables = groups(ranked, (each) => inEnglish(describeSetup(each))).flatMap((games) => {
    const setup = describeSetup(games[0]);
    const lastDay = games.flatMap(({ daily }) => daily ?? []).filter((day) => day <= today).sort()
      .at(-1);
    const all = highScoreTable(game, setup, games);
    if (lastDay === undefined) return [all];
    return [
      all,
      highScoreTable(
        game,
        message("scores.dailyTable", { setup, day: lastDay }),
        games.filter(({ daily }) => daily === lastDay),
      ),
    ];
  });
  return tables.filter(({ entries }) => entries.length > 0).sort((a, b) =>
    a.variant.localeCompare(b.variant)
  );
}

/** Bots that are named by a rating count as one, since each game may meet another. */
export function opponentOf(game: GameFacts): string {
  const bot = meetingWithBot(game)?.bot ?? "";
  return isRating(bot) ? "rated" : publicLabel(bot);
}

function levelRecord(games: readonly FinishedGame[]): LevelRecord {
  const wins = games.filter((each) => each.result.winner === meetingWithBot(each)?.seat);
  const draws = games.filter(({ result }) => result.winner === null).length;
  return {
    variant: inEnglish(describeSetup(games[0])),
    title: describeSetup(games[0]),
    bot: opponentOf(games[0]),
    wins: wins.length,
    draws,
    losses: games.length - wins.length - draws,
    assistedWins: wins.filter(({ assisted, handicap }) => assisted || handicap).length,
  };
}

/** `botOrder` lists the bots' names from weakest to strongest. */
export function levelRecords(
  game: Game,
  stored: readonly GameFacts[],
  botOrder: readonly string[],
): LevelRecord[] {
  const strength = ({ bot }: LevelRecord): number =>
    botOrder.findIndex((name) => bot.startsWith(name));
  const againstBots = finishedGamesOf(game.id, stored).filter((each) => opponentOf(each) !== "");
  return groups(againstBots, (each) => `${inEnglish(describeSetup(each))} ${opponentOf(each)}`)
    .map(levelRecord)
    .sort((a, b) => a.variant.localeCompare(b.variant) || strength(a) - strength(b));
}
