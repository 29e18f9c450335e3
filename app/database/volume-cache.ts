/**
 * Volumes on disk, so that a file is read once and not at every start. It is only a cache: an entry
 * counts while it is whole and its file is unchanged. Each is a checksum, the length of a header,
 * that header as JSON, and then the volume's numbers, all in words of four bytes.
 */
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { fingerprint } from "../../games/math/fingerprint.ts";
import { writeWhole } from "../files/whole-file.ts";
import { Scratch } from "./scratch.ts";
import type { StampedFile } from "./source-files.ts";
import { type FreshVolume, gameCount, layerStart, type Volume } from "./volume.ts";
import type { Words } from "../../words/message.ts";

const VERSION = 4;
/** Fewer games than this are read sooner than they are stored. */
const WORTH_WRITING = 50;
const WORD_BYTES = 4;
const HEADER_START = 2;
const NO_GAMES: FreshVolume = {
  kind: "",
  texts: [],
  games: new Int32Array(),
  trails: new Int32Array(),
};
/** Nothing waits between filling this and using it, so one does for all. */
const SCRATCH = new Scratch();

export interface IndexedFile extends StampedFile {
  readonly volumes: Volume[];
  fault?: Words;
}

interface Header extends Pick<Volume, "kind" | "texts"> {
  /** All that must be the same for the entry to count. */
  readonly validity: string;
  readonly gamesLength: number;
  /** Set in a file's last entry, which has no games. */
  readonly end?: { readonly fault?: Words };
}

/** Another release may read the same file differently. */
function validityOf({ path, stamp }: StampedFile): string {
  return JSON.stringify([VERSION, manifest.version, path, stamp]);
}

function checksumOf(words: Int32Array): number {
  let sum = words.length;
  for (let at = 1; at < words.length; at++) {
    sum = Math.imul(sum ^ sum >>> 15 ^ words[at], 0x85ebca6b);
  }
  return sum;
}

function bytesOf({ buffer, byteOffset, byteLength }: Int32Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function gamesStart(words: Int32Array): number {
  return HEADER_START + Math.ceil(words[1] / WORD_BYTES);
}

function encode(header: Header, { games, trails }: FreshVolume): Int32Array {
  const text = new TextEncoder().encode(JSON.stringify(header));
  const start = HEADER_START + Math.ceil(text.length / WORD_BYTES);
  const words = SCRATCH.take(start + games.length + trails.length);
  words[1] = text.length;
  words[start - 1] = 0;
  bytesOf(words).set(text, HEADER_START * WORD_BYTES);
  words.set(games, start);
  words.set(trails, start + games.length);
  words[0] = checksumOf(words);
  return words;
}

function headerOf(words: Int32Array): Header {
  const text = bytesOf(words.subarray(HEADER_START)).subarray(0, words[1]);
  return JSON.parse(new TextDecoder().decode(text));
}

function storedVolume(path: string, words: Int32Array, header: Header): Volume {
  const start = gamesStart(words) + header.gamesLength;
  const games = words.slice(gamesStart(words), start);
  return {
    kind: header.kind,
    texts: header.texts,
    games,
    trails: { path, checksum: words[0], start },
  };
}

function readWords(file: Deno.FsFile, start: number, length: number): Int32Array {
  const words = SCRATCH.take(length);
  file.seekSync(start * WORD_BYTES, Deno.SeekMode.Start);
  for (let rest = bytesOf(words); rest.length > 0;) {
    const count = file.readSync(rest);
    if (count === null) throw new Deno.errors.UnexpectedEof();
    rest = rest.subarray(count);
  }
  return words;
}

/** Undefined for an entry that is absent or cannot be read. */
function withEntry<Value>(path: string, use: (file: Deno.FsFile) => Value): Value | undefined {
  let file: Deno.FsFile | undefined;
  try {
    return use(file = Deno.openSync(path));
  } catch {
    return undefined;
  } finally {
    file?.close();
  }
}

/**
 * The steps with this many stones, of the games that have one. They last until the next call.
 * Undefined if the volume's entry has since been deleted or replaced.
 */
export function layerOf({ games, trails }: Volume, stones: number): Int32Array | undefined {
  const [start, end] = [layerStart(games, stones), layerStart(games, stones + 1)];
  if (trails instanceof Int32Array) return trails.subarray(start, end);
  return withEntry(
    trails.path,
    (file) =>
      readWords(file, 0, 1)[0] === trails.checksum
        ? readWords(file, trails.start + start, end - start)
        : undefined,
  );
}

export class VolumeCache {
  constructor(readonly folder: string) {}

  async read(file: StampedFile): Promise<IndexedFile | undefined> {
    const volumes: Volume[] = [];
    while (true) {
      const path = this.#pathOf(file, volumes.length);
      // Waiting here lets keys in between the volumes.
      const { size } = await Deno.stat(path).catch(() => ({ size: 0 }));
      const words = size > 0 && withEntry(path, (entry) => readWords(entry, 0, size >>> 2));
      if (!words || words[0] !== checksumOf(words) || words.length <= HEADER_START) {
        return undefined;
      }
      const header = headerOf(words);
      if (header.validity !== validityOf(file)) return undefined;
      if (header.end) return { ...file, volumes, fault: header.end.fault };
      volumes.push(storedVolume(path, words, header));
    }
  }

  /** Stores a file's volume number `at`. Undefined if that fails, or the file is too small. */
  write(
    file: StampedFile,
    at: number,
    volume: FreshVolume,
    end?: Header["end"],
  ): Volume | undefined {
    if (at === 0 && gameCount(volume) < WORTH_WRITING) return undefined;
    const { kind, texts, games } = volume;
    const header = { validity: validityOf(file), kind, texts, gamesLength: games.length, end };
    const [path, words] = [this.#pathOf(file, at), encode(header, volume)];
    try {
      Deno.mkdirSync(this.folder, { recursive: true });
      writeWhole(path, bytesOf(words), false);
      return storedVolume(path, words, header);
    } catch {
      // The volume then stays in memory, and nothing is lost.
      return undefined;
    }
  }

  /** Says that a file has no more than `count` volumes. */
  finish(file: StampedFile, count: number, fault: Words | undefined): void {
    this.write(file, count, NO_GAMES, { fault });
  }

  /** Deletes the entries of all other files. */
  async keepOnly(paths: readonly string[]): Promise<void> {
    const kept = new Set(paths.map((path) => String(fingerprint([path]))));
    try {
      for await (const { name } of Deno.readDir(this.folder)) {
        if (!kept.has(name.split("-")[0])) await Deno.remove(join(this.folder, name));
      }
    } catch {
      // There is no cache yet, or another Parlor is tidying it too.
    }
  }

  #pathOf({ path }: StampedFile, volume: number): string {
    return join(this.folder, `${fingerprint([path])}-${volume}.bin`);
  }
}
