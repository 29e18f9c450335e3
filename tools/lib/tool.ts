/** Gives a tool the flag parsing, help and error messages of Parlor's own commands. */
import { parseArguments } from "../../app/cli/usage/arguments.ts";
import { type Command, EXIT, type Options, type Values } from "../../app/cli/command.ts";
import { InputError } from "../../words/errors.ts";
import { flagRows } from "../../app/cli/usage/help.ts";

export type Tool<Table extends Options> = Pick<Command<Table>, "operands" | "options"> & {
  run(operands: readonly string[], options: Values<Table>): void | number | Promise<void | number>;
};

export async function runTool<Table extends Options>(tool: Tool<Table>): Promise<void> {
  const name = Deno.mainModule.split("/").at(-1)!;
  const command: Command = { ...tool, name, summary: "", examples: [] };
  if (Deno.args.includes("--help")) {
    return console.log([`Usage: ${name} ${tool.operands}`, ...flagRows(tool.options)].join("\n"));
  }
  try {
    const { operands, options } = parseArguments(command, Deno.args);
    await tool.run(operands, options as Values<Table>);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message.replace("Usage: parlor", "Usage:"));
    Deno.exit(EXIT.badInput);
  }
}
