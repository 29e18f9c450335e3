import { InputError } from "../../games/errors.ts";
import type { FiledGame } from "../../games/game-file.ts";
import { recordOf } from "../../games/record.ts";
import { formatTranscript } from "../../games/transcript.ts";
import { LineBuffer } from "../../render/line-buffer.ts";
import { CATALOGUE, findEntry } from "../catalogue.ts";
import { choiceOption, defineCommand } from "../command.ts";
import { forEachGame, GAME_NUMBER_OPTION } from "../game-files.ts";

const FORMAT_NAMES = [
  "transcript",
  ...CATALOGUE.flatMap(({ formats }) => Object.keys(formats?.writers ?? {})),
  "json",
];

function write(format: string, filed: FiledGame): string {
  const { game } = filed.match;
  const record = recordOf(filed.match, filed.players);
  if (format === "json") return JSON.stringify(record);
  if (format === "transcript") {
    return [record.position, formatTranscript(game, record.moves)].filter(Boolean).join(" ");
  }
  const writer = findEntry(game.id).formats?.writers[format];
  if (writer) return writer(filed);
  throw new InputError(`${format} cannot hold a game of ${game.title}. Choose transcript or json`);
}

export const convertCommand = defineCommand({
  name: "convert",
  summary: "rewrite a file of games in another format, one game a line",
  operands: "FILE",
  options: { to: choiceOption(FORMAT_NAMES, "the format to write"), ...GAME_NUMBER_OPTION },
  examples: ["convert WTH_2021.wtb --to transcript", "convert games.pgn --game 3 --to ggf"],
  async run([path], { to, game }) {
    if (to === undefined) throw new InputError(`convert needs --to ${FORMAT_NAMES.join("|")}`);
    const output = new LineBuffer();
    try {
      await forEachGame(path, game, (filed) => output.add(write(to, filed)));
    } finally {
      output.flush();
    }
  },
});
