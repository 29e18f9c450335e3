/** The bots of a pool. One is known by what it is: its keys, its command and its files. */
import { InputError } from "../../../words/errors.ts";
import { BOT_KEYS, parseKeys, splitBotText } from "../../players/bot-text.ts";
import { type BotFile, type LoggedBot, MAX_BOTS } from "../settings.ts";
import { OUTSIDE_KEYS, publicLabel } from "../../protocols/outside-spec.ts";

const KEYS = [...new Set([...BOT_KEYS, ...OUTSIDE_KEYS])].sort();
/** Keys that change nothing. */
const DEFAULTS = ["threads=1", "book=on", "dir=."];

export interface KnownBot {
  readonly id: number;
  /** No other bot of the pool has it. */
  readonly name: string;
  /** Every label that it has had. */
  readonly labels: Set<string>;
  /** As it first came. */
  readonly logged: LoggedBot;
  readonly identity: string;
  /** Its games so far, counted or not. */
  games: number;
  /** It never played, and a later version has taken its name. */
  isReplaced: boolean;
}

/** Keys that an older version took, and this one would not, count as one unknown key. */
export function keysOf(spec: string): Partial<Record<string, string>> {
  const [, keyText] = splitBotText(spec);
  try {
    return parseKeys(keyText, KEYS);
  } catch (error) {
    if (error instanceof InputError) return { unknown: keyText };
    throw error;
  }
}

/** The same for any way of writing one bot. `digest` spells a command as a log that hides it does. */
function identityOf(spec: string, digest: (command: string) => string): string {
  const { name: _, cmd, dir, ...limits } = keysOf(spec);
  const keys = Object.entries(limits).map(([key, value]) => `${key}=${value!.toLowerCase()}`);
  if (dir) keys.push(`dir=${dir.replace(/^\.\/(?=.)|(?<=.)\/$/g, "")}`);
  if (cmd) keys.push(`cmd=${digest(cmd)}`);
  return [splitBotText(spec)[0], ...keys.filter((key) => !DEFAULTS.includes(key)).sort()].join();
}

/** Machines may differ in their interpreters, and in the files that a bot has written there. */
export function haveSameFiles(
  one: readonly BotFile[] = [],
  other: readonly BotFile[] = [],
): boolean {
  return one.every(({ place, sha256, isRunner }) =>
    isRunner || other.every((file) => file.place !== place || file.sha256 === sha256)
  );
}

export interface Recognition {
  /** Takes bots for the same though their files differ. */
  readonly ignoresFiles?: boolean;
  readonly digest?: (command: string) => string;
}

export class KnownBots {
  readonly all: KnownBot[] = [];
  /** The files of each bot, from the first log that tells them. */
  readonly #files = new Map<KnownBot, readonly BotFile[]>();

  constructor(readonly recognition: Recognition) {}

  /**
   * Which known bot each of a run's bots is, if any. A run may enter one bot twice, and those stay
   * two: each takes the twin that has had its label, or else the first that is free.
   */
  find(bots: readonly LoggedBot[]): (KnownBot | undefined)[] {
    const candidates = bots.map(({ spec, files }) => {
      const identity = this.#identityOf(spec);
      return this.all.filter((known) =>
        known.identity === identity && !known.isReplaced &&
        (this.recognition.ignoresFiles || haveSameFiles(this.#files.get(known), files))
      );
    });
    const taken = new Set<KnownBot>();
    const take = (bot: number, fits: (known: KnownBot) => boolean): KnownBot | undefined => {
      const known = candidates[bot].find((each) => !taken.has(each) && fits(each));
      if (known) taken.add(known);
      return known;
    };
    return bots.map(({ name }, bot) => take(bot, ({ labels }) => labels.has(publicLabel(name))))
      .map((known, bot) => known ?? take(bot, () => true));
  }

  /** Where a log `grows`, a mended bot takes the name of the one that could not play. */
  enter(bots: readonly LoggedBot[], grows: boolean): KnownBot[] {
    const found = this.find(bots);
    return bots.map((bot, at) => {
      const namesake = found[at] ? undefined : this.named(publicLabel(bot.name));
      if (grows && namesake?.games === 0 && !found.includes(namesake)) namesake.isReplaced = true;
      const known = found[at] ?? this.#add(bot);
      known.labels.add(publicLabel(bot.name));
      if (bot.files && !this.#files.has(known)) this.#files.set(known, bot.files);
      return known;
    });
  }

  named(name: string): KnownBot | undefined {
    return this.all.find((known) => known.name === name && !known.isReplaced);
  }

  #add(logged: LoggedBot): KnownBot {
    // An older log labels an unnamed bot with its whole command.
    const label = publicLabel(logged.name);
    if (this.all.filter(({ isReplaced }) => !isReplaced).length >= MAX_BOTS) {
      throw new InputError(`with ${label} there are more bots than the limit of ${MAX_BOTS}`);
    }
    let name = label;
    for (let copy = 2; this.named(name); copy++) name = `${label}#${copy}`;
    const identity = this.#identityOf(logged.spec);
    const labels = new Set<string>();
    const known = {
      id: this.all.length,
      name,
      labels,
      logged,
      identity,
      games: 0,
      isReplaced: false,
    };
    this.all.push(known);
    return known;
  }

  #identityOf(spec: string): string {
    return identityOf(spec, this.recognition.digest ?? String);
  }
}
