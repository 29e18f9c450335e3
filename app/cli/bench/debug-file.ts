import type { DebugTarget } from "../../../ai/arena/playing/debug-log.ts";
import { InputError } from "../../../words/errors.ts";
import { printable } from "../../../words/text.ts";
import { cannotWrite, startOf } from "../../files/files.ts";
import { exists, kindOf } from "../../../ai/protocols/path-kind.ts";
import type { BenchOptions } from "./options.ts";
import { realPath } from "../../files/real-path.ts";

const DEBUG_LINE = /^\d+\.\d{3} job \d/;
const MAX_BYTES = 32 * 2 ** 20;
const TELLING_BYTES = 32;

/** Refuses a `--debug` file that is needed for something else. Only a debug log is replaced. */
export function checkDebugFile({ debug, out, html, csv }: BenchOptions): void {
  if (debug === undefined || debug === "-") return;
  for (const path of kindOf(debug) === "stream" ? [debug] : [debug, olderPathOf(debug)]) {
    const name = printable(path);
    if (
      [out, html, csv].some((other) => other !== undefined && realPath(other) === realPath(path))
    ) {
      throw new InputError(`--debug needs a file of its own, not ${name}`);
    }
    if (holdsSomethingElse(path)) {
      throw new InputError(`--debug would overwrite ${name}, which is not a debug log`);
    }
  }
}

/** A resumed run adds to its debug log, and a new run begins it afresh. */
export function openDebugFile(path: string, isResumed: boolean, maxBytes = MAX_BYTES): DebugTarget {
  const startedAt = Date.now();
  if (path === "-") return { path, startedAt };
  try {
    const isStream = kindOf(path) === "stream";
    Deno.writeTextFileSync(path, "", { append: isResumed || isStream });
    if (isStream) return { path, startedAt };
    const olderPath = olderPathOf(path);
    if (!isResumed && exists(olderPath)) Deno.removeSync(olderPath);
    const size = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    size[0] = Math.min(Deno.statSync(path).size, maxBytes);
    return { path: realPath(path), startedAt, limit: { maxBytes, olderPath, size } };
  } catch (error) {
    throw new InputError(cannotWrite(path, error));
  }
}

function olderPathOf(path: string): string {
  return `${realPath(path)}.old`;
}

function holdsSomethingElse(path: string): boolean {
  if (kindOf(path) !== "file") return false;
  const start = startOf(path, TELLING_BYTES);
  return start !== "" && !DEBUG_LINE.test(start);
}
