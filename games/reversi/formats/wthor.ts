/** The French Othello Federation's database: a .wtb file of games, and two files of names. */
import { InputError } from "../../../words/errors.ts";
import { failing, type GameFile, type GameReader, SkippedGame } from "../../formats/game-file.ts";
import { columnName } from "../../cells/grid.ts";
import { SIDE, SQUARE_COUNT } from "../bitboard.ts";
import { checkSide, replay } from "./replay.ts";
import { contestAround, type FiledGame } from "../../formats/filed-game.ts";
import { wonBy } from "../../formats/stated-result.ts";
import { message } from "../../../words/message.ts";
import { inEnglish } from "../../../words/say.ts";

/** Offsets into the header that all three files start with. Numbers are little-endian. */
const HEADER = { century: 0, games: 4, names: 8, year: 10, side: 12, isPuzzles: 13, length: 16 };
const GAME = { tournament: 0, black: 2, white: 4, blackScore: 6, moves: 8 };
const PLAYER_NAME_LENGTH = 20;
const TOURNAMENT_NAME_LENGTH = 26;
/** No text starts with these bytes. */
const CENTURIES = [19, 20];
const START_DISCS = 4;

const latin1 = new TextDecoder("latin1");
/** A move is ten times its row plus its column, both counted from 1. */
const MOVE_NAMES = Array.from({ length: 256 }, (_, byte) => {
  const column = byte % 10;
  // Not translated: it stands in the place of a move.
  return column > 0 ? columnName(column - 1) + Math.floor(byte / 10) : `byte ${byte}`;
});

type Names = (index: number) => string | undefined;

export function isWthor({ name, bytes }: GameFile): boolean {
  return /\.wtb$/i.test(name) || CENTURIES.includes(bytes[HEADER.century]);
}

export async function readWthor(file: GameFile): Promise<Iterable<GameReader>> {
  const { bytes } = file;
  if (bytes.length < HEADER.length) throw new InputError(message("file.wthorTooShort"));
  const header = viewOf(bytes);
  const games = header.getUint32(HEADER.games, true);
  if (games === 0 && header.getUint16(HEADER.names, true) > 0) {
    throw new SkippedGame(message("file.wthorNames"));
  }
  if (bytes[HEADER.isPuzzles] === 1) throw new InputError(message("file.wthorPuzzles"));
  const players = namesIn(await file.beside(".jou"), PLAYER_NAME_LENGTH);
  const tournaments = namesIn(await file.beside(".trn"), TOURNAMENT_NAME_LENGTH);
  return gamesIn(bytes, games, players, tournaments);
}

function* gamesIn(
  bytes: Uint8Array,
  promised: number,
  players: Names,
  tournaments: Names,
): Iterable<GameReader> {
  const side = bytes[HEADER.side] || SIDE;
  const length = GAME.moves + Math.max(0, side * side - START_DISCS);
  const held = Math.floor((bytes.length - HEADER.length) / length);
  const date = String(viewOf(bytes).getUint16(HEADER.year, true));
  for (let index = 0; index < Math.min(held, promised); index++) {
    const start = HEADER.length + index * length;
    yield () => {
      checkSide(side);
      return { ...gameOf(bytes.subarray(start, start + length), players, tournaments), date };
    };
  }
  if (held === promised) return;
  const fault = held < promised ? "file.wthorCutShort" : "file.wthorRunsOn";
  yield failing(new InputError(message(fault, { count: promised })));
}

function gameOf(bytes: Uint8Array, players: Names, tournaments: Names): FiledGame {
  const numberAt = (offset: number): number => bytes[offset] | bytes[offset + 1] << 8;
  const score = bytes[GAME.blackScore];
  const moves: string[] = [];
  for (let at = GAME.moves; bytes[at] > 0; at++) moves.push(MOVE_NAMES[bytes[at]]);
  return {
    contest: contestAround(
      replay(moves),
      [GAME.black, GAME.white].map(numberAt).map((id) =>
        players(id) ?? inEnglish(message("file.numberedPlayer", { id: `${id}` }))
      ),
      score <= SQUARE_COUNT ? wonBy(2 * score - SQUARE_COUNT) : undefined,
    ),
    event: tournaments(numberAt(GAME.tournament)),
  };
}

function namesIn(bytes: Uint8Array | undefined, length: number): Names {
  const known: (string | undefined)[] = [];
  return (index) => {
    const start = HEADER.length + index * length;
    return known[index] ??=
      bytes && latin1.decode(untilZero(bytes.subarray(start, start + length))) || undefined;
  };
}

function untilZero(bytes: Uint8Array): Uint8Array {
  const end = bytes.indexOf(0);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
