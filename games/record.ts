/** A contest as plain data. This is the one place that writes it and reads it. */
import * as v from "valibot";
import { message, type Words } from "../words/message.ts";
import { FORFEIT, type Forfeiture } from "./contest/forfeit.ts";
import { Contest } from "./contest.ts";
import {
  type Contestant,
  type HeadStart,
  named,
  person,
  shownContestant,
  type TimeControl,
} from "./contest/terms.ts";
import type { StoredTimeline } from "./contest/timeline.ts";
import { InputError, within } from "../words/errors.ts";
import type { Game, Setup } from "./game.ts";
import { MAX_SEED } from "./math/random.ts";
import { checkSetup } from "./setup.ts";
import { amount, parseStored, whole } from "./stored.ts";
import { MoveTree, type TreeNode } from "./tree.ts";
import {
  addVariations,
  MOVE_NOTES,
  type MoveNote,
  type StoredBoard,
  storedTree,
  VARIATION_FIELDS,
} from "./tree/stored-tree.ts";

export const RECORD_VERSION = 1;

/** Saves and bench logs are records with further fields beside these. */
export interface GameRecord extends Setup, StoredBoard {
  readonly version: number;
  readonly game: string;
  readonly seed: number;
  /** One name a seat of the first board. A game in rounds lists its rival here too. */
  readonly players: readonly string[];
  /** How many of the moves were given as the start, and so are neither player's choice. */
  readonly preset?: number;
  /** The second board, where two play a one-player game. */
  readonly rival?: StoredBoard & { readonly name: string };
  /** Set where the two boards moved together, in rounds. */
  readonly versus?: boolean;
  readonly timeline?: StoredTimeline;
  /**
   * By seat, a bot's text or null for a person. Only a save has it, since a record is for sharing
   * and a program's command may hold a key.
   */
  readonly bots?: readonly (string | null)[];
  readonly elapsedMs?: number;
  /** Whether undo or the computer's advice was used. */
  readonly assisted?: boolean;
  /** With the milliseconds that each seat has `left`. */
  readonly clock?: TimeControl & { readonly left: readonly number[] };
  readonly handicap?: HeadStart;
  readonly forfeit?: Forfeiture;
  readonly secondForfeit?: Forfeiture;
  readonly drawAgreed?: boolean;
  /** Set where a limit on the moves ended the game. */
  readonly capped?: boolean;
}

export const SETUP_FIELDS = {
  variant: v.string(),
  size: v.optional(v.object({ width: whole(), height: whole() })),
  connect: v.optional(whole()),
  startLevel: v.optional(whole()),
  position: v.optional(v.string()),
};

function hasPersonsNote(notes: unknown): boolean {
  return Array.isArray(notes) && notes.some((note) => note?.comment ?? note?.glyphs ?? note?.signs);
}

const BOTS_NOTES = v.fallback(MOVE_NOTES, undefined);

const BOARD_FIELDS = {
  moves: v.array(v.string()),
  // A game is readable without its bots' scores, but what a person wrote is never dropped unsaid.
  notes: v.optional(v.lazy((notes) => hasPersonsNote(notes) ? MOVE_NOTES : BOTS_NOTES)),
  ...VARIATION_FIELDS,
};

/** The schema's fields, for the formats that extend a record. */
export const RECORD_FIELDS = {
  version: v.literal(RECORD_VERSION),
  game: v.string(),
  ...SETUP_FIELDS,
  seed: whole(0, MAX_SEED),
  players: v.array(v.string()),
  ...BOARD_FIELDS,
  preset: v.optional(whole()),
  rival: v.optional(v.object({ name: v.string(), ...BOARD_FIELDS })),
  versus: v.optional(v.boolean()),
  timeline: v.optional(v.object({ boards: v.string(), gaps: v.array(whole()) })),
  bots: v.optional(v.array(v.nullable(v.string()))),
  elapsedMs: v.optional(amount(0)),
  assisted: v.optional(v.boolean()),
  clock: v.optional(v.object({
    base: whole(1),
    increment: whole(),
    left: v.pipe(v.array(whole()), v.minLength(1), v.maxLength(2)),
  })),
  handicap: v.optional(v.object({ player: whole(0, 1), amount: whole(1) })),
  forfeit: v.optional(FORFEIT),
  secondForfeit: v.optional(FORFEIT),
  drawAgreed: v.optional(v.boolean()),
  capped: v.optional(v.boolean()),
};

const RECORD = v.object(RECORD_FIELDS);

export function parseRecord(data: unknown): GameRecord {
  return parseStored(RECORD, RECORD_VERSION, data);
}

/** One name a seat of the contest. */
export function playerNames({ players, rival }: Pick<GameRecord, "players" | "rival">): string[] {
  return rival ? [players[0] ?? "", rival.name] : [...players];
}

/** The moves of each board, without playing them. */
export function movesByBoard({ moves, rival }: GameRecord): (readonly string[])[] {
  return rival ? [moves, rival.moves] : [moves];
}

/** One board by itself, up to its current move. */
export function boardRecord(board: MoveTree, players: readonly string[]): GameRecord {
  const { game, setup, seed, played } = board;
  return { version: RECORD_VERSION, game: game.id, ...setup, seed, players, moves: played };
}

function notesOf(board: MoveTree): MoveNote[] | undefined {
  const notes: MoveNote[] = [];
  for (let ply = 0; ply < Math.min(board.ply, board.moves.length); ply++) {
    const { note } = board.nodeAt(ply + 1);
    if (note) notes.push({ ply, ...note });
  }
  return notes.length > 0 ? notes : undefined;
}

