/** Parlor's own records in a file: one JSON object, an array of them, or one a line. */
import * as v from "valibot";
import { InputError } from "../../words/errors.ts";
import { failing, type GameReader, SkippedGame } from "./game-file.ts";
import { type Game, otherSeat, PASS_WORD, winnerOf } from "../game.ts";
import { LogNumbers } from "./log-numbers.ts";
import { contestOf, type GameRecord, parseRecord, playerNames } from "../record.ts";
import { treeStart } from "./sgf.ts";
import { parseJson } from "../stored.ts";
import { tidied } from "./filed-game.ts";
import { message } from "../../words/message.ts";
import type { Contest } from "../contest.ts";
import { FORFEITED } from "../contest/forfeit.ts";
import { inEnglish } from "../../words/say.ts";

/** Comment lines, and the fence around code that was copied from a page. No JSON starts so. */
const ASIDES = /^[ \t]*(?:```|#|\/\/).*/gm;
/** A first line that holds neither JSON nor a list of moves. */
const TITLE = /^\s*(?=\S)(?!.*[a-z]\d+\W*[a-z]\d)[^"{[\r\n]+(?=[\r\n])/i;
const RECORD_START = /^\s*(?:\[\s*)?\{\s*"|"version":\s*\d/;
const TELLING_LENGTH = 4096;
const SCORES = v.tuple([v.number(), v.number()]);
const TURNS = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));

export function isRecordFile(text: string): boolean {
  const head = text.trimStart().slice(0, TELLING_LENGTH).replace(ASIDES, "");
  const [record, tree] = [head.search(RECORD_START), treeStart(head)];
  return record >= 0 && (tree < 0 || record < tree);
}

/** Whether a file that starts so has one record a line, and so can be read as a stream. */
export function isRecordLines(head: string): boolean {
  const [first, next] = head.replace(ASIDES, "").trimStart().split("\n", 2);
  if (!/^\{\s*"/.test(first) || /\r./.test(head)) return false;
  return next === undefined || parseJson(first) !== undefined;
}

/** What a reader of JSON needs to know of every game. */
export interface JsonGames {
  find(id: string): Game;
  /** The reader of an object that another program wrote. */
  foreign(data: unknown): GameReader | undefined;
}

export function* readRecords(text: string, games: JsonGames): Iterable<GameReader> {
  const bare = text.replace(ASIDES, "").replace(TITLE, (title) => title.replace(/.+/g, ""));
  const whole = parseJson(bare);
  if (whole !== undefined) {
    for (const data of [whole].flat()) yield* readerOf(data, games);
    return;
  }
  const lines = bare.trimEnd().split(/\r\n?|\n/);
  if (!lines.some((line) => line.startsWith("{") && parseJson(line) !== undefined)) {
    throw new InputError(message("file.damagedJson"));
  }
  const numbers = new LogNumbers();
  for (const [index, line] of lines.entries()) {
    yield* readRecordLine(line, index + 1, index === lines.length - 1, games, numbers);
  }
}

/** The game on one line, if there is one. A last line may have been torn as it was written. */
export function readRecordLine(
  line: string,
  number: number,
  isLast: boolean,
  games: JsonGames,
  numbers: LogNumbers,
): GameReader[] {
  const data = parseJson(line);
  if (data !== undefined) return numbers.number(data, readerOf(data, games));
  if (line.replace(ASIDES, "").trim() === "") return [];
  const Fault = isLast ? SkippedGame : InputError;
  return numbers.number(data, [
    failing(new Fault(message("file.damagedLine", { line: `${number}` }))),
  ]);
}

/** Objects with neither moves nor players, such as the head of a bench log, are passed over. */
function readerOf(data: unknown, games: JsonGames): GameReader[] {
  const foreign = games.foreign(data);
  if (foreign) return [foreign];
  const stored: Record<string, unknown> = Object(data);
  if (!Object.hasOwn(stored, "moves") && !Object.hasOwn(stored, "players")) return [];
  const text = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  return [() => {
    const record = parseRecord(stored);
    const game = games.find(record.game);
    const given = {
      ...withSafeNames(game, record),
      preset: record.preset ??
        (record.versus ? undefined : openingLength(record.moves, stored.turns)),
    };
    const contest = withStatedScores(contestOf(game, given), given, stored.scores);
    return { contest, event: text(stored.event), date: text(stored.date), id: text(stored.id) };
  }];
}

/** Parlor 1.1 converted a versus game with its scores, and without the forfeit or the cap. */
function withStatedScores(contest: Contest, record: GameRecord, scores: unknown): Contest {
  if (!record.versus || contest.isOver || !v.is(SCORES, scores)) return contest;
  const winner = winnerOf(scores);
  if (winner === null) return contestOf(contest.game, { ...record, capped: true });
  const forfeit = { seat: otherSeat(winner), reason: FORFEITED, detail: "" };
  contest.apply({ kind: "forfeit", forfeit });
  return contest;
}

function withSafeNames(game: Game, record: GameRecord): GameRecord {
  const seats = record.rival && game.solo
    ? record.versus
      ? [message("game.first"), message("game.second")]
      : [game.seats[0], game.seats[0]]
    : game.seats;
  const given = game.solo ? playerNames(record) : record.players;
  const players = seats.map((seat, at) => tidied(given[at]) ?? inEnglish(seat));
  return { ...record, players, rival: record.rival && { ...record.rival, name: players[1] } };
}

/** A bench log counts the moves that each bot chose. Those before them were the opening. */
export function openingLength(moves: readonly string[], turns: unknown): number | undefined {
  if (!v.is(TURNS, turns)) return undefined;
  const plies = [...moves.keys()].filter((ply) => moves[ply] !== PASS_WORD);
  const given = turns.reduce((left, chosen) => left - chosen, plies.length);
  return given > 0 ? plies[given - 1] + 1 : undefined;
}
