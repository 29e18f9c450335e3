/** The flags that describe a game to play, here or over a link, and the plan that they make. */
import { freshSeed } from "../../../ai/players/fresh-seed.ts";
import { variantFor } from "../../../ai/players/player-spec.ts";
import { wholeNumber } from "../../../words/choices.ts";
import { InputError } from "../../../words/errors.ts";
import { SPEEDS } from "../../../games/contest/technique.ts";
import { isUsualBoard } from "../../../games/setup.ts";
import { printable } from "../../../words/text.ts";
import {
  asDaily,
  type GamePlan,
  openingsFor,
  opponentPlayer,
  startingFrom,
  withHandicap,
  withOpening,
} from "../../play/game/game-plan.ts";
import { preludeOf } from "../../play/prelude.ts";
import type { SavedGame } from "../../profile/saved-game.ts";
import type { Store } from "../../profile/store.ts";
import { type Settings, spelledAsBefore } from "../../profile/settings.ts";
import type { Entry } from "../../../render/view.ts";
import { ENTRIES } from "../../entries.ts";
import { clockOption } from "./clock-option.ts";
import { choiceOption, numberOption, switchOption, textOption, type Values } from "../command.ts";
import { DISPLAY_OPTIONS, GAME_OPTIONS, setupFrom } from "./options.ts";
import { POSITION_OPTIONS, spelledOut, treeFrom } from "./position.ts";
import { message } from "../../../words/message.ts";
import { type Contestant, person } from "../../../games/contest/terms.ts";

const MAX_HANDICAP = Math.max(...ENTRIES.map(({ game }) => game.handicap?.max ?? 0));

const NEW_GAME_OPTIONS = {
  vs: textOption(
    "BOT",
    message("commands.playVs"),
  ),
  side: choiceOption(["first", "second"], message("commands.playSide")),
  speed: choiceOption(SPEEDS.map(String), message("commands.playSpeed")),
  daily: switchOption(message("commands.playDaily")),
  ...POSITION_OPTIONS,
  xot: switchOption(message("commands.playXot")),
  swap2: switchOption(message("commands.playSwap2")),
  clock: clockOption("minutes"),
  handicap: numberOption(
    0,
    MAX_HANDICAP,
    message("commands.playHandicap"),
  ),
  name: textOption("NAME", message("commands.playName")),
  ...GAME_OPTIONS,
};

export type NewGameOptions = Values<typeof NEW_GAME_OPTIONS>;

/** Who plays: the person whom `--name` names, or else the usual one. */
export function nameFrom(given: string | undefined, settings: Settings): string {
  return spelledAsBefore(settings, printable(given ?? "").trim() || settings.name);
}

function playersOf(
  entry: Entry,
  { vs, side, name: given }: NewGameOptions,
  settings: Settings,
): Contestant[] {
  const name = nameFrom(given, settings);
  const secondName = name === settings.secondName ? settings.name : settings.secondName;
  const isAlone = entry.game.solo !== undefined;
  if (isAlone && side) {
    throw new InputError(message("usage.notForGame", { flag: "--side", game: entry.game.id }));
  }
  if (isAlone && vs === undefined) return [person(name)];
  const opponent = vs?.toLowerCase() === "human"
    ? person(secondName)
    : opponentPlayer(vs ?? "medium", entry);
  return side === "second" ? [opponent, person(name)] : [person(name), opponent];
}

/** Ratings, records and openings go by the usual board, whether or not its size is spelled out. */
function withoutUsualBoard<Given extends NewGameOptions>({ game }: Entry, given: Given): Given {
  const isUsual = isUsualBoard(game, setupFrom(game, { ...given, position: undefined }));
  return isUsual ? { ...given, size: undefined, connect: undefined } : given;
}

/** Each of these decides how a game starts. Only moves and a position go together. */
function checkOneStart(options: NewGameOptions): void {
  const given = (["daily", "handicap", "xot", "swap2", "position", "moves"] as const).filter((
    name,
  ) => name in options);
  if (given.length > 1 && given[0] !== "position") {
    throw new InputError(message("usage.twoStarts", { first: given[0], second: given[1] }));
  }
}

