import { InputError } from "../../games/errors.ts";
import { bold } from "../../render/draw/style.ts";
import { localDay } from "../../render/format.ts";
import { printJson, printLine, warn } from "../../render/output.ts";
import { entryScores, scoreLines } from "../../render/score-lines.ts";
import { CATALOGUE, findEntry } from "../catalogue.ts";
import { defineCommand } from "../command.ts";
import { DataFolder } from "../data-folder.ts";
import { linesText, printedLook } from "../display.ts";
import { DISPLAY_OPTIONS, JSON_OPTION } from "../options.ts";
import { dataFolderPath, NO_DATA_FOLDER } from "../store.ts";

export const scoresCommand = defineCommand({
  name: "scores",
  summary: "show your high scores, daily streaks and records",
  operands: "[GAME]",
  options: { ...DISPLAY_OPTIONS, ...JSON_OPTION },
  examples: ["scores", "scores lines --json"],
  run([name], options) {
    const entries = name === undefined ? CATALOGUE : [findEntry(name)];
    const path = dataFolderPath();
    if (path === undefined) throw new InputError(NO_DATA_FOLDER);
    const folder = new DataFolder(path);
    const finished = folder.summaries("finished");
    folder.takeWarnings().forEach(warn);
    const today = localDay(new Date());
    const games = entries.map((entry) => entryScores(entry, finished, today));
    if (options.json) return printJson({ games });
    const look = printedLook(options);
    const lines = entries.flatMap((
      { game },
      index,
    ) => [[], [bold(game.title.toUpperCase())], ...scoreLines(games[index], today, look)]);
    printLine(linesText(lines.slice(1), options));
  },
});
