/** Writes the WTHOR files that Parlor only reads. */
import { withoutPasses } from "../../games/formats/transcript.ts";

const [HEADER_BYTES, GAME_BYTES, SCORE_AT, MOVES_AT] = [16, 68, 6, 8];

export interface WthorGame {
  readonly moves: readonly string[];
  /** The numbers of its tournament, of Black and of White. */
  readonly numbers?: readonly number[];
  /** Black's discs. */
  readonly score?: number;
}

export function wthorFile(games: readonly WthorGame[], { year = 2021, side = 8 } = {}): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + games.length * GAME_BYTES);
  const view = new DataView(bytes.buffer);
  bytes.set([20, 24, 1, 1]);
  view.setUint32(4, games.length, true);
  view.setUint16(10, year, true);
  bytes[12] = side;
  games.forEach(({ moves, numbers = [0, 1, 2], score = 32 }, index) => {
    const at = HEADER_BYTES + index * GAME_BYTES;
    numbers.forEach((number, field) => view.setUint16(at + 2 * field, number, true));
    bytes[at + SCORE_AT] = score;
    const squares = withoutPasses(moves).map((move) =>
      10 * Number(move[1]) + move.charCodeAt(0) - 96
    );
    bytes.set(squares, at + MOVES_AT);
  });
  return bytes;
}
