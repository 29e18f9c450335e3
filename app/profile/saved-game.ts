import * as v from "valibot";
import type { Result } from "../../games/contest/result.ts";
import { type Speed, SPEEDS, type Technique } from "../../games/contest/technique.ts";
import { type GameRecord, playerNames, RECORD_FIELDS, RECORD_VERSION } from "../../games/record.ts";
import { amount, parseStored, whole } from "../../games/stored.ts";

/** A game that a person played: its record, and all else that listing and resuming it need. */
export interface SavedGame extends GameRecord {
  readonly id: string;
  /** When it was last played, in ISO 8601. */
  readonly date: string;
  /** For each player, the rival included, the bot's text or null for a person. */
  readonly bots: readonly (string | null)[];
  readonly elapsedMs: number;
  readonly assisted: boolean;
  /** In a one-player game: the balls or rows removed on each board. */
  readonly cleared?: readonly number[];
  readonly speed?: Speed;
  /** One a board. */
  readonly technique?: readonly Technique[];
  /** The day whose daily game this is, as YYYY-MM-DD. */
  readonly daily?: string;
  /** Set while it is being played with a friend on another machine. A link's save has the rest. */
  readonly linked?: boolean;
  /** Set with `linked` once it is over and stored, until the friend is known to have the result. */
  readonly untold?: boolean;
  /** Present once the game is over. */
  readonly result?: Result;
}

const SAVED_GAME = v.pipe(
  v.object({
    ...RECORD_FIELDS,
    // The id names a file.
    id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
    date: v.pipe(v.string(), v.isoTimestamp()),
    bots: v.pipe(v.array(v.nullable(v.string())), v.minLength(1), v.maxLength(2)),
    elapsedMs: amount(0),
    assisted: v.boolean(),
    cleared: v.optional(v.array(amount())),
    speed: v.optional(v.picklist(SPEEDS)),
    technique: v.optional(v.array(v.object({
      fromMs: whole(),
      pieces: whole(),
      attack: whole(),
      keys: whole(),
      faults: whole(),
      splits: v.array(whole()),
    }))),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    linked: v.optional(v.boolean()),
    untold: v.optional(v.boolean()),
    result: v.optional(v.object({
      scores: v.array(amount()),
      winner: v.nullable(v.picklist([0, 1])),
      reachedGoal: v.boolean(),
    })),
  }),
  v.forward(v.check((game) => playerNames(game).length === game.bots.length), ["players"]),
  v.forward(v.check((game) => (game.result?.scores ?? game.bots).length === game.bots.length), [
    "result",
  ]),
);

export function parseSavedGame(data: unknown): SavedGame {
  return parseStored(SAVED_GAME, RECORD_VERSION, data);
}
