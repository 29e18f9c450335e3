import { unknownChoice } from "../../../words/choices.ts";
import { InputError } from "../../../words/errors.ts";
import { isSamePerson, namesIn } from "../../profile/people.ts";
import { bold } from "../../../render/draw/style.ts";
import { printJson, printLine, warn } from "../../../render/terminal/output.ts";
import {
  type EntryScores,
  entryScores,
  type PlayerScores,
  playerScores,
  scoreSheet,
} from "../../profile/scores/score-sheet.ts";
import { ENTRIES, findEntry } from "../../entries.ts";
import { defineCommand, textOption } from "../command.ts";
import { dataFolderPath } from "../../profile/store/data-path.ts";
import { linesText, printedLook } from "../options/display.ts";
import { DISPLAY_OPTIONS, JSON_OPTION } from "../options/options.ts";
import { NO_DATA_FOLDER, openStore } from "../../profile/store/open-store.ts";
import { message, type Words } from "../../../words/message.ts";
import { scoreLines } from "../../../render/reports/scores/score-lines.ts";
import { worded } from "../../../words/say.ts";
import { localDay } from "../../../words/times.ts";

function nameAmong(names: readonly string[], given: string): string {
  const name = names.find((each) => isSamePerson(each, given));
  if (name !== undefined) return name;
  throw names.length > 0
    ? unknownChoice((given) => message("choice.unknownPlayer", { given }), given, names)
    : new InputError(message("usage.noPlayers"));
}

function untitled(rows: readonly { readonly title: Words }[]): object[] {
  return rows.map(({ title: _title, ...row }) => row);
}

/** `rating` is that of the player called `you`. */
function jsonOf(scores: EntryScores, all: readonly PlayerScores[], you: string): object {
  const players = all.map(({ name, ratings, accuracies, records }) => {
    const rating = ratings.length > 1 ? ratings.at(-1) : null;
    return { name, rating, accuracies, records: untitled(records) };
  }).filter(({ records, accuracies }) => records.length + accuracies.length > 0);
  return {
    ...scores,
    highScores: untitled(scores.highScores),
    records: untitled(scores.records),
    rating: players.find(({ name }) => isSamePerson(name, you))?.rating ?? null,
    players,
  };
}

export const scoresCommand = defineCommand({
  name: "scores",
  summary: message("commands.scores"),
  operands: "[GAME]",
  options: {
    name: textOption("NAME", message("commands.scoresName")),
    ...DISPLAY_OPTIONS,
    ...JSON_OPTION,
  },
  // Not translated: these are typed.
  examples: ["scores", "scores lines --json"],
  run([name], options) {
    const entries = name === undefined ? ENTRIES : [findEntry(name)];
    if (dataFolderPath() === undefined) throw new InputError(NO_DATA_FOLDER);
    const store = openStore();
    const [finished, settings, training] = [
      store.summaries("finished"),
      store.settings(),
      store.training(),
    ];
    store.takeWarnings().forEach(warn);
    const today = localDay(new Date());
    const games = entries.map((entry) => entryScores(entry, finished, today));
    const names = namesIn(finished);
    const you = options.name === undefined ? settings.name : nameAmong(names, options.name);
    const players = entries.map((entry) =>
      playerScores(entry, finished, training, options.name === undefined ? names : [you])
    );
    if (options.json) {
      return printJson({ games: games.map((each, index) => jsonOf(each, players[index], you)) });
    }
    const look = printedLook(options);
    const lines = entries.flatMap((
      { game },
      index,
    ) => [
      [],
      [bold(worded(game.title).toUpperCase())],
      ...scoreLines(scoreSheet(games[index], players[index], today), look),
    ]);
    printLine(linesText(lines.slice(1), options));
  },
});
