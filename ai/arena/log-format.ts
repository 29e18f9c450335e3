/** A bench log is JSON lines: a header, then a game record with its outcome on each line. */
import * as v from "valibot";
import type { MoveNote } from "../../games/annotations.ts";
import { InputError } from "../../games/errors.ts";
import { type GameRecord, RECORD_FIELDS, RECORD_VERSION } from "../../games/record.ts";
import { parseStored } from "../../games/stored.ts";
import { printableJson } from "../../games/text.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Outcome, OUTCOME_FIELDS } from "./outcome.ts";
import type { PlayedGame, Results } from "./results.ts";
import type { Fixture } from "./schedule.ts";
import { type RunSettings, SETTINGS, SHARD, type Shard } from "./settings.ts";
import { THIS_VERSION, UNRECORDED } from "./versions.ts";

const LOG_VERSION = 1;
const MAX_VERSION_LENGTH = 64;
const HEADER = v.object({ version: v.literal(LOG_VERSION), bench: SETTINGS, shard: SHARD });
const GAME_LINE = v.object({
  ...RECORD_FIELDS,
  ...OUTCOME_FIELDS,
  parlor: v.optional(v.pipe(v.string(), v.maxLength(MAX_VERSION_LENGTH)), UNRECORDED),
});
const LINE_START = '{"version":';
/** Quotes within a JSON string are escaped, so no name can pass for this. */
const BEFORE_HEADER = /(?=\{"version":\d+,"bench":)/;

export interface LogHeader {
  readonly settings: RunSettings;
  readonly shard: Shard;
}

export function formatHeader({ settings, shard }: LogHeader): string {
  return printableJson({ version: LOG_VERSION, bench: settings, shard, parlor: THIS_VERSION });
}

export function isHeader(data: unknown): boolean {
  return typeof data === "object" && data !== null && "bench" in data;
}

/** Whether a write of a line could have been cut short to this. */
export function isTorn(text: string): boolean {
  return LINE_START.startsWith(text.slice(0, LINE_START.length));
}

/** Whether text that is not JSON began as a header. */
export function isBrokenHeader(text: string): boolean {
  return text.includes('"bench":');
}

/** Where logs are joined and one lacks its last newline, the next one's header shares that line. */
export function splitAtHeaders(line: string): string[] {
  return line.split(BEFORE_HEADER).map((part) => part.trim());
}

export function parseHeader(data: unknown): LogHeader {
  const { bench, shard } = parseStored(HEADER, LOG_VERSION, data);
  return { settings: bench, shard };
}

export function formatGameLine(
  { game, setup, bots }: RunSettings,
  fixture: Fixture,
  outcome: Outcome,
  { moves, notes }: { readonly moves: readonly string[]; readonly notes: readonly MoveNote[] },
): string {
  const players = fixture.bots.map((bot) => bots[bot].name);
  const record: GameRecord = {
    version: RECORD_VERSION,
    game,
    ...setup,
    seed: fixture.seed,
    players,
    moves,
  };
  const said = notes.length > 0 ? notes : undefined;
  return printableJson({ ...record, ...outcome, notes: said, parlor: THIS_VERSION });
}

/** Refuses a game that is not the one which the run's schedule has in that place. */
export function parseGameLine(data: unknown, { game, settings, schedule }: Results): PlayedGame {
  const { moves, players, seed, ...outcome } = parseStored(GAME_LINE, RECORD_VERSION, data);
  const fixture = outcome.index < schedule.length ? schedule.fixture(outcome.index) : undefined;
  const bySeat = [players, outcome.scores, outcome.turns, outcome.microseconds];
  const belongs = fixture?.seed === seed &&
    fixture.bots.every((bot, seat) => settings.bots[bot].name === players[seat]) &&
    bySeat.every((values) => values.length === game.seats.length) &&
    (outcome.tally === undefined) === (game.tally === undefined);
  if (!belongs) throw new InputError("this game is not part of the run that the log describes");
  return { ...outcome, fingerprint: fingerprint(moves) };
}
