/** A bench log is JSON lines: a header, then a game record with its outcome on each line. One that
 * has grown goes on with another header, which the games after it belong to.
 */
import * as v from "valibot";
import { InputError } from "../../../words/errors.ts";
import type { Contest } from "../../../games/contest.ts";
import { RECORD_FIELDS, RECORD_VERSION, recordOf } from "../../../games/record.ts";
import { parseStored } from "../../../games/stored.ts";
import { printableJson } from "../../../words/text.ts";
import { gameFingerprint } from "../../../games/math/fingerprint.ts";
import { type GameOutcome, OUTCOME } from "../outcome.ts";
import type { PlayedGame } from "../pool/pool.ts";
import type { Results } from "../scoring/results.ts";
import { openingLength } from "../../../games/formats/record-file.ts";
import {
  isDuel,
  type LoggedBot,
  type RunSettings,
  SETTINGS,
  SHARD,
  type Shard,
} from "../settings.ts";
import { THIS_VERSION, UNRECORDED } from "./versions.ts";

const LOG_VERSION = 1;
const MAX_VERSION_LENGTH = 64;
const HEADER = v.object({
  version: v.literal(LOG_VERSION),
  bench: SETTINGS,
  shard: SHARD,
  grows: v.optional(v.boolean()),
});
/** Checked in one step, and not copied: a log can have a million lines. */
const WORDS = v.custom<string[]>((value) =>
  Array.isArray(value) && value.every((word) => typeof word === "string")
);
/** What the figures need of a game's line. */
const GAME_LINE = v.object({
  version: RECORD_FIELDS.version,
  seed: RECORD_FIELDS.seed,
  players: WORDS,
  moves: WORDS,
  preset: RECORD_FIELDS.preset,
  rival: v.optional(v.object({ name: v.string(), moves: WORDS })),
  ...OUTCOME.entries,
  parlor: v.optional(v.pipe(v.string(), v.maxLength(MAX_VERSION_LENGTH)), UNRECORDED),
});
const LINE_START = '{"version":';
/** Quotes within a JSON string are escaped, so no name can pass for this. */
const BEFORE_HEADER = /(?=\{"version":\d+,"bench":)/;

export interface LogHeader {
  readonly settings: RunSettings;
  readonly shard: Shard;
  /** Whether its run takes the place of the one before it in the log. */
  readonly grows?: boolean;
}

export function formatHeader({ settings, shard, grows }: LogHeader): string {
  return printableJson({
    version: LOG_VERSION,
    bench: settings,
    shard,
    grows: grows || undefined,
    parlor: THIS_VERSION,
  });
}

export function isHeader(data: unknown): boolean {
  return typeof data === "object" && data !== null && "bench" in data && !("moves" in data);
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
  const { bench, shard, grows } = parseStored(HEADER, LOG_VERSION, data);
  return { settings: bench, shard, grows };
}

export function formatGameLine(contest: Contest, outcome: GameOutcome): string {
  return printableJson({ ...recordOf(contest), ...outcome, parlor: THIS_VERSION });
}

/** Refuses a game that is not the one which the run's schedule has in that place. */
export function parseGameLine(
  data: unknown,
  { game, settings, schedule }: Results,
  bots: readonly LoggedBot[],
): PlayedGame {
  const line = parseStored(GAME_LINE, RECORD_VERSION, data);
  const { index, seed, players, moves, rival, scores, turns, microseconds, slowest, tally } = line;
  const boards = rival ? [moves, rival.moves] : [moves];
  const fixture = index < schedule.length ? schedule.fixture(index) : undefined;
  const bySeat = [players, scores, turns, microseconds, slowest ?? turns];
  const belongs = fixture?.seed === seed &&
    fixture.bots.every((bot, seat) => bots[bot].name === players[seat]) &&
    bySeat.every((values) => values.length === fixture.bots.length) &&
    boards.length === (settings.versus ? 2 : 1) &&
    (tally === undefined) === isDuel(game, settings);
  if (!belongs) throw new InputError("this game is not part of the run that the log describes");
  const { capped, forfeit, secondForfeit, attacks, parlor } = line;
  const preset = settings.openings && (line.preset ?? openingLength(moves, turns));
  return {
    index,
    scores,
    turns,
    microseconds,
    slowest,
    capped,
    forfeit,
    secondForfeit,
    attacks,
    tally,
    parlor,
    opening: moves.slice(0, preset ?? 0),
    fingerprint: gameFingerprint(boards),
  };
}
