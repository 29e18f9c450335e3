/** Finds the command that the arguments name, and runs it or prints its help. */
import { choose, unknownChoice } from "../../../words/choices.ts";
import { InputError } from "../../../words/errors.ts";
import manifest from "../../../package.json" with { type: "json" };
import { printLine } from "../../../render/terminal/output.ts";
import { parseArguments } from "./arguments.ts";
import { listingNamed } from "../../catalogue.ts";
import type { Command, Host } from "../command.ts";
import { COMMAND_NAMES, loadCommand, loadCommands } from "../commands.ts";
import { languageOf, speakChosen } from "../../profile/language.ts";
import { openStore } from "../../profile/store/open-store.ts";
import { parseLanguage, withoutLanguage } from "./language-flag.ts";
import { message } from "../../../words/message.ts";

const [MENU] = COMMAND_NAMES;
const HELP_FLAGS = ["--help", "-h"];
const VERSION_FLAGS = ["--version", "-V", "-v", "version"];

function findCommand(name: string): Promise<Command> {
  const listed = listingNamed(name);
  if (listed) throw new InputError(message("usage.gameAsCommand", { game: listed.id }));
  return loadCommand(
    choose((given) => message("choice.unknownCommand", { given }), name, COMMAND_NAMES),
  );
}

function isCommand(arg: string): boolean {
  return COMMAND_NAMES.includes(arg.toLowerCase());
}

/** Where the command's name stands, since flags may come before it, or -1 for the menu. */
async function placeOfCommand(args: readonly string[]): Promise<number> {
  if (args.length === 0) return -1;
  if (!args[0].startsWith("-")) return 0;
  const place = args.findIndex(isCommand);
  const { options } = await loadCommand(MENU);
  const flags = ["help", "version", ...Object.keys(options)].map((name) => `--${name}`);
  const [flag] = args[0].split("=");
  if (place < 0 && !flags.includes(flag)) {
    throw unknownChoice((given) => message("choice.unknownFlag", { given }), flag, flags);
  }
  return place;
}

/** Speaks the player's language, unless the command is one for bot writers or other programs. */
async function chooseLanguage(
  args: readonly string[],
  given?: string,
): Promise<string | undefined> {
  const { options } = await findCommand(args.find(isCommand) ?? MENU);
  if ("lang" in options) {
    await speakChosen(languageOf(given ?? "") ?? openStore().settings().language);
  }
  return given === undefined ? undefined : parseLanguage(given);
}

async function printHelp(name: string | undefined): Promise<void> {
  const { commandHelp, overview } = await import("./help.ts");
  printLine(
    name === undefined ? overview(await loadCommands()) : commandHelp(await findCommand(name)),
  );
}

export async function dispatch(typed: readonly string[], host: Host): Promise<number | void> {
  const { rest: args, given } = withoutLanguage(typed);
  const lang = await chooseLanguage(args, given);
  const [first, second] = args;
  if (VERSION_FLAGS.includes(first)) return printLine(`${manifest.name} ${manifest.version}`);
  if (first === "help" || HELP_FLAGS.includes(first)) return await printHelp(second);
  const place = await placeOfCommand(args);
  const command = await findCommand(args[place] ?? MENU);
  if (args.some((arg) => HELP_FLAGS.includes(arg))) return await printHelp(command.name);
  const { operands, options } = parseArguments(command, args.filter((_, at) => at !== place));
  return await command.run(operands, lang ? { ...options, lang } : options, host);
}
