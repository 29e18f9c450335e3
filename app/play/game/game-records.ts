/** What a finished game means beside those that came before it. */
import type { Playable } from "../../../ai/roster.ts";
import { ratedGamesOf, ratingsOf } from "../../profile/scores/matchmaking.ts";
import type { Game } from "../../../games/game.ts";
import type { GameFacts } from "../../profile/game-summary.ts";
import { headToHead } from "../../profile/scores/head-to-head.ts";
import { gamesOfPerson, peopleIn } from "../../profile/people.ts";
import { playerNames } from "../../../games/record.ts";
import type { SavedGame } from "../../profile/saved-game.ts";
import {
  type HighScore,
  levelRecords,
  opponentOf,
  type Placing,
  placingOf,
} from "../../profile/scores/scores.ts";
import { describeSetup } from "../../../games/setup.ts";
import { streakOf } from "../../profile/scores/streak.ts";
import { clockTime } from "../../../words/times.ts";
import { listOf, message, type Words } from "../../../words/message.ts";
import { figureText, inEnglish } from "../../../words/say.ts";

export interface GameRecords {
  readonly isNewRecord: boolean;
  readonly sentences: readonly Words[];
  /** For a daily game: one line to pass on. */
  readonly share?: Words;
}

export function figureOf(
  { score, ms }: Pick<HighScore, "score" | "ms">,
  isByTime: boolean,
): string {
  return isByTime ? clockTime(ms, true) : figureText(score);
}

function placingSentences({ place, among, beaten, leader, rankedByTime }: Placing): Words[] {
  const held = (id: "result.newRecord" | "result.recordIs", record: HighScore): Words =>
    message(id, { name: record.name, figure: figureOf(record, rankedByTime) });
  if (beaten) return [held("result.newRecord", beaten)];
  if (!leader) return [message("result.firstInTable")];
  return [message("result.place", { place, among }), held("result.recordIs", leader)];
}

function rivalrySentence(saved: SavedGame, stored: readonly GameFacts[]): Words {
  const [first, second] = playerNames(saved);
  const { wins, draws } = headToHead(saved.game, stored, [first, second]);
  const score = { most: Math.max(...wins), fewest: Math.min(...wins), draws };
  if (wins[0] === wins[1]) {
    return message(draws > 0 ? "result.levelWithDraws" : "result.level", score);
  }
  const name = wins[0] > wins[1] ? first : second;
  return message(draws > 0 ? "result.leadsWithDraws" : "result.leads", { ...score, name });
}

function levelSentences(game: Game, saved: SavedGame, stored: readonly GameFacts[]): Words[] {
  return levelRecords(game, gamesOfPerson(stored, peopleIn(saved)[0]), [])
    .filter(({ variant, bot }) =>
      variant === inEnglish(describeSetup(saved)) && bot === opponentOf(saved)
    )
    .map(({ wins, draws, losses }) =>
      message(draws > 0 ? "result.soFarWithDraws" : "result.soFar", { wins, losses, draws })
    );
}

function whyUnrated({ assisted, handicap, size }: SavedGame): Words {
  if (handicap) return message("result.unratedHandicap");
  if (assisted) return message("result.unratedStart");
  return message(size ? "result.unratedBoard" : "result.unratedOpponent");
}

function ratingSentences(
  playable: Playable,
  saved: SavedGame,
  stored: readonly GameFacts[],
): Words[] {
  if (!playable.roster.rated) return [];
  const [name] = peopleIn(saved);
  if (ratedGamesOf(playable, [saved], name).length === 0) {
    return [whyUnrated(saved)];
  }
  const [before, { value, deviation }] = [stored.filter(({ id }) => id !== saved.id), stored]
    .map((games) => ratingsOf(playable, games, name).at(-1)!);
  const change = value - before.value;
  return [
    message("result.rating", {
      rating: String(value),
      change: `${change < 0 ? "" : "+"}${change}`,
      deviation,
    }),
  ];
}

function shareLine(
  game: Game,
  saved: SavedGame,
  placing: Placing | undefined,
  streak: number,
): Words {
  const figures = listOf([
    placing?.rankedByTime
      ? figureOf(placing.entry, true)
      : message("game.points", { count: saved.result?.scores[0] ?? 0 }),
    ...saved.assisted ? [message("result.withHelp")] : [],
    ...streak > 1 ? [message("result.streakDay", { count: streak })] : [],
  ], "comma");
  return message("result.share", {
    game: game.title,
    setup: describeSetup(saved),
    day: saved.daily!,
    figures,
  });
}

/** The game counts whether or not `finished` has it. */
export function recordsOf(
  playable: Playable,
  saved: SavedGame,
  finished: readonly GameFacts[],
): GameRecords {
  const stored = [saved, ...finished.filter(({ id }) => id !== saved.id)];
  const { game } = playable;
  const placing = placingOf(game, stored, saved);
  const isBetweenPeople = peopleIn(saved).length === 2;
  const streak = saved.daily ? streakOf(game.id, stored, saved.daily).current : 0;
  return {
    isNewRecord: placing?.beaten !== undefined,
    sentences: [
      ...(placing ? placingSentences(placing) : []),
      ...(isBetweenPeople
        ? [rivalrySentence(saved, stored)]
        : [...levelSentences(game, saved, stored), ...ratingSentences(playable, saved, stored)]),
      ...(streak > 0 ? [message("result.streak", { count: streak })] : []),
    ],
    share: saved.daily && shareLine(game, saved, placing, streak),
  };
}
