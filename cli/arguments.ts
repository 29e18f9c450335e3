import { parseArgs } from "@std/cli/parse-args";
import { unknownChoice } from "../games/choices.ts";
import { InputError, quote } from "../games/errors.ts";
import type { Command, Options, Values } from "./command.ts";

export interface Arguments {
  readonly operands: readonly string[];
  readonly options: Values<Options>;
}

export function parseArguments(command: Command, args: readonly string[]): Arguments {
  const parsed = parseArgs(checkFlags(command, args), {
    string: ["_", ...Object.keys(command.options).map(keyOf)],
  });
  const options: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(command.options)) {
    const value = [parsed[keyOf(name)]].flat().at(-1);
    if (value !== undefined) options[name] = option.parse(String(value), `--${name}`);
  }
  const operands = parsed._.map(String);
  checkOperandCount(command, operands);
  return { operands, options };
}

/** The two routes' parsers treat a leading `no-` differently, so neither is shown one. */
function keyOf(name: string): string {
  return name.replace(/^no-/, "no_");
}

/**
 * Refuses unknown flags and missing values, and joins each value to its flag: `-3,3` or a position
 * that starts with `--` would otherwise be read as flags. So would `-3`, so operands go last.
 */
function checkFlags({ name: commandName, options }: Command, args: readonly string[]): string[] {
  const flags = Object.keys(options).map((name) => `--${name}`);
  const words: string[] = [];
  const operands: string[] = [];
  for (let index = 0; index < args.length; index++) {
    if (args[index] === "--") return [...words, "--", ...operands, ...args.slice(index + 1)];
    if (!/^-[^\d]/.test(args[index])) {
      operands.push(args[index]);
      continue;
    }
    const [flag, ...joined] = args[index].split("=");
    if (!flags.includes(flag)) {
      throw unknownChoice(`${commandName} flag`, flag, [...flags, "--help"]);
    }
    const name = flag.slice(2);
    const { placeholder } = options[name];
    if (placeholder === undefined) {
      if (joined.length > 0) {
        throw new InputError(`${flag} takes no value, not ${quote(joined.join("="))}`);
      }
      words.push(`--${keyOf(name)}=true`);
      continue;
    }
    const value = joined.length > 0 ? joined.join("=") : args[++index];
    if (!value || flags.includes(value)) {
      throw new InputError(`${flag} needs a value: ${flag} ${placeholder}`);
    }
    words.push(`--${keyOf(name)}=${value}`);
  }
  return [...words, "--", ...operands];
}

function checkOperandCount(command: Command, given: readonly string[]): void {
  const slots = command.operands.split(" ").filter((slot) => slot !== "");
  const usage = `Usage: parlor ${command.name} ${command.operands}`.trimEnd();
  const missing = slots[given.length];
  if (missing !== undefined && !missing.startsWith("[")) {
    throw new InputError(`${command.name} needs ${missing.replace("...", "")}.\n${usage}`);
  }
  if (given.length > slots.length && !command.operands.includes("...")) {
    throw new InputError(
      `${command.name} does not expect ${quote(given[slots.length])}.\n${usage}`,
    );
  }
}
