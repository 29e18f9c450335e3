/** Command lines and BOTs. They are only read: no command is run and no program started. */
import { assertEquals } from "@std/assert";
import { botNames, ratingOf } from "../../../ai/players/bot-spec.ts";
import { canonicalText } from "../../../ai/players/bot-text.ts";
import { caveatsFor, parsePlayerSpec } from "../../../ai/players/player-spec.ts";
import { splitCommand } from "../../../ai/protocols/outside-spec.ts";
import { protocolsOf } from "../../../ai/roster.ts";
import { parseArguments } from "../../../app/cli/usage/arguments.ts";
import { ENTRIES } from "../../../app/entries.ts";
import type { Command } from "../../../app/cli/command.ts";
import { loadCommands } from "../../../app/cli/commands.ts";
import { printable } from "../../../words/text.ts";
import type { Entry } from "../../../render/view.ts";
import { textTarget } from "./mutate.ts";
import { checkWhole, type Target, unlessRefused } from "./trial.ts";

const COMMANDS = await loadCommands();
const VALUES = ["7", "15x15", "10+0.1", "2/8", "0,5", "hard"];

/** JSON would hide a NaN as null. */
function spelled(value: unknown): string {
  return JSON.stringify(value, (_, each) => typeof each === "number" ? String(each) : each);
}

function botTarget(entry: Entry): Target {
  const samples = [
    ...botNames(entry.roster),
    "1400",
    "hard:depth=4,nodes=2000,time=50,name=Ann",
    "master:threads=2,book=off",
    ...protocolsOf(entry.roster).map(({ name }) =>
      `${name}:depth=3,time=10,timeout=99,dir=bots,name=B,cmd="my bot" --level 'a b'`
    ),
  ];
  return textTarget(`a BOT for ${entry.game.id}`, samples, async (text) => {
    ratingOf(text, entry.roster);
    const spec = parsePlayerSpec(text, entry);
    checkWhole(spelled([spec, caveatsFor(spec, entry.roster)]), text);
    assertEquals(spec.label, printable(spec.label));
    // A save holds the canonical text.
    const again = await unlessRefused(() => parsePlayerSpec(canonicalText(text), entry));
    assertEquals({ ...again, label: "" }, { ...spec, label: "" });
  });
}

/** The words of a sample are on lines of their own. */
function commandTarget(command: Command): Target {
  const examples = command.examples.map((example) => splitCommand(example).slice(1));
  const flags = Object.entries(command.options).flatMap(([name, { placeholder }]) =>
    placeholder === undefined ? [`--${name}`] : [placeholder.split("|")[0], ...VALUES].flatMap((
      value,
    ) => [`--${name}\n${value}`, `--${name}=${value}`])
  );
  const samples = [...examples, ...flags.map((flag) => [...examples[0], flag])];
  return textTarget(command.name, samples.map((words) => words.join("\n")), (text) => {
    // No system can pass a zero byte in an argument.
    const words = text.replaceAll("\0", "").split("\n");
    checkWhole(spelled(parseArguments(command, words)), text);
  });
}

export function argumentTargets(): Target[] {
  const bots = ENTRIES.map(botTarget);
  return [...bots, ...bots, ...COMMANDS.map(commandTarget)];
}
