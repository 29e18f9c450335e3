import type { StatedResult } from "../../formats/stated-result.ts";
import { SQUARE_COUNT } from "../bitboard.ts";

/** Black's lead in discs. A win that has no margin of its own counts as the whole board. */
export function blackLead({ winner, margin = SQUARE_COUNT }: StatedResult): number {
  return winner === null ? 0 : Math.min(margin, SQUARE_COUNT) * (winner === 0 ? 1 : -1);
}
