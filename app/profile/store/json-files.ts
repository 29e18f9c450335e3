/** Reads and writes the data folder's files. A failure is never thrown, and is warned of once. */
import { reasonOf } from "../../../ai/protocols/system-errors.ts";
import { InputError } from "../../../words/errors.ts";
import { type Message, message } from "../../../words/message.ts";
import { worded } from "../../../words/say.ts";
import { printable } from "../../../words/text.ts";
import { decoding } from "../../files/encoding.ts";
import { writeWhole, writeWholeSoon } from "../../files/whole-file.ts";
import { SEPARATOR } from "./data-path.ts";

export const ENDING = ".json";

export function isAbsent(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory;
}

export function readJson(file: string): unknown {
  return JSON.parse(decoding()(Deno.readFileSync(file)));
}

function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf(SEPARATOR) + 1);
}

export class JsonFiles {
  readonly #warned = new Set<string>();
  readonly #warnings: Message[] = [];

  /** `path` is the data folder's. */
  constructor(readonly path: string) {}

  /** The names of a folder's files, without their ending. */
  idsIn(folder: string): string[] {
    try {
      // A hidden file, such as the `._` twin that macOS leaves on a shared disk, is not a game.
      return [...Deno.readDirSync(folder)]
        .filter(({ name }) => name.endsWith(ENDING) && !name.startsWith("."))
        .map(({ name }) => name.slice(0, -ENDING.length));
    } catch (error) {
      if (!isAbsent(error)) {
        this.#warn(folder, message("store.unreadable", { folder, reason: reasonOf(error) }));
      }
      return [];
    }
  }

  read<Content>(file: string, parse: (data: unknown) => Content): Content | undefined {
    return this.orWarn(file, () => parse(readJson(file)));
  }

  orWarn<Content>(file: string, read: () => Content): Content | undefined {
    try {
      return read();
    } catch (error) {
      if (isAbsent(error)) return undefined;
      const reason = error instanceof SyntaxError
        ? message("store.damaged")
        : error instanceof InputError
        ? error.words
        : reasonOf(error);
      this.#warn(file, message("store.unused", { file, reason }));
      return undefined;
    }
  }

  /** `flush` waits for the disk. */
  write(file: string, content: unknown, flush: boolean, mode?: number): boolean {
    try {
      Deno.mkdirSync(folderOf(file), { recursive: true });
      writeWhole(file, `${JSON.stringify(content)}\n`, flush, mode);
      return true;
    } catch (error) {
      this.#warnUnwritable(error);
      return false;
    }
  }

  /** For a file that `write` has made. It waits for the disk in the background. */
  async writeSoon(
    file: string,
    content: unknown,
    mode: number,
    isWanted: () => boolean,
  ): Promise<boolean> {
    try {
      await writeWholeSoon(folderOf(file), file, `${JSON.stringify(content)}\n`, mode, isWanted);
      return true;
    } catch (error) {
      this.#warnUnwritable(error);
      return false;
    }
  }

  remove(file: string): boolean {
    try {
      Deno.removeSync(file);
      return true;
    } catch (error) {
      if (!isAbsent(error)) this.#warnUnwritable(error);
      return isAbsent(error);
    }
  }

  /** The file is sound, so its next fault is news. */
  forgive(file: string): void {
    this.#warned.delete(file);
  }

  takeWarnings(): string[] {
    return this.#warnings.splice(0).map((warning) => printable(worded(warning)));
  }

  #warnUnwritable(error: unknown): void {
    const { path: folder } = this;
    this.#warn(folder, message("store.unwritable", { folder, reason: reasonOf(error) }));
  }

  #warn(subject: string, warning: Message): void {
    if (!this.#warned.has(subject)) this.#warnings.push(warning);
    this.#warned.add(subject);
  }
}
