/** What the readers of game files have in common, whichever game and format they are for. */
import { InputError } from "./errors.ts";
import type { Match } from "./match.ts";

export interface GameFile {
  /** What to call it in a message. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  /** A file with this ending in the same folder, if there is one. */
  beside(ending: string): Promise<Uint8Array | undefined>;
}

/** A game read from a file, played to its last move. */
export interface FiledGame {
  readonly match: Match;
  /** One name a seat; empty where the file has none. */
  readonly players: readonly string[];
  readonly event?: string;
}

/** Reads one game of a file, or throws an `InputError` that leaves the others readable. */
export type GameReader = () => FiledGame;

/** A game that is no fault of the file, but that Parlor cannot play. */
export class SkippedGame extends InputError {}

/** The formats in which other programs keep one game's records. */
export interface FileFormats {
  /** Whether a file is in one of these formats, other than a plain list of moves. */
  isMarkedUp(file: GameFile): boolean;
  /** The games of a file. There are none if it is in no format of this game. */
  read(file: GameFile): Promise<Iterable<GameReader>>;
  /** By format name, what writes a game as one line. */
  readonly writers: Readonly<Record<string, (game: FiledGame) => string>>;
}

/** The reader of a game that is known to be unreadable. */
export function failing(error: unknown): GameReader {
  return () => {
    throw error;
  };
}
