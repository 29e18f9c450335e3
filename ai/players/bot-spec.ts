import { choose, unknownChoice, wholeNumber } from "../../words/choices.ts";
import { InputError, quote } from "../../words/errors.ts";
import type { Game } from "../../games/game.ts";
import { printable } from "../../words/text.ts";
import { type Bot, type BotSpec, type Engine, LEVELS, type Limits } from "../bot.ts";
import type { Playable, Roster } from "../roster.ts";
import {
  BOT_KEYS,
  isOnlyNamed,
  LIMIT_KEYS,
  LIMIT_RANGES,
  parseKeys,
  splitBotText,
} from "./bot-text.ts";
import type { StartWorker } from "../workers/workers.ts";
import { listOf, type Message, message } from "../../words/message.ts";

const RANDOM = "random";

/** Whatever was meant as a number, so that it is refused as a rating and not as a name. */
const NUMBER = /^[-+]?\d[\d.,]*$/;

export function botNames(roster: Roster): string[] {
  return [RANDOM, ...LEVELS, ...roster.extras];
}

/** Reads what stands before a bot's keys. `others` are further names to accept. */
export function parseBotName(
  given: string,
  { game, roster }: Playable,
  others: readonly string[] = [],
): string {
  const scale = roster.rated?.scale;
  const names = [...botNames(roster), ...others];
  if (names.includes(given.toLowerCase())) return given.toLowerCase();
  if (!NUMBER.test(given)) {
    throw unknownChoice(
      (given) => message("choice.unknownBot", { game: game.id, given }),
      given,
      scale
        ? [...names, message("bot.ratingRange", { min: `${scale.min}`, max: `${scale.max}` })]
        : names,
    );
  }
  if (scale) {
    return String(
      wholeNumber(message("choice.botRating", { game: game.id }), given, scale.min, scale.max),
    );
  }
  const fault = message("bot.notRated", { game: game.id, given: quote(given) });
  throw new InputError(message("choice.chooseFrom", { fault, choices: listOf(names, "comma") }));
}

/** The rating of a number or a level. Any key but `name` changes a bot's play, so it has none. */
export function ratingOf(botText: string, { rated }: Roster): number | undefined {
  const [name, keyText] = splitBotText(botText.toLowerCase());
  const scale = rated?.scale;
  if (!scale || !isOnlyNamed(keyText)) return undefined;
  const level = LEVELS.find((each) => each === name);
  if (level) return scale.levels[level];
  const rating = isRating(name) ? Number(name) : NaN;
  return rating >= scale.min && rating <= scale.max ? rating : undefined;
}

export function parseBotSpec(text: string, playable: Playable): BotSpec {
  const [givenName, keyText] = splitBotText(text);
  const name = parseBotName(givenName, playable);
  const values = parseKeys(keyText, BOT_KEYS);
  const limits: { -readonly [Key in keyof Limits]: Limits[Key] } = {};
  for (const key of LIMIT_KEYS) {
    const value = values[key];
    const { min, max } = LIMIT_RANGES[key];
    if (value !== undefined) limits[key] = wholeNumber(key, value, min, max);
  }
  if (values.book) {
    const unknown = (given: string): Message => message("bot.unknownBook", { given });
    limits.book = choose(unknown, values.book, ["on", "off"]) === "on";
  }
  return { name, limits, label: printable(values.name ?? (keyText ? `${name}:${keyText}` : name)) };
}

/** Readies the engine, and returns what makes a fresh bot for each game. */
export async function botMaker<State, Action>(
  { game, roster }: Playable<State, Action>,
  { name, limits }: BotSpec,
  startWorker?: StartWorker,
): Promise<() => Bot<State, Action>> {
  if (name === RANDOM) return () => randomBot(game);
  const engine = await readyEngine(roster, limits.threads, startWorker);
  return () => engine.createBot(name, limits);
}

/** For a bot whose game takes turns with any number of others. */
export function interleaved(spec: BotSpec): BotSpec {
  return { ...spec, limits: { ...spec.limits, isInterleaved: true } };
}

/** A fresh bot for one game. */
export async function createBot<State, Action>(
  playable: Playable<State, Action>,
  spec: BotSpec,
): Promise<Bot<State, Action>> {
  return (await botMaker(playable, spec))();
}

export async function readyEngine<State, Action>(
  roster: Roster<State, Action>,
  threads = 1,
  startWorker?: StartWorker,
): Promise<Engine<State, Action>> {
  const engine = await roster.load();
  const helpers = engine.threads?.start(threads, startWorker);
  engine.warmUp?.();
  await helpers;
  return engine;
}

/** The spec of a bot that can score moves, which `random` cannot. */
export function parseAnalystSpec(text: string, playable: Playable): BotSpec {
  const spec = parseBotSpec(text, playable);
  if (spec.name !== RANDOM) return spec;
  throw new InputError(message("bot.randomCannotScore", { choices: listOf(LEVELS, "comma") }));
}

function randomBot<State, Action>(game: Game<State, Action>): Bot<State, Action> {
  return { choose: (state, { random }) => ({ action: random.pick(game.actions(state)) }) };
}

/** Whether a bot's text is a rating, such as 1400, with no keys. */
export function isRating(bot: string): boolean {
  return /^\d+$/.test(bot);
}
