import { freshSeed } from "../../ai/fresh-seed.ts";
import { InputError, within } from "../../games/errors.ts";
import { isSolo } from "../../games/game.ts";
import { SPEEDS } from "../../games/saved-game.ts";
import { localDay } from "../../render/format.ts";
import type { Navigator } from "../../render/screens/navigator.ts";
import {
  botPlayer,
  dailySeed,
  type GamePlan,
  person,
  type Player,
} from "../../render/session/plan.ts";
import type { Settings } from "../../render/settings.ts";
import type { Entry } from "../../render/view.ts";
import { findEntry } from "../catalogue.ts";
import { choiceOption, defineCommand, switchOption, textOption, type Values } from "../command.ts";
import { runInteractive } from "../interactive.ts";
import { DISPLAY_OPTIONS, GAME_OPTIONS, setupFrom } from "../options.ts";

const NEW_GAME_OPTIONS = {
  vs: textOption("BOT", "the opponent, or human (default medium, or nobody in one-player games)"),
  side: choiceOption(["first", "second"], "whether you move first"),
  speed: choiceOption(SPEEDS.map(String), "skip the choice of speed in classic Tetris"),
  daily: switchOption("play today's deals, the same for everyone"),
  ...GAME_OPTIONS,
};

type NewGameOptions = Values<typeof NEW_GAME_OPTIONS>;

function playersOf(
  entry: Entry,
  { vs, side }: NewGameOptions,
  { name, secondName }: Settings,
): Player[] {
  const isAlone = isSolo(entry.game);
  if (isAlone && side) throw new InputError(`--side does not apply to ${entry.game.id}`);
  if (isAlone && vs === undefined) return [person(name)];
  const opponent = vs?.toLowerCase() === "human"
    ? person(secondName)
    : botPlayer(vs ?? "medium", entry);
  return side === "second" ? [opponent, person(name)] : [person(name), opponent];
}

function planOf(entry: Entry, options: NewGameOptions, settings: Settings): GamePlan {
  const { game, view } = entry;
  const setup = setupFrom(game, options);
  if (options.speed && !view.realTime?.speedLabels(setup)) {
    throw new InputError(`--speed does not apply to ${setup.variant} ${game.id}`);
  }
  if (options.daily && !game.deal) {
    throw new InputError(`--daily does not apply to ${game.id}, which has no deals`);
  }
  if (options.daily && options.seed !== undefined) {
    throw new InputError("--daily takes its seed from the date: leave out --seed");
  }
  const daily = options.daily && localDay(new Date());
  return {
    entry,
    setup,
    seed: daily ? dailySeed(daily) : options.seed ?? freshSeed(),
    players: playersOf(entry, options, settings),
    speed: SPEEDS.find((speed) => String(speed) === options.speed),
    daily,
  };
}

/** The latest unfinished game of this kind, or of the variant asked for. */
function resume(navigator: Navigator, entry: Entry, options: NewGameOptions): void {
  const clash = Object.keys(NEW_GAME_OPTIONS).find((name) => name !== "variant" && name in options);
  if (clash) throw new InputError(`--resume continues a game as it was: leave out --${clash}`);
  const wanted = options.variant && setupFrom(entry.game, options).variant;
  const saved = navigator.app.store.unfinished()
    .find(({ game, variant }) => game === entry.game.id && variant === (wanted ?? variant));
  if (!saved) {
    throw new InputError(
      `there is no unfinished game of ${wanted ? `${wanted} ` : ""}${entry.game.id} to resume`,
    );
  }
  within(`${saved.id}.json is damaged: `, () => navigator.resume(entry, saved));
}

export const playCommand = defineCommand({
  name: "play",
  summary: "play a game",
  operands: "GAME",
  options: {
    ...NEW_GAME_OPTIONS,
    resume: switchOption("continue the latest unfinished game"),
    ...DISPLAY_OPTIONS,
  },
  examples: [
    "play reversi --vs hard --side second",
    "play tictactoe --size 15x15 --connect 5",
    "play tetris --variant modern --vs medium",
    "play lines --resume",
  ],
  run([name], options) {
    const entry = findEntry(name);
    return runInteractive("play", options, (navigator) => {
      if (options.resume) resume(navigator, entry, options);
      else navigator.start(planOf(entry, options, navigator.app.settings));
    });
  },
});
