/** The `NAME:key=value,...` that describes any bot, Parlor's own or not. */
import { type Message, message } from "../../words/message.ts";
import { choose } from "../../words/choices.ts";
import { InputError } from "../../words/errors.ts";
import type { Range } from "../../games/game.ts";
import { MAX_MOVE_MS } from "./time-control.ts";

type LimitKey = typeof LIMIT_KEYS[number];

export const LIMIT_RANGES: Readonly<Record<LimitKey, Range>> = {
  depth: { min: 1, max: 400 },
  nodes: { min: 1, max: 1e12 },
  time: { min: 1, max: MAX_MOVE_MS },
  threads: { min: 1, max: 64 },
};

export const LIMIT_KEYS = ["depth", "nodes", "time", "threads"] as const;
/** The keys of Parlor's own bots. */
export const BOT_KEYS = [...LIMIT_KEYS, "book", "name"] as const;

/** A `cmd` with all that follows it, a key with a value in quotes, or anything up to a comma. */
const PAIR = /\s*cmd=.*|[^,=]*=\s*(?:"([^"]*)"|'([^']*)')\s*(?=,|$)|[^,]+/gis;

const unknownKey = (given: string): Message => message("bot.unknownKey", { given });

/** Reads `key=value,...`. Quotes around a value are dropped, and let it hold commas. */
export function parseKeys<Key extends string>(
  text: string,
  keys: readonly Key[],
): Partial<Record<Key, string>> {
  const values: Partial<Record<Key, string>> = {};
  for (const [pair, doubleQuoted, singleQuoted] of text.matchAll(PAIR)) {
    const equals = pair.indexOf("=");
    const key = choose(unknownKey, (equals < 0 ? pair : pair.slice(0, equals)).trim(), keys);
    const value = doubleQuoted ?? singleQuoted ?? (equals < 0 ? "" : pair.slice(equals + 1).trim());
    if (value === "") throw new InputError(message("bot.keyNeedsValue", { key }));
    if (key in values) throw new InputError(message("bot.keyTwice", { key }));
    values[key] = value;
  }
  return values;
}

/** Splits a bot's text into its name and what follows the colon. */
export function splitBotText(text: string): [name: string, keys: string] {
  const [name, ...rest] = text.split(":");
  return [name.trim(), rest.join(":")];
}

/** A bot's text, spelled one way. */
export function canonicalText(text: string): string {
  const [name, keyText] = splitBotText(text);
  return name.toLowerCase() + (keyText && `:${keyText}`);
}

/** Whether a bot's keys do no more than name it. */
export function isOnlyNamed(keyText: string): boolean {
  return (keyText.match(PAIR) ?? []).every((pair) => /^\s*name\s*=/.test(pair));
}
