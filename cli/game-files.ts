/** The games in a file that the user named, in any format that Parlor reads. */
import { dirname, join } from "node:path";
import { InputError, located } from "../games/errors.ts";
import { type FiledGame, type GameFile, type GameReader, SkippedGame } from "../games/game-file.ts";
import { isRecordFile, readRecords } from "../games/record-file.ts";
import { count, printable } from "../games/text.ts";
import { LineBuffer } from "../render/line-buffer.ts";
import { warn } from "../render/output.ts";
import { formatListedGame, formatListedJson } from "../render/reports/game-list.ts";
import { CATALOGUE, findEntry } from "./catalogue.ts";
import { numberOption } from "./command.ts";
import { inputName, readInput } from "./files.ts";

export const GAME_NUMBER_OPTION = {
  game: numberOption(1, 1e9, "which game of a file that holds several"),
};

/** Past this many, the games that cannot be read are only counted. */
const MAX_WARNINGS = 20;

export interface NumberedGame extends FiledGame {
  /** Its place in the file, from 1. Skipped games keep their numbers. */
  readonly number: number;
}

/**
 * Hands over each game of a file, or only game `wanted`. One that cannot be read is reported and
 * the rest go on, after which an `InputError` says that the file was not read whole.
 */
export async function forEachGame(
  path: string,
  wanted: number | undefined,
  visit: (game: NumberedGame) => void,
): Promise<void> {
  await forEachGameIn(await openFile(path), wanted, visit);
}

export async function forEachGameIn(
  file: GameFile,
  wanted: number | undefined,
  visit: (game: NumberedGame) => void,
): Promise<void> {
  try {
    const readers = await readersOf(file);
    if (wanted === undefined) visitAll(file.name, readers, visit);
    else visit(pick(readers, wanted));
  } catch (error) {
    throw located(`${file.name}: `, error);
  }
}

/** The file's only game, or game `wanted`. Otherwise it lists the games and returns nothing. */
export async function chooseGame(
  path: string,
  wanted?: number,
  listsJson = false,
): Promise<FiledGame | undefined> {
  const format = listsJson ? formatListedJson : formatListedGame;
  const list = new LineBuffer();
  let first: NumberedGame | undefined;
  let games = 0;
  try {
    await forEachGame(path, wanted, (game) => {
      first ??= game;
      if (++games === 2) list.add(format(first.number, first));
      if (games >= 2) list.add(format(game.number, game));
    });
  } finally {
    list.flush();
  }
  if (games > 1) warn(`${inputName(path)} holds ${count(games, "game")}: pick one with --game N`);
  return games === 1 ? first : undefined;
}

export async function openFile(path: string): Promise<GameFile> {
  const bytes = await readInput(path);
  let text: string | undefined;
  return {
    name: inputName(path),
    bytes,
    get text(): string {
      return text ??= new TextDecoder().decode(bytes);
    },
    async beside(ending) {
      if (path === "-") return undefined;
      for await (const { name } of Deno.readDir(dirname(path))) {
        if (name.toLowerCase().endsWith(ending)) return readInput(join(dirname(path), name));
      }
    },
  };
}

/** Whether a file is in a format that Parlor reads, other than a plain list of moves. */
export function isMarkedUp(file: GameFile): boolean {
  return isRecordFile(file.text) || CATALOGUE.some(({ formats }) => formats?.isMarkedUp(file));
}

async function readersOf(file: GameFile): Promise<Iterable<GameReader>> {
  if (isRecordFile(file.text)) return readRecords(file.text, (id) => findEntry(id).game);
  const candidates = await Promise.all(CATALOGUE.map(({ formats }) => formats?.read(file) ?? []));
  return (function* (): Iterable<GameReader> {
    for (const readers of candidates) yield* readers;
  })();
}

function pick(readers: Iterable<GameReader>, wanted: number): NumberedGame {
  let number = 0;
  for (const reader of readers) {
    if (++number !== wanted) continue;
    const game = attempt(reader, number);
    if (game instanceof InputError) throw game;
    return game;
  }
  throw new InputError(`there is no game ${wanted}: the file holds ${count(number, "game")}`);
}

function visitAll(
  name: string,
  readers: Iterable<GameReader>,
  visit: (game: NumberedGame) => void,
): void {
  const errors: InputError[] = [];
  const tally = { games: 0, unread: 0, faulty: 0 };
  for (const reader of readers) {
    const game = attempt(reader, ++tally.games);
    if (!(game instanceof InputError)) visit(game);
    else {
      if (tally.unread++ < MAX_WARNINGS) errors.push(game);
      if (!(game instanceof SkippedGame)) tally.faulty++;
    }
  }
  const { games, unread, faulty } = tally;
  if (games === 0) {
    throw new InputError(
      "no game found. Parlor reads WTHOR, and its records, transcripts, PGN and GGF in UTF-8",
    );
  }
  if (games === 1 && unread === 1) throw errors[0];
  for (const { message } of errors) warn(`${name}: ${message}`);
  const summary = `${count(unread, "game")} of ${games} could not be read`;
  if (faulty > 0 || unread === games) throw new InputError(summary);
  if (unread > MAX_WARNINGS) warn(`${name}: ${summary}`);
}

/** The game with its names made safe to show, or the reason why there is none. */
function attempt(reader: GameReader, number: number): NumberedGame | InputError {
  try {
    const { match, players, event } = reader();
    const names = match.game.seats.map((seat, at) => printable(players[at] ?? "").trim() || seat);
    return { number, match, players: names, event: event && printable(event).trim() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const verb = error instanceof SkippedGame ? " is skipped" : "";
    error.message = `game ${number}${verb}: ${error.message}`;
    return error;
  }
}
