import { SIDE, SQUARE_COUNT } from "./bitboard.ts";
import { type ReversiState, stoneAt } from "./rules.ts";

const SQUARES = Array.from({ length: SQUARE_COUNT }, (_, square) => square);
const MIRRORS = [0, SIDE - 1, SQUARE_COUNT - SIDE, SQUARE_COUNT - 1];

export function transposed(square: number): number {
  return square % SIDE * SIDE + Math.floor(square / SIDE);
}

/** The same text for a board in any of its eight orientations. */
export function shapeOf(state: ReversiState): string {
  return [SQUARES, SQUARES.map(transposed)]
    .flatMap((order) =>
      MIRRORS.map((mirror) => order.map((square) => stoneAt(state, square ^ mirror)).join())
    )
    .sort()[0];
}
