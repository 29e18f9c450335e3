/** The setup form's choice of bot: one of the levels, or any program. */
import { LEVELS } from "../../ai/bot.ts";
import { splitBotText } from "../../ai/bot-spec.ts";
import { parsePlayerSpec } from "../../ai/player-spec.ts";
import { protocolsOf } from "../../ai/protocols/protocol.ts";
import { InputError } from "../../games/errors.ts";
import type { App } from "../app.ts";
import { capitalised } from "../format.ts";
import type { Entry } from "../view.ts";
import { PromptScreen } from "./prompt.ts";
import { choiceRow, type Row } from "./rows.ts";

const LEVEL_NOTES: Readonly<Record<string, string>> = {
  random: "Any legal move.",
  easy: "For a first game. It makes a beginner's mistakes.",
  medium: "A casual player.",
  hard: "A practised player.",
  expert: "Few people can beat it.",
  master: "The strongest that Parlor has.",
};

/** Stands for a bot of the user's own until they have named it. */
const UNNAMED = "";

export function isKnownBot(text: string, entry: Entry): boolean {
  try {
    return parsePlayerSpec(text, entry) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The level of the first of these players that is named after one. */
export function levelAmong(names: readonly string[]): string | undefined {
  return names.map((name) => splitBotText(name)[0]).find((name) =>
    Object.hasOwn(LEVEL_NOTES, name)
  );
}

export function askForBot(
  app: App,
  entry: Entry,
  text: string,
  choose: (bot: string) => void,
): void {
  const protocols = protocolsOf(entry.roster).map(({ name }) => name);
  app.open(
    new PromptScreen(app, {
      title: "Your own bot",
      help: [
        `Name a program and the protocol that it speaks (${protocols.join(", ")}), such as ` +
        `${protocols[0]}:cmd=./my-engine --fast`,
        "Or give one of Parlor's levels other limits, such as master:time=5000",
      ],
      text,
      accept(bot): void {
        parsePlayerSpec(bot, entry);
        choose(bot);
      },
    }),
  );
}

export function levelRows(
  app: App,
  entry: Entry,
  level: string,
  choose: (level: string) => void,
): Row[] {
  const isOwn = (text: string): boolean => !Object.hasOwn(LEVEL_NOTES, text);
  const describe = (text: string): string => isOwn(text) ? "Your own bot" : capitalised(text);
  const row = choiceRow("Level", [...LEVELS, "random", UNNAMED], level, describe, choose);
  if (!isOwn(level)) return [{ ...row, note: LEVEL_NOTES[level] }];
  return [{ ...row, note: "Another engine, or a bot that you wrote." }, {
    label: "Bot",
    value: level || "Not named yet",
    note: level,
    activate: () => askForBot(app, entry, level, choose),
  }];
}