/** The contest as it stands. What has its usual value is left out. */
export function recordOf(contest: Contest): GameRecord {
  const { boards: [first, second], terms, msLeft, forfeits } = contest;
  const names = terms.contestants.map(({ name }) => name);
  const fields: Partial<GameRecord> = {
    notes: notesOf(first),
    preset: contest.preset || undefined,
    rival: second && { name: names[1], moves: second.played, notes: notesOf(second) },
    versus: terms.inRounds || undefined,
    timeline: contest.storedTimeline,
    elapsedMs: Math.round(contest.elapsedMs) || undefined,
    assisted: contest.isAssisted || undefined,
    clock: terms.clock && { ...terms.clock, left: msLeft!.map(Math.ceil) },
    handicap: terms.handicap,
    forfeit: forfeits[0],
    secondForfeit: forfeits[1],
    drawAgreed: contest.isDrawAgreed || undefined,
    capped: contest.isCapped || undefined,
  };
  return Object.assign(
    boardRecord(first, second && !terms.inRounds ? [names[0]] : names),
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  );
}

/** A record whose boards are these trees, whole. Each tree's game ends at its `end`. */
export function withTrees(
  record: GameRecord,
  boards: readonly { readonly tree: MoveTree; readonly end: TreeNode }[],
): GameRecord {
  const [first, second] = boards.map(({ tree, end }) => storedTree(tree, end));
  return { ...record, ...first, rival: record.rival && { ...record.rival, ...second } };
}

/** With the variations too. A game in play leaves them out, as they are only undone moves. */
export function wholeRecordOf(contest: Contest): GameRecord {
  return withTrees(recordOf(contest), contest.boards.map((tree) => ({ tree, end: tree.node })));
}

/** The first board, at its last move. Throws an `InputError` at the first illegal one. */
export function treeOf<State, Action>(
  game: Game<State, Action>,
  record: Setup & StoredBoard & Pick<GameRecord, "seed">,
): MoveTree<State, Action> {
  const board = new MoveTree(game, checkSetup(game, record), record.seed);
  for (const move of record.moves) board.playText(move);
  for (const { ply, ...note } of record.notes ?? []) {
    if (ply < board.ply) board.nodeAt(ply + 1).note = note;
  }
  board.nodeAt(0).note = record.startNote;
  addVariations(board, record);
  return board;
}

const NO_NOTES = { notes: undefined, startNote: undefined, variations: undefined };

function contestantOf(name: string, spec: string | null | undefined): Contestant {
  if (spec === undefined) return named(name);
  return spec === null ? person(name) : { kind: "bot", name, spec };
}

/** Who sat in each seat. Only a save tells people from bots. */
export function contestantsOf(
  record: Pick<GameRecord, "players" | "rival" | "bots">,
): Contestant[] {
  return playerNames(record).map((name, seat) => contestantOf(name, record.bots?.[seat]));
}

/** By seat, as a player reads them. */
export function shownNames(record: Pick<GameRecord, "players" | "rival" | "bots">): Words[] {
  return contestantsOf(record).map(shownContestant);
}

/** A save's `bots`. Undefined where people are not told from bots. */
export function botsOf({ terms: { contestants } }: Contest): (string | null)[] | undefined {
  if (contestants.every(({ kind }) => kind === "named")) return undefined;
  return contestants.map((each) => each.kind === "bot" ? each.spec : null);
}

/** Replays a record to its end. Throws an `InputError` at the first illegal move. */
export function contestOf<State, Action>(
  game: Game<State, Action>,
  record: GameRecord,
): Contest<State, Action> {
  const { seed, rival, versus, bots, clock, handicap, forfeit, secondForfeit } = record;
  if (versus && !game.live) throw new InputError(message("record.noVersus", { game: game.title }));
  if (versus && !rival) throw new InputError(message("record.noRival"));
  const boards = [treeOf(game, record)];
  if (rival && game.solo) {
    const second = (): MoveTree<State, Action> =>
      treeOf(game, { ...record, ...NO_NOTES, ...rival });
    boards.push(within((cause) => message("record.onSecondBoard", { cause }), second));
  }
  const names = game.solo ? playerNames(record) : record.players;
  const seats = game.solo ? boards : game.seats;
  const forfeits = [forfeit ?? [], secondForfeit ?? []].flat();
  if (forfeits.some(({ seat }) => seat >= seats.length)) {
    throw new InputError(message("file.badField", { field: "forfeit" }));
  }
  if (handicap && handicap.amount > (game.handicap?.max ?? 0)) {
    throw new InputError(message("file.badField", { field: "handicap" }));
  }
  const reached = boards.map(({ state, ply }) => game.solo?.tally(state).moves ?? ply);
  return new Contest({
    game,
    setup: boards[0].setup,
    seed,
    contestants: seats.map((_, seat) => contestantOf(names[seat] ?? "", bots?.[seat])),
    clock: clock && { base: clock.base, increment: clock.increment },
    handicap,
    maxMoves: record.capped ? Math.min(...reached) : undefined,
    inRounds: versus,
  }, {
    boards,
    preset: Math.min(record.preset ?? 0, boards[0].ply),
    elapsedMs: record.elapsedMs,
    msLeft: clock?.left,
    isAssisted: record.assisted,
    forfeits,
    isDrawAgreed: record.drawAgreed,
    timeline: record.timeline,
  });
}

/** A record less all that grows with the length of the game, for lists of games. */
export function withoutMoves<Whole extends GameRecord>(
  { moves: _moves, notes: _notes, variations: _variations, timeline: _timeline, rival, ...rest }:
    Whole,
): Omit<Whole, "moves"> {
  const short = { ...rest, ...(rival && { rival: { name: rival.name, moves: [] } }) };
  return short as unknown as Omit<Whole, "moves">;
}
