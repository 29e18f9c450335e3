import { InputError, messageOf } from "../games/errors.ts";
import { printable } from "../games/text.ts";

const MEGABYTE = 2 ** 20;
export const MAX_FILE_MEGABYTES = 64;

/** A file that the user named, or standard input for `-`. One past the size limit is refused. */
export async function readInput(path: string): Promise<Uint8Array> {
  const name = inputName(path);
  const checkSize = (bytes: number): void => {
    if (bytes <= MAX_FILE_MEGABYTES * MEGABYTE) return;
    throw new InputError(`${name} is larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
  };
  try {
    if (path !== "-") checkSize((await Deno.stat(path)).size);
    const chunks: BlobPart[] = [];
    let size = 0;
    for await (const chunk of (path === "-" ? Deno.stdin : await Deno.open(path)).readable) {
      checkSize(size += chunk.length);
      chunks.push(chunk);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot read ${name}: ${reasonOf(error)}`);
  }
}

export async function readTextInput(path: string): Promise<string> {
  return textOf(await readInput(path), path);
}

export function textOf(bytes: Uint8Array, path: string): string {
  if (bytes.includes(0)) throw new InputError(`${inputName(path)} is not UTF-8 text`);
  return new TextDecoder().decode(bytes);
}

export function inputName(path: string): string {
  return path === "-" ? "standard input" : printable(path);
}

/** The system's words for a failed file operation, without its error number and the path again. */
export function reasonOf(error: unknown): string {
  return messageOf(error).replace(/ \(os error \d+\).*/s, "").toLowerCase();
}
