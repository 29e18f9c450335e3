import { parseAnalyst } from "../../ai/analyst.ts";
import { InputError } from "../../games/errors.ts";
import { findEntry } from "../catalogue.ts";
import { defineCommand, switchOption, textOption } from "../command.ts";
import { chooseGame, GAME_NUMBER_OPTION } from "../game-files.ts";
import { runInteractive } from "../interactive.ts";
import { DISPLAY_OPTIONS } from "../options.ts";

export const replayCommand = defineCommand({
  name: "replay",
  summary: "step through a saved game, a bench log or an Othello file on screen",
  operands: "FILE",
  options: {
    ...GAME_NUMBER_OPTION,
    review: switchOption("start with the review showing"),
    bot: textOption("BOT", "who judges the moves in the review"),
    ...DISPLAY_OPTIONS,
  },
  examples: ["replay run.jsonl --game 3", "replay game.ggf --review"],
  async run([path], options) {
    const filed = await chooseGame(path, options.game);
    if (!filed) return;
    if (path === "-") {
      throw new InputError("replay reads its keys from standard input: name a file instead of -");
    }
    const entry = findEntry(filed.match.game.id);
    const bot = options.bot === undefined ? undefined : parseAnalyst(options.bot, entry);
    const startsWith = options.review && "review";
    return runInteractive(
      "replay",
      options,
      (navigator) =>
        navigator.replay(entry, filed.match, filed.players, { ...filed, bot, startsWith }),
    );
  },
});
