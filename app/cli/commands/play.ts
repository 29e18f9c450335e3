import { within } from "../../../words/errors.ts";
import type { Navigator } from "../../screens/navigator.ts";
import type { Entry } from "../../../render/view.ts";
import { findEntry } from "../../entries.ts";
import { defineCommand } from "../command.ts";
import { runInteractive } from "../interactive.ts";
import { message } from "../../../words/message.ts";
import { latestSave, newGameFrom, type NewGameOptions, PLAY_OPTIONS } from "../options/new-game.ts";

function resume(navigator: Navigator, entry: Entry, options: NewGameOptions): void {
  const saved = latestSave(navigator.app.store, entry, options);
  within(
    (cause) => message("store.damagedGame", { id: saved.id, cause }),
    () => navigator.resume(entry, saved),
  );
}

export const playCommand = defineCommand({
  name: "play",
  summary: message("commands.play"),
  operands: "GAME",
  options: PLAY_OPTIONS,
  // Not translated: these are typed.
  examples: [
    "play reversi --vs hard --side second",
    "play reversi --xot --vs 'gtp:cmd=edax -gtp'",
    "play tictactoe --size 15x15 --connect 5",
    "play gomoku --variant standard --swap2",
    "play tetris --variant modern --vs medium",
    "play lines --resume",
  ],
  async run([name], options, host) {
    const entry = findEntry(name);
    const planFor = options.resume ? undefined : await newGameFrom(entry, options);
    return runInteractive("play", options, host, (navigator) => {
      if (planFor) navigator.startDirectly(planFor(navigator.app.settings));
      else resume(navigator, entry, options);
    });
  },
});
