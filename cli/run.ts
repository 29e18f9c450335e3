import { choose, InputError, messageOf } from "../games/errors.ts";
import { printable } from "../games/text.ts";
import manifest from "../package.json" with { type: "json" };
import { printLine, warn } from "../render/output.ts";
import { parseArguments } from "./arguments.ts";
import { EXIT } from "./command.ts";
import { COMMANDS } from "./commands.ts";

async function dispatch(args: readonly string[]): Promise<number | void> {
  const [first, ...rest] = args;
  if (first === "--version") return printLine(`parlor ${manifest.version}`);
  const names = COMMANDS.map(({ name }) => name);
  const command = COMMANDS[names.indexOf(choose("command", first ?? "", names))];
  const { operands, options } = parseArguments(command, rest);
  return await command.run(operands, options);
}

/** Runs a command and returns the exit status. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  try {
    return await dispatch(args) ?? EXIT.done;
  } catch (error) {
    // Whoever reads the output has seen enough, as with `| head`.
    if (error instanceof Deno.errors.BrokenPipe) return EXIT.done;
    warn(messageOf(error).split("\n").map(printable).join("\n"));
    return error instanceof InputError ? EXIT.badInput : EXIT.failed;
  }
}
