import {
  isBrokenHeader,
  isHeader,
  isTorn,
  type LogHeader,
  parseHeader,
  splitAtHeaders,
} from "../../../ai/arena/logs/log-format.ts";
import { LineReader } from "../../../ai/protocols/line-reader.ts";
import { InputError } from "../../../words/errors.ts";
import { parseJson } from "../../../games/stored.ts";
import { isText, isUtf16, NOT_UTF8 } from "../../files/encoding.ts";
import { cannotRead, inputName } from "../../files/files.ts";
import { withoutCommand } from "./bot-identity.ts";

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
const DAMAGED_GAME = "this line is damaged. Delete it, and resume its run to play the game again";
const DAMAGED_HEADER = "this header is damaged. Restore it from the log that it began";

/** A line that is not JSON. It is torn if its log ends there, and damaged if more games follow. */
interface Fragment {
  readonly text: string;
  readonly lineNumber: number;
  readonly offset: number;
}

/** Streams a log of any length. An `InputError` from the visitor is given the file and line. */
export async function readLog(path: string, visitor: LogVisitor): Promise<LogEnd> {
  const sorter = new LineSorter(visitor);
  let lines: LineReader | undefined;
  try {
    lines = new LineReader((path === "-" ? Deno.stdin : await Deno.open(path)).readable);
    for (; !lines.ended; sorter.lineNumber++) {
      const offset = lines.wholeLineBytes;
      const line = await lines.nextWithin(MAX_LINE_MEGABYTES);
      if (line === undefined) return { tornAt: sorter.fragment?.offset };
      if (line !== "") sorter.add(line, offset, lines);
    }
    return sorter.fragment ? { tornAt: sorter.fragment.offset } : { lacksNewline: true };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${inputName(path)} line ${sorter.lineNumber}: ${error.message}`)
      : new InputError(cannotRead(path, error));
  } finally {
    await lines?.close();
  }
}

/** Tells headers, games, torn lines and damage apart. */
class LineSorter {
  /** Of the line being read, or of the one to blame once an error is thrown. */
  lineNumber = 1;
  fragment: Fragment | undefined;
  #hasHeader = false;

  constructor(readonly visitor: LogVisitor) {}

  add(line: string, offset: number, { lastBytes, ended }: LineReader): void {
    const data = parseJson(line);
    if (data !== undefined) {
      if (line.includes("\uFFFD") && !isText(lastBytes)) throw new InputError(NOT_UTF8);
      return this.#take(line, data, offset, false);
    }
    const parts = splitAtHeaders(line);
    // `tornAt` takes off a whole line, so nothing on that line may count.
    const isDropped = ended && parseJson(parts.at(-1)!) === undefined;
    (isDropped ? [line] : parts).forEach((part, at) =>
      this.#take(part, parseJson(part), offset, ended || at < parts.length - 1)
    );
  }

  #take(text: string, data: unknown, offset: number, lacksNewline: boolean): void {
    if (isHeader(data)) {
      const { settings, ...header } = parseHeader(data);
      // Logs of 1.1.0 hold the commands themselves.
      const bots = settings.bots.map((bot) => ({ ...bot, spec: withoutCommand(bot.spec) }));
      this.visitor.header({ ...header, settings: { ...settings, bots } });
      this.#hasHeader = true;
      this.fragment = undefined;
    } else if (this.fragment && !isBrokenHeader(text)) this.#refuse(this.fragment);
    else if (data === undefined) {
      this.fragment = { text, lineNumber: this.lineNumber, offset };
      if (!looksTorn(text, lacksNewline, this.#hasHeader)) this.#refuse(this.fragment);
    } else if (this.#hasHeader) this.visitor.game(data);
    else throw new InputError(NOT_A_LOG);
  }

  #refuse({ text, lineNumber }: Fragment): never {
    this.lineNumber = lineNumber;
    if (isUtf16(text)) throw new InputError(NOT_UTF8);
    if (!this.#hasHeader) throw new InputError(NOT_A_LOG);
    throw new InputError(isBrokenHeader(text) ? DAMAGED_HEADER : DAMAGED_GAME);
  }
}

/** A torn line is dropped, so one that may hold more than a part of one game is not taken for it. */
function looksTorn(text: string, lacksNewline: boolean, hasHeader: boolean): boolean {
  if (isUtf16(text)) return false;
  // A game's moves follow its list of players. Those of a second board follow a name.
  const games = text.split('],"moves":[', 3).length - 1;
  if (!hasHeader) return games === 0 && isTorn(text);
  // A power cut can leave anything after the last newline. Joining logs may add a newline.
  return games <= 1 && (lacksNewline || isTorn(text) && !text.endsWith("}"));
}
