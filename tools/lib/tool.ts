/** Gives a tool the flag parsing and error messages of Parlor's own commands. */
import { parseArguments } from "../../cli/arguments.ts";
import { type Command, EXIT, type Options } from "../../cli/command.ts";
import { InputError } from "../../games/errors.ts";

export type Tool<Table extends Options> = Omit<Command<Table>, "summary" | "examples">;

export async function runTool<Table extends Options>(tool: Tool<Table>): Promise<void> {
  const command: Command = { ...tool, summary: "", examples: [] };
  try {
    const { operands, options } = parseArguments(command, Deno.args);
    await command.run(operands, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message.replace("Usage: parlor", "Usage:"));
    Deno.exit(EXIT.badInput);
  }
}
