import type { Handicap } from "./handicap.ts";
import type { Random } from "./random.ts";

export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

/** Who acts next. Final scores are indexed by seat; with two seats the higher one wins. */
export type Turn =
  | { readonly kind: "seat"; readonly seat: Seat }
  | { readonly kind: "chance" }
  | { readonly kind: "over"; readonly scores: readonly number[] };

export const SEAT_TURNS: readonly Turn[] = SEATS.map((seat) => ({ kind: "seat", seat }));
export const CHANCE_TURN: Turn = { kind: "chance" };

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Variant {
  readonly name: string;
  readonly summary: string;
  /** The widths and heights that a setup may ask for. Without it the size is fixed. */
  readonly sizes?: Range;
  /** The run lengths that a setup may ask for. */
  readonly connects?: Range;
  /** The levels that a setup may start at. */
  readonly startLevels?: Range;
  /** Set where only bots can play. */
  readonly botsOnly?: boolean;
  /** Set where the best game is the one that reaches the goal soonest. */
  readonly rankedByTime?: boolean;
  /** Set where a game is only for practice: nothing hurries it, and it enters no table. */
  readonly isPractice?: boolean;
}

/** Everything besides the seed that decides how a game starts. */
export interface Setup {
  readonly variant: string;
  readonly size?: Size;
  readonly connect?: number;
  readonly startLevel?: number;
  /** A custom starting position, as `formatPosition` writes it. */
  readonly position?: string;
}

/** The running totals of a one-player game. */
export interface Tally {
  readonly score: number;
  readonly moves: number;
  /** Balls or rows removed. */
  readonly cleared: number;
  /** Garbage rows sent, in variants that attack. */
  readonly attack?: number;
  /** True once the game has ended in a loss, as opposed to reaching its goal. */
  readonly lost: boolean;
}

/** How two players of a one-player game, each on a board of their own, get in each other's way. */
export interface Versus<State = unknown, Action = unknown> {
  /** The variant that only a loss can end, in which bots meet in the arena. */
  readonly variant: string;
  /** What the move that led to this state does to the rival's board. */
  attack(state: State): Action | undefined;
  /** How much of the rival's attacks has yet to land on this board. */
  waiting(state: State): number;
}

/**
 * A game's rules: pure functions over immutable plain data, which can cross to a worker.
 * A state holds only what a player can see, so no bot can peek at a deal.
 */
export interface Game<State = unknown, Action = unknown> {
  readonly id: string;
  readonly title: string;
  readonly aliases: readonly string[];
  /** One name a seat, so the length is the number of players. */
  readonly seats: readonly string[];
  /** The first is the default. */
  readonly variants: readonly Variant[];

  /** Throws an `InputError` for a position or a combination of settings that cannot be played. */
  start(setup: Setup): State;
  turn(state: State): Turn;
  /** The legal actions of the seat to move. */
  actions(state: State): Action[];
  /** The action must be legal. */
  play(state: State, action: Action): State;
  /** Takes chance's turn. Colours or pieces are drawn first, so one seed gives everyone the same. */
  deal?(state: State, random: Random): State;
  /** The action that gives up a turn, in games where a player can be left without a move. */
  readonly pass?: Action;
  /** A finished game's scores as tournaments list them, where those differ from its turn's. */
  officialScores?(state: State): readonly number[];
  /** In a game of stones: by name, move lists from the usual start that players know. */
  readonly openingLines?: Readonly<Record<string, string>>;
  readonly handicap?: Handicap<State>;
  /**
   * Where a record holds more than the legal actions: the one that this amounts to. Undefined for
   * what was not a choice among them.
   */
  choiceOf?(state: State, recorded: Action): Action | undefined;
  /** Whether players count this entry of a record as a move. Without this, all but passes are. */
  isCounted?(move: string): boolean;
  /** Present in one-player games. */
  tally?(state: State): Tally;
  readonly versus?: Versus<State, Action>;
  /** Fixes what a starting state's first moves are dealt, from a text such as "IOT". */
  withQueue?(state: State, text: string): { readonly state: State; readonly moves: number };

  /**
   * Set where an action is the number of the cell that gets a stone, and the board plays the same
   * when it is turned or mirrored. Unless the setup gives a size, the board is square.
   */
  readonly isStoneGame?: boolean;
  /** Set where a move is written as that many cells, so that a typed list needs no separators. */
  readonly cellsPerAction?: number;
  /** Otherwise, what tells a move from a move's number or a word of a title. */
  readonly movePattern?: RegExp;
  /** One lower-case word with no spaces. */
  formatAction(state: State, action: Action): string;
  /** Reads what `formatAction` wrote. Undefined unless the action is legal in this state. */
  parseAction(state: State, text: string): Action | undefined;
  /** A sentence on why `parseAction` refused this text, where a player might not see why. */
  whyIllegal?(state: State, text: string): string | undefined;
  /** One line that `start` reads back through `Setup.position`. */
  formatPosition(state: State): string;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function isSolo(game: Game): boolean {
  return game.seats.length === 1;
}

/** The result to list for a game, or null if it is unfinished. */
export function listedScores<State>(game: Game<State>, state: State): readonly number[] | null {
  const turn = game.turn(state);
  return turn.kind === "over" ? game.officialScores?.(state) ?? turn.scores : null;
}

/** The winning seat of a finished two-player game, or null for a draw. */
export function winnerOf(scores: readonly number[]): Seat | null {
  if (scores[0] === scores[1]) return null;
  return scores[0] > scores[1] ? 0 : 1;
}
