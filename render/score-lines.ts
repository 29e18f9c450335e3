/** A game's scores as lines of text, for the scores screen and `parlor scores`. */
import { botNames } from "../ai/bot-spec.ts";
import type { SavedGame } from "../games/saved-game.ts";
import { type HighScoreTable, type LevelRecord, type Scores, scoresOf } from "../games/scores.ts";
import { grouped } from "../games/text.ts";
import { bold, dim, type Line } from "./draw/style.ts";
import { fitted } from "./draw/text.ts";
import { clockTime, localDay } from "./format.ts";
import type { Entry } from "./view.ts";

const NAME_WIDTH = 20;
const FIGURE_WIDTH = 8;

export function entryScores({ game, roster }: Entry, finished: readonly SavedGame[]): Scores {
  return scoresOf(game, finished, botNames(roster));
}

function highScoreLines({ variant, rankedByTime, entries }: HighScoreTable): Line[] {
  return [
    [bold(`${rankedByTime ? "Best times" : "High scores"}: ${variant}`)],
    ...entries.map(({ name, score, ms, date, assisted }, index): Line => [
      dim(`${index + 1}.`.padStart(3)),
      ` ${fitted(name, NAME_WIDTH)}`,
      bold((rankedByTime ? clockTime(ms, true) : grouped(score)).padStart(FIGURE_WIDTH + 2)),
      assisted ? "* " : "  ",
      dim(localDay(new Date(date))),
    ]),
  ];
}

function recordLines(variant: string, records: readonly LevelRecord[]): Line[] {
  const figures = (values: readonly (string | number)[]): string =>
    values.map((value) => String(value).padStart(FIGURE_WIDTH)).join("");
  return [
    [bold(`Against the computer: ${variant}`)],
    [dim(fitted("    Level", NAME_WIDTH) + figures(["Won", "Drawn", "Lost"]))],
    ...records.filter((record) => record.variant === variant).map((
      { bot, wins, draws, losses, assistedWins },
    ) => [
      fitted(`    ${bot}`, NAME_WIDTH) +
      figures([assistedWins > 0 ? `${wins} (${assistedWins}*)` : wins, draws, losses]),
    ]),
  ];
}

export function scoreLines({ highScores, records }: Scores): Line[] {
  const variants = [...new Set(records.map(({ variant }) => variant))];
  const blocks = [
    ...highScores.map(highScoreLines),
    ...variants.map((variant) => recordLines(variant, records)),
  ];
  if (blocks.length === 0) return [[dim("No scores yet.")]];
  const hasMarks = highScores.some(({ entries }) => entries.some(({ assisted }) => assisted)) ||
    records.some(({ assistedWins }) => assistedWins > 0);
  if (hasMarks) blocks.push([[dim("* with undo or hints")]]);
  return blocks.flatMap((block, index) => index > 0 ? [[], ...block] : block);
}
