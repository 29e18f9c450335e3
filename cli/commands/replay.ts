import { InputError } from "../../games/errors.ts";
import { findEntry } from "../catalogue.ts";
import { defineCommand, switchOption } from "../command.ts";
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
    ...DISPLAY_OPTIONS,
  },
  examples: ["replay run.jsonl --game 3", "replay game.ggf --review"],
  async run([path], options) {
    const filed = await chooseGame(path, options.game);
    if (!filed) return;
    if (path === "-") {
      throw new InputError("replay reads its keys from standard input: name a file instead of -");
    }
    const { match, players } = filed;
    return runInteractive(
      "replay",
      options,
      (navigator) => navigator.replay(findEntry(match.game.id), match, players, options.review),
    );
  },
});
