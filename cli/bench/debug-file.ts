import { resolve } from "node:path";
import type { DebugTarget } from "../../ai/arena/debug-log.ts";
import { InputError } from "../../games/errors.ts";
import { printable } from "../../games/text.ts";
import { cannotWrite, startOf } from "../files.ts";
import { kindOf } from "../path-kind.ts";
import type { BenchOptions } from "./options.ts";

const DEBUG_LINE = /^\d+\.\d{3} job \d/;
const TELLING_BYTES = 32;

/** Refuses a `--debug` file that is needed for something else. Only a debug log is replaced. */
export function checkDebugFile({ debug, out, html }: BenchOptions): void {
  if (debug === undefined || debug === "-") return;
  const name = printable(debug);
  if ([out, html].some((other) => other !== undefined && resolve(other) === resolve(debug))) {
    throw new InputError(`--debug needs a file of its own, not ${name}`);
  }
  if (holdsSomethingElse(debug)) {
    throw new InputError(`--debug would overwrite ${name}, which is not a debug log`);
  }
}

export function openDebugFile(path: string): DebugTarget {
  try {
    if (path !== "-") Deno.writeTextFileSync(path, "", { append: kindOf(path) === "stream" });
  } catch (error) {
    throw new InputError(cannotWrite(path, error));
  }
  return { path, startedAt: Date.now() };
}

function holdsSomethingElse(path: string): boolean {
  if (kindOf(path) !== "file") return false;
  const start = startOf(path, TELLING_BYTES);
  return start !== "" && !DEBUG_LINE.test(start);
}
