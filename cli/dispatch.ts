/** Finds the command that the arguments name, and runs it or prints its help. */
import { choose, InputError } from "../games/errors.ts";
import manifest from "../package.json" with { type: "json" };
import { printLine } from "../render/output.ts";
import { parseArguments } from "./arguments.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { menuCommand } from "./commands/menu.ts";
import { commandHelp, overview } from "./help.ts";

const HELP_FLAGS = ["--help", "-h"];

function findCommand(name: string): Command {
  const names = COMMANDS.map((command) => command.name);
  const entry = CATALOGUE.find(({ game }) =>
    [game.id, ...game.aliases].includes(name.toLowerCase())
  );
  if (entry) {
    throw new InputError(
      `${entry.game.id} is a game, not a command. Did you mean: parlor play ${entry.game.id}`,
    );
  }
  return COMMANDS[names.indexOf(choose("command", name, names))];
}

export async function dispatch(args: readonly string[]): Promise<number | void> {
  const [first, second] = args;
  if (first === "--version" || first === "-V") return printLine(`parlor ${manifest.version}`);
  if (first === "help" || HELP_FLAGS.includes(first)) {
    return printLine(second === undefined ? overview(COMMANDS) : commandHelp(findCommand(second)));
  }
  const isNamed = !first.startsWith("-");
  const command = isNamed ? findCommand(first) : menuCommand;
  if (args.some((arg) => HELP_FLAGS.includes(arg))) return printLine(commandHelp(command));
  const { operands, options } = parseArguments(command, args.slice(Number(isNamed)));
  return await command.run(operands, options);
}
