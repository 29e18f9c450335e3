/** Other gomoku programs give a point as its column and its row, from 0 at the top left. */
import { upsideDown } from "../cells/grid.ts";
import type { Size } from "../game.ts";

/** Undefined for a point off the board. */
export function cellAt([x, y]: readonly number[], size: Size): number | undefined {
  const isOn = x >= 0 && x < size.width && y >= 0 && y < size.height;
  return isOn ? upsideDown(y * size.width + x, size) : undefined;
}

export function pointOf(cell: number, size: Size): [x: number, y: number] {
  return [cell % size.width, Math.floor(upsideDown(cell, size) / size.width)];
}
