import * as v from "valibot";
import { FORFEIT_FIELDS, type LoggedForfeit } from "./annotations.ts";
import { type GameRecord, RECORD_FIELDS, RECORD_VERSION } from "./record.ts";
import { amount, parseStored, whole } from "./stored.ts";

export const SPEEDS = [1, 2, 3] as const;
export type Speed = typeof SPEEDS[number];

export interface Result {
  /** One a player. */
  readonly scores: readonly number[];
  /** The winning player. Null for a draw, and for someone playing alone. */
  readonly winner: number | null;
  /** Whether the first board reached its variant's goal, such as forty rows. */
  readonly reachedGoal: boolean;
}

/** How a board has been played against the clock, which its moves do not tell. */
export interface Technique {
  /** The game's time when the counting began. */
  readonly fromMs: number;
  readonly pieces: number;
  readonly attack: number;
  readonly keys: number;
  /** Shifts and turns that were not needed. */
  readonly faults: number;
  /** In a race: the game's time at each split so far. */
  readonly splits: readonly number[];
}

/** A game that a person played: the record of its first board, and all that resuming it needs. */
export interface SavedGame extends GameRecord {
  readonly id: string;
  /** When it was last played, in ISO 8601. */
  readonly date: string;
  /** For each player, the rival included, the bot's text or null for a person. */
  readonly bots: readonly (string | null)[];
  /** The second board, where two play a one-player game side by side. */
  readonly rival?: { readonly name: string; readonly moves: readonly string[] };
  readonly elapsedMs: number;
  /** Whether undo or the computer's advice was used. */
  readonly assisted: boolean;
  /** In a one-player game: the balls or rows removed on each board. */
  readonly cleared?: readonly number[];
  readonly speed?: Speed;
  /** One a board. */
  readonly technique?: readonly Technique[];
  /** The day whose daily game this is, as YYYY-MM-DD. */
  readonly daily?: string;
  /** In milliseconds: each side's time at the start, its gain a move, and by seat what is left. */
  readonly clock?: {
    readonly base: number;
    readonly increment: number;
    readonly left: readonly number[];
  };
  /** Which player had a head start, and how much. */
  readonly handicap?: { readonly player: number; readonly amount: number };
  /** Set where the game ended by resignation or on time. */
  readonly forfeit?: LoggedForfeit;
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
    rival: v.optional(v.object({ name: v.string(), moves: v.array(v.string()) })),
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
    clock: v.optional(v.object({
      base: whole(1),
      increment: whole(),
      left: v.pipe(v.array(whole()), v.length(2)),
    })),
    handicap: v.optional(v.object({ player: whole(0, 1), amount: whole(1) })),
    forfeit: v.optional(v.object(FORFEIT_FIELDS)),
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

/** Whether a bot's text is a rating, such as 1400, with no keys. */
export function isRating(bot: string): boolean {
  return /^\d+$/.test(bot);
}

export function playerNames({ players, rival }: Pick<SavedGame, "players" | "rival">): string[] {
  return rival ? [...players, rival.name] : [...players];
}
