import { message } from "../../words/message.ts";
import { wholeNumber } from "../../words/choices.ts";
import { InputError, quote } from "../../words/errors.ts";
import { printable } from "../../words/text.ts";
import { LIMIT_RANGES, parseKeys } from "../players/bot-text.ts";

/** A program that plays as a child process: `PROTOCOL:[key=value,...]cmd=COMMAND`. */
export interface OutsideSpec {
  readonly protocol: string;
  readonly command: readonly string[];
  readonly dir?: string;
  readonly depth?: number;
  /** The milliseconds that it is asked to spend on a move. */
  readonly time?: number;
  /** The milliseconds after which it forfeits, where they were given. */
  readonly timeout?: number;
  readonly label: string;
}

export const OUTSIDE_KEYS = ["depth", "dir", "name", "time", "timeout", "cmd"] as const;
const KEY_AT_END = new RegExp(`,(${OUTSIDE_KEYS.join("|")})=[^\\s"']*$`, "i");
const DEFAULT_TIMEOUT_MS = 60_000;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const HIDDEN = "***";
/** Up to the program, its arguments, and the number of a repeated label. */
const WITH_COMMAND = /^(\w+:(?:.*?,)??\s*cmd\s*=)(.*?)(#\d+)?$/is;
const FLAG_OR_SMALL_NUMBER = /^(?:-[a-z]|--[a-z][a-z-]*(?:=\d{1,3})?|\d{1,3})$/i;
const SCRIPT = /^["']?(?:[a-z]:)?[^=:\s]*\.(?:[cm]?[jt]s|py|jar|rb|pl|lua|php|sh|exe)["']?$/i;

/** Milliseconds allowed for each answer. */
export function timeoutOf({ timeout, time = 0 }: OutsideSpec): number {
  return timeout ?? DEFAULT_TIMEOUT_MS + time;
}

export function parseOutsideSpec(protocol: string, keyText: string): OutsideSpec {
  const { cmd, depth, dir, name, time, timeout } = parseKeys(keyText, OUTSIDE_KEYS);
  if (cmd === undefined) {
    throw new InputError(message("bot.needsCommand", { protocol }));
  }
  const [, stray] = KEY_AT_END.exec(cmd) ?? [];
  if (stray) {
    throw new InputError(
      message("bot.keyAfterCommand", { key: stray }),
    );
  }
  const { depth: depths, time: times } = LIMIT_RANGES;
  return {
    protocol,
    command: splitCommand(cmd),
    dir,
    depth: depth ? wholeNumber("depth", depth, depths.min, depths.max) : undefined,
    time: time ? wholeNumber("time", time, times.min, times.max) : undefined,
    timeout: timeout ? wholeNumber("timeout", timeout, times.min, times.max) : undefined,
    label: printable(name ?? publicLabel(`${protocol}:${keyText}`)),
  };
}

/** An argument could be a secret, unless it is a script, a flag's name or a small number. */
export function publicWord(word: string, place: number): string {
  const isProgram = place === 0 && !word.includes("=");
  return isProgram || SCRIPT.test(word) || FLAG_OR_SMALL_NUMBER.test(word) ? word : HIDDEN;
}

/** A bot's text or label as others may see it. */
export function publicLabel(label: string): string {
  return label.replace(WITH_COMMAND, (_, keys, command: string, copy = "") => {
    let place = 0;
    return keys + command.replace(WORD, (word) => publicWord(word, place++)) + copy;
  });
}

/** Splits at spaces outside quotes. A backslash is ordinary, as Windows paths need. */
export function splitCommand(text: string): string[] {
  if (text.replace(WORD, "").trim() !== "") {
    throw new InputError(message("bot.openQuote", { command: quote(text) }));
  }
  return Array.from(text.matchAll(WORD), ([word]) => word.replace(QUOTED, "$1$2"));
}
