/** How the Piskvork protocol spells things, for both of its sides. */
import type { Size } from "../../../games/game.ts";
import { pointOf } from "../../../games/gomoku/points.ts";

/** Whose a stone is after BOARD, as the engine sees it. */
export const OWN = 1;
export const OPPONENTS = 2;

/** The column and the row, both from 0 at the top left. */
export function formatPoint(cell: number, size: Size): string {
  return pointOf(cell, size).join();
}

/** Undefined unless the text is that many whole numbers, with commas between them. */
export function parseNumbers(text: string, count: number): number[] | undefined {
  const parts = text.split(",", count + 1).map((part) => part.trim());
  const isWellFormed = parts.length === count && parts.every((part) => /^\d+$/.test(part));
  return isWellFormed ? parts.map(Number) : undefined;
}
