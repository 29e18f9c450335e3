import { Buffer } from "node:buffer";
import { InputError, messageOf, within } from "../games/errors.ts";
import { printable } from "../games/text.ts";

const MEGABYTE = 2 ** 20;
const MAX_FILE_MEGABYTES = 64;

/** A file that the user named, or standard input for `-`, piece by piece. */
export async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* (path === "-" ? Deno.stdin : await Deno.open(path)).readable;
  } catch (error) {
    throw new InputError(`cannot read ${inputName(path)}: ${reasonOf(error)}`);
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
        `${inputName(path)} is larger than the limit of ${MAX_FILE_MEGABYTES} MB`,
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
  return within(`${inputName(path)}: `, () => textOf(bytes));
}

/** Whether these bytes are UTF-8. UTF-16 could pass for that, but for its zeros. */
export function isText(bytes: Uint8Array): boolean {
  try {
    return !new TextDecoder("utf-8", { fatal: true }).decode(bytes).includes("\0");
  } catch {
    return false;
  }
}

export function textOf(bytes: Uint8Array): string {
  if (isText(bytes)) return new TextDecoder().decode(bytes);
  throw new InputError("this is not UTF-8 text. Save it as UTF-8");
}

export function inputName(path: string): string {
  return path === "-" ? "standard input" : printable(path);
}

/** The system's words for a failed file operation, without its error number and the path again. */
export function reasonOf(error: unknown): string {
  return messageOf(error).replace(/ \(os error \d+\).*/s, "").toLowerCase();
}
