/** Finds the files of games that a source stands for. */
import { dirname, join, resolve } from "node:path";
import { reasonOf } from "../../ai/protocols/system-errors.ts";
import { InputError } from "../../words/errors.ts";
import { message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { cannotRead, inputName } from "../files/files.ts";
import { exists, kindOf } from "../../ai/protocols/path-kind.ts";
import { typedPath } from "../files/typed-path.ts";
import { expandWildcards } from "../files/wildcards.ts";
import { stampOf } from "../profile/store/game-index.ts";

/** What is read of a folder. A file that is added by itself may have any name. */
const GAME_FILE = /\.(wtb|pgn|ggf|sgf|psq|sav|rif|json|jsonl|txt)$/i;
/** WTHOR keeps its names in files beside the games. */
const NAME_FILE = /\.(jou|trn)$/i;
const NEEDS_NAMES = /\.wtb$/i;
/** So that a whole disk, added by mistake, is refused and not read. */
const MAX_FOLDER_ENTRIES = 100_000;

export interface StampedFile {
  readonly path: string;
  /** Changes when the file does. */
  readonly stamp: string;
}

export interface SourceScan {
  readonly files: readonly StampedFile[];
  readonly faults: readonly string[];
}

/** A path as it is typed, pasted or dropped on a terminal, which quotes it or escapes its spaces. */
export function pathsMeant(typed: string): string[] {
  const bare = typedPath(typed);
  if (bare === "") throw new InputError(message("database.noPath"));
  const path = [bare, bare.replace(/\\(.)/g, "$1")].find(exists);
  return expandWildcards(path ?? bare).map((each) => {
    if (kindOf(each) === "stream") {
      throw new InputError(message("database.notAFile", { file: inputName(each) }));
    }
    try {
      Deno.statSync(each);
      return resolve(each);
    } catch (error) {
      throw new InputError(cannotRead(each, error));
    }
  });
}

export async function stamped(path: string): Promise<StampedFile> {
  const stamps = [stampOf(await Deno.stat(path))];
  if (NEEDS_NAMES.test(path)) {
    for await (const { name } of Deno.readDir(dirname(path))) {
      if (NAME_FILE.test(name)) stamps.push(stampOf(await Deno.stat(join(dirname(path), name))));
    }
  }
  return { path, stamp: stamps.sort().join() };
}

/** Hidden entries are passed over, and so are links to folders, which could lead in a circle. */
async function pathsUnder(root: string, faults: string[]): Promise<string[]> {
  const [folders, paths]: string[][] = [[root], []];
  let entries = 0;
  for (const folder of folders) {
    try {
      for await (const { name, isDirectory } of Deno.readDir(folder)) {
        if (++entries > MAX_FOLDER_ENTRIES) {
          faults.unshift(say("database.tooManyFiles", { limit: MAX_FOLDER_ENTRIES }));
          return [];
        }
        if (name.startsWith(".")) continue;
        const path = join(folder, name);
        if (isDirectory) folders.push(path);
        else if (GAME_FILE.test(name) && kindOf(path) === "file") paths.push(path);
      }
    } catch (error) {
      faults.push(say("file.cannotRead", { file: inputName(folder), reason: reasonOf(error) }));
    }
  }
  return paths.sort();
}

/** What has gone or cannot be read is among the faults, and the rest still counts. */
export async function scanSource(source: string): Promise<SourceScan> {
  const files: StampedFile[] = [];
  const faults: string[] = [];
  const root = await Deno.realPath(source).catch(() => source);
  for (const path of kindOf(root) === "folder" ? await pathsUnder(root, faults) : [root]) {
    await stamped(path).then(
      (file) => files.push(file),
      (error) => faults.push(cannotRead(path, error)),
    );
  }
  return { files, faults };
}
