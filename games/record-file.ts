/** Parlor's own records in a file: one JSON object, an array of them, or one a line. */
import { InputError } from "./errors.ts";
import { failing, type GameReader, SkippedGame } from "./game-file.ts";
import type { Game } from "./game.ts";
import { matchOf, parseRecord } from "./record.ts";
import { parseJson } from "./stored.ts";

/** Comment lines, and the fence around code that was copied from a page. No JSON starts so. */
const ASIDES = /^[ \t]*(?:```|#|\/\/).*/gm;
const TELLING_LENGTH = 4096;

export function isRecordFile(text: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/.test(text.trimStart().slice(0, TELLING_LENGTH).replace(ASIDES, ""));
}

/** Objects with no moves, such as the head of a bench log, are passed over. */
export function* readRecords(text: string, find: (id: string) => Game): Iterable<GameReader> {
  for (const data of valuesOf(text.replace(ASIDES, ""))) {
    if (data instanceof InputError) yield failing(data);
    else if (Object.hasOwn(Object(data), "moves")) {
      yield () => {
        const record = parseRecord(data);
        return { match: matchOf(find(record.game), record), players: record.players };
      };
    }
  }
}

/** A line that is not JSON comes as the error that says so. */
function* valuesOf(text: string): Iterable<unknown> {
  const whole = parseJson(text);
  if (whole !== undefined) return yield* [whole].flat();
  const lines = text.trimEnd().split(/\r\n?|\n/);
  if (parseJson(lines.find((line) => line.trim() !== "")!) === undefined) {
    throw new InputError("its JSON is damaged or cut short");
  }
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const Fault = index === lines.length - 1 ? SkippedGame : InputError;
    yield parseJson(line) ?? new Fault(`line ${index + 1} is damaged or cut short`);
  }
}
