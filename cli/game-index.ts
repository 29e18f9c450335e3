/**
 * Summaries of a folder of games, kept in one file so that listing them need not read each. It is
 * only a cache: an entry counts while its game's file is unchanged, so any index, or none, gives
 * the same list. That is why two Parlors may write over each other's.
 */
import * as v from "valibot";
import { dirname } from "node:path";
import { type GameSummary, summaryOf } from "../games/game-summary.ts";
import { parseSavedGame } from "../games/saved-game.ts";
import { parseStored, whole } from "../games/stored.ts";
import { writeWhole } from "./whole-file.ts";

const INDEX_VERSION = 1;
/** Fewer games than this are read sooner than an index is written. */
const WORTH_WRITING = 50;

const INDEX = v.object({
  version: v.literal(INDEX_VERSION),
  games: v.array(
    v.object({ id: v.string(), stamp: v.string(), moveCount: whole(), data: v.unknown() }),
  ),
});

export interface IndexEntry {
  /** The file's time and size when it was read. */
  readonly stamp: string;
  /** The file without its moves. It keeps fields that only a newer Parlor knows. */
  readonly data: unknown;
  readonly summary: GameSummary;
}

export function stampOf({ mtime, size }: Deno.FileInfo): string {
  return `${mtime?.getTime()} ${size}`;
}

/** Throws an `InputError` unless the data is a saved game. */
export function indexEntry(id: string, stamp: string, data: unknown): IndexEntry {
  const summary = { ...summaryOf(parseSavedGame(data)), id };
  return { stamp, summary, data: { ...data as object, moves: [], rival: summary.rival } };
}

export class GameIndex {
  #entries: Map<string, IndexEntry> | undefined;
  /** How far the file is behind the entries. */
  #unwritten = 0;

  constructor(readonly file: string) {}

  /** `check` is given a game's entry if there is one, and returns it, a fresh one, or none. */
  update(
    ids: readonly string[],
    check: (id: string, known: IndexEntry | undefined) => IndexEntry | undefined,
  ): GameSummary[] {
    const known = this.#entries ?? this.#read();
    const entries = this.#entries = new Map<string, IndexEntry>();
    for (const id of ids) {
      const entry = check(id, known.get(id));
      if (entry) entries.set(id, entry);
      if (entry && entry !== known.get(id)) this.#unwritten++;
    }
    this.#unwritten += Math.max(0, known.size - entries.size);
    if (this.#unwritten >= WORTH_WRITING) this.#write([...entries.values()]);
    return Array.from(entries.values(), ({ summary }) => summary);
  }

  #read(): Map<string, IndexEntry> {
    try {
      const { games } = parseStored(
        INDEX,
        INDEX_VERSION,
        JSON.parse(Deno.readTextFileSync(this.file)),
      );
      return new Map(games.map(({ id, stamp, moveCount, data }) => [
        id,
        { stamp, data, summary: { ...summaryOf(parseSavedGame(data)), id, moveCount } },
      ]));
    } catch {
      // Absent, damaged or of another version: the games themselves say it all.
      return new Map();
    }
  }

  #write(entries: readonly IndexEntry[]): void {
    this.#unwritten = 0;
    const games = entries.map(({ stamp, data, summary: { id, moveCount } }) => ({
      id,
      stamp,
      moveCount,
      data,
    }));
    try {
      Deno.mkdirSync(dirname(this.file), { recursive: true });
      writeWhole(this.file, JSON.stringify({ version: INDEX_VERSION, games }), false);
    } catch {
      // Lists are slower without it, and nothing is lost.
    }
  }
}
