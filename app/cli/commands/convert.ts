import { InputError } from "../../../words/errors.ts";
import { wholeRecordOf } from "../../../games/record.ts";
import { printableJson } from "../../../words/text.ts";
import { LeftOutParts } from "../../../games/formats/left-out.ts";
import { plainFormats } from "../../../games/formats/plain-formats.ts";
import { transcriptWriter } from "../../../games/formats/transcript-writer.ts";
import { warn } from "../../../render/terminal/output.ts";
import { worded } from "../../../words/say.ts";
import { LineBuffer } from "../../../render/terminal/line-buffer.ts";
import { ENTRIES, findEntry } from "../../entries.ts";
import { choiceOption, defineCommand, EXIT } from "../command.ts";
import { forEachGame, forEachGameOfFiles, GAME_NUMBER_OPTION } from "../../files/game-files.ts";
import { HINT_OPTIONS, hintsFrom } from "../../files/hints.ts";
import { positionLines } from "../../files/position-lines.ts";
import { contestScores, type FiledGame } from "../../../games/formats/filed-game.ts";
import type { FileFormats, GameWriter } from "../../../games/formats/game-file.ts";
import { listOf, message } from "../../../words/message.ts";

function namesOf(formats?: FileFormats): string[] {
  return Object.keys(formats?.writers ?? {});
}

const FORMAT_NAMES = [
  "transcript",
  ...new Set(ENTRIES.flatMap(({ formats }) => namesOf(formats))),
  "json",
  "positions",
];

/** By game, what writes this format. */
async function writersOf(format: string): Promise<Record<string, GameWriter | undefined>> {
  const writers: Record<string, GameWriter | undefined> = {};
  const transcript = format === "transcript"
    ? transcriptWriter(({ game }) => findEntry(game.id).formats ?? plainFormats(game))
    : undefined;
  for (const { game, formats } of ENTRIES) {
    writers[game.id] = await formats?.writers[format]?.() ?? (game.solo ? undefined : transcript);
  }
  return writers;
}

function write(
  format: string,
  filed: FiledGame,
  leftOut: LeftOutParts,
  writer?: GameWriter,
): string {
  const { contest, event, date } = filed;
  const { game, terms: { inRounds } } = contest;
  if (format === "json") {
    const scores = inRounds ? contestScores(contest) : undefined;
    return printableJson({ ...wholeRecordOf(contest), event, date, scores });
  }
  if (writer && contest.preset > 0) leftOut.add("preset");
  if (writer) return writer(filed, leftOut.add);
  const others = [...game.solo ? [] : ["transcript"], ...namesOf(findEntry(game.id).formats)];
  throw new InputError(
    message("file.cannotHold", {
      format,
      game: game.title,
      formats: listOf([...others, "json"], "or"),
    }),
  );
}

export const convertCommand = defineCommand({
  name: "convert",
  summary: message("commands.convert"),
  operands: "FILE...",
  options: {
    to: choiceOption(FORMAT_NAMES, message("commands.convertTo")),
    ...GAME_NUMBER_OPTION,
    ...HINT_OPTIONS,
  },
  // Not translated: these are typed.
  examples: [
    "convert WTH_2020.wtb WTH_2021.wtb --to pgn",
    "convert games.pgn --game 3 --to ggf",
    "convert run.jsonl --to positions",
  ],
  async run(paths, { to, game, ...options }) {
    const hints = hintsFrom(options);
    if (to === undefined) {
      throw new InputError(message("file.needsFormat", { formats: FORMAT_NAMES.join("|") }));
    }
    if (game !== undefined && paths.length > 1) {
      throw new InputError(message("file.oneFileOnly"));
    }
    const writers = await writersOf(to);
    const output = new LineBuffer();
    const leftOut = new LeftOutParts();
    let written = 0;
    const add = (filed: FiledGame): void => {
      if (to !== "positions") output.add(write(to, filed, leftOut, writers[filed.contest.game.id]));
      else for (const line of positionLines(filed.contest, ++written)) output.add(line);
    };
    try {
      if (game !== undefined) return await forEachGame(paths[0], game, add, hints);
      const { hasBadFile, hasDamagedGame } = await forEachGameOfFiles(paths, add, undefined, hints);
      return hasBadFile || hasDamagedGame ? EXIT.badInput : EXIT.done;
    } finally {
      output.flush();
      for (const words of leftOut.describe(to)) warn(worded(words));
    }
  },
});
