import { Buffer } from "node:buffer";
import { reasonOf } from "../../ai/protocols/system-errors.ts";
import { InputError, within } from "../../words/errors.ts";
import { printable } from "../../words/text.ts";
import { textOf } from "./encoding.ts";
import { exists, kindOf } from "../../ai/protocols/path-kind.ts";
import { hasWildcard } from "./wildcards.ts";
import { say, worded } from "../../words/say.ts";
import { message } from "../../words/message.ts";

const MEGABYTE = 2 ** 20;
const MAX_FILE_MEGABYTES = 64;

/** A file that the user named, or standard input for `-`, piece by piece. */
export async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* (path === "-" ? Deno.stdin : await Deno.open(path)).readable;
  } catch (error) {
    throw new InputError(cannotRead(path, error));
  }
}

/** The whole of a file. One past the size limit is refused. */
export async function readInput(
  path: string,
  chunks: AsyncIterable<Uint8Array> = chunksOf(path),
): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_FILE_MEGABYTES * MEGABYTE) {
      throw new InputError(
        message("file.tooLarge", { file: inputName(path), megabytes: MAX_FILE_MEGABYTES }),
      );
    }
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

/** As much of a file's start as tells what it is, read as text. */
export function startOf(path: string, length: number): string {
  const file = Deno.openSync(path);
  try {
    const bytes = new Uint8Array(length);
    return new TextDecoder().decode(bytes.subarray(0, file.readSync(bytes) ?? 0));
  } finally {
    file.close();
  }
}

export async function readTextInput(path: string): Promise<string> {
  const bytes = await readInput(path);
  return within(
    (cause) => message("file.inFile", { file: inputName(path), cause }),
    () => textOf(bytes),
  );
}

export function inputName(path: string): string {
  return path === "-" ? say("file.standardInput") : printable(path);
}

export function cannotRead(path: string, error: unknown): string {
  const isUnmatched = hasWildcard(path) && !exists(path);
  const reason = isUnmatched ? say("file.noMatch") : reasonFor(path, error);
  return say("file.cannotRead", { file: inputName(path), reason });
}

export function cannotWrite(path: string, error: unknown): string {
  return say("file.cannotWrite", { file: printable(path), reason: reasonFor(path, error) });
}

/** Windows calls the opening of a folder a matter of permission. */
function reasonFor(path: string, error: unknown): string {
  return kindOf(path) === "folder" ? say("file.isFolder") : worded(reasonOf(error));
}
