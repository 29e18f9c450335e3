import * as v from "valibot";
import type { Game, Setup } from "./game.ts";
import { Match } from "./match.ts";
import { MAX_SEED } from "./random.ts";
import { checkSetup } from "./setup.ts";
import { parseStored, whole } from "./stored.ts";

export const RECORD_VERSION = 1;

/** One game as text. Saves and bench logs are records with further fields beside these. */
export interface GameRecord extends Setup {
  readonly version: number;
  readonly game: string;
  readonly seed: number;
  /** One name a seat. */
  readonly players: readonly string[];
  /** Every action in order, passes included. */
  readonly moves: readonly string[];
  /** How many of the moves were given as the start, and so are neither player's choice. */
  readonly preset?: number;
}

export const SETUP_FIELDS = {
  variant: v.string(),
  size: v.optional(v.object({ width: whole(), height: whole() })),
  connect: v.optional(whole()),
  startLevel: v.optional(whole()),
  position: v.optional(v.string()),
};

/** The schema's fields, for the formats that extend a record. */
export const RECORD_FIELDS = {
  version: v.literal(RECORD_VERSION),
  game: v.string(),
  ...SETUP_FIELDS,
  seed: whole(0, MAX_SEED),
  players: v.array(v.string()),
  moves: v.array(v.string()),
  preset: v.optional(whole()),
};

const RECORD = v.object(RECORD_FIELDS);

export function parseRecord(data: unknown): GameRecord {
  return parseStored(RECORD, RECORD_VERSION, data);
}

/** The match up to its current move. */
export function recordOf(match: Match, players: readonly string[]): GameRecord {
  return {
    version: RECORD_VERSION,
    game: match.game.id,
    ...match.setup,
    seed: match.seed,
    players,
    moves: match.moves.slice(0, match.ply),
  };
}

/** Replays a record to its last move. Throws an `InputError` at the first illegal one. */
export function matchOf<State, Action>(
  game: Game<State, Action>,
  record: GameRecord,
): Match<State, Action> {
  const match = new Match(game, checkSetup(game, record), record.seed);
  for (const move of record.moves) match.playText(move);
  return match;
}
