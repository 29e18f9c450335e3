import { isHeader, isTornHeader, type LogHeader, parseHeader } from "../../ai/arena/log-format.ts";
import { LineReader } from "../../ai/protocols/line-reader.ts";
import { InputError } from "../../games/errors.ts";
import { parseJson } from "../../games/stored.ts";
import { inputName, reasonOf } from "../files.ts";

export interface LogVisitor {
  /** Logs that were joined end to end have several. */
  header(header: LogHeader): void;
  game(data: unknown): void;
}

export interface LogEnd {
  /** Where the last line starts, if a write of it was cut short. */
  readonly tornAt?: number;
  /** The last line is whole but for its newline. */
  readonly lacksNewline?: boolean;
}

const MAX_LINE_MEGABYTES = 256;
const NOT_A_LOG = "this is not a log from parlor bench --out";
const DAMAGED = "this line is damaged. Delete it, and resume to play its game again";

/** Streams a log of any length. An `InputError` from the visitor is given the file and line. */
export async function readLog(path: string, visitor: LogVisitor): Promise<LogEnd> {
  const name = inputName(path);
  let lines: LineReader | undefined;
  let lineNumber = 1;
  let hasHeader = false;
  try {
    lines = new LineReader((path === "-" ? Deno.stdin : await Deno.open(path)).readable);
    for (
      let line;
      (line = await lines.nextWithin(MAX_LINE_MEGABYTES)) !== undefined;
      lineNumber++
    ) {
      if (line === "") continue;
      const data = parseJson(line);
      if (data === undefined && lines.ended && (hasHeader || isTornHeader(line))) {
        return { tornAt: lines.wholeLineBytes };
      }
      if (isHeader(data)) visitor.header(parseHeader(data));
      else if (!hasHeader) throw new InputError(NOT_A_LOG);
      else if (data !== undefined) visitor.game(data);
      else throw new InputError(DAMAGED);
      hasHeader = true;
      if (lines.ended) return { lacksNewline: true };
    }
    return {};
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${name} line ${lineNumber}: ${error.message}`)
      : new InputError(`cannot read ${name}: ${reasonOf(error)}`);
  } finally {
    await lines?.close();
  }
}