async function openingsOf(entry: Entry, options: NewGameOptions): Promise<readonly string[]> {
  const openings = openingsFor(entry, setupFrom(entry.game, options));
  if (openings) return await openings();
  throw new InputError(message("usage.noOpenings"));
}

function handicapPlan(plan: GamePlan, amount: number, { side }: NewGameOptions): GamePlan {
  const { id, handicap } = plan.entry.game;
  if (!handicap) {
    throw new InputError(message("usage.notForGame", { flag: "--handicap", game: id }));
  }
  if (plan.players.length < 2) throw new InputError(message("usage.handicapAlone"));
  return withHandicap(
    plan,
    Number(side === "second"),
    wholeNumber("--handicap", String(amount), 0, handicap.max),
  );
}

function planOf(entry: Entry, options: NewGameOptions, settings: Settings): GamePlan {
  const { game, view } = entry;
  const setup = setupFrom(game, { ...options, position: undefined });
  if (options.speed && !view.arcade?.speedLabels(setup)) {
    throw new InputError(message("usage.noSpeed", { variant: setup.variant, game: game.id }));
  }
  if (options.daily && !game.solo) {
    throw new InputError(message("usage.noDeals", { game: game.id }));
  }
  if (options.daily && options.seed !== undefined) {
    throw new InputError(message("usage.dailySeed"));
  }
  const seed = options.seed ?? freshSeed();
  const players = playersOf(entry, options, settings);
  const speed = SPEEDS.find((speed) => String(speed) === options.speed);
  const plan = { entry, setup, seed, players, speed, clock: options.clock };
  if (options.handicap !== undefined) return handicapPlan(plan, options.handicap, options);
  if (options.daily) return asDaily(plan);
  if (options.swap2 && preludeOf(entry)?.name !== "swap2") {
    throw new InputError(message("usage.notForGame", { flag: "--swap2", game: game.id }));
  }
  if (options.swap2) return { ...plan, hasPrelude: true };
  if (options.moves === undefined && options.position === undefined) return plan;
  return startingFrom(plan, treeFrom(game, { ...options, seed }));
}

/** The latest unfinished game of this kind, or of the variant asked for. */
export function latestSave(
  store: Store,
  entry: Entry,
  options: NewGameOptions,
  mustBeLinked = false,
): SavedGame {
  const clash = Object.keys(NEW_GAME_OPTIONS).find((name) => name !== "variant" && name in options);
  if (clash) throw new InputError(message("usage.resumeClash", { clash }));
  const wanted = options.variant && setupFrom(entry.game, options).variant;
  const latest = store.summaries("unfinished")
    .filter(({ linked, untold }) => mustBeLinked ? linked : !untold)
    .find(({ game, variant }) => game === entry.game.id && variant === (wanted ?? variant));
  const saved = latest && store.load("unfinished", latest.id);
  if (!saved) {
    throw new InputError(
      wanted
        ? message("usage.noVariantToResume", { variant: wanted, game: entry.game.id })
        : message("usage.nothingToResume", { game: entry.game.id }),
    );
  }
  return saved;
}

/** Reads what the flags name. The plan itself needs the settings, for the players' names. */
export async function newGameFrom(
  entry: Entry,
  typed: NewGameOptions,
): Promise<(settings: Settings) => GamePlan> {
  const given = await spelledOut(entry, typed);
  const variant = given.variant ?? variantFor([given.vs ?? ""], entry.roster);
  const options = withoutUsualBoard(entry, variant === undefined ? given : { ...given, variant });
  checkOneStart(options);
  const openings = options.xot && await openingsOf(entry, options);
  return (settings) => {
    const plan = planOf(entry, options, settings);
    return openings ? withOpening(plan, openings) : plan;
  };
}

export const PLAY_OPTIONS = {
  ...NEW_GAME_OPTIONS,
  resume: switchOption(message("commands.playResume")),
  ...DISPLAY_OPTIONS,
};
