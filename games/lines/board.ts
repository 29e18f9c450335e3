import type { Size } from "../game.ts";

export const SIDE = 9;
export const CELL_COUNT = SIDE * SIDE;
export const BOARD: Size = { width: SIDE, height: SIDE };
/** A cell holds this, or a colour numbered from 1. */
export const NO_BALL = 0;

const UNREACHED = -1;

const NEIGHBOURS: readonly (readonly number[])[] = Array.from({ length: CELL_COUNT }, (_, cell) => [
  ...(cell >= SIDE ? [cell - SIDE] : []),
  ...(cell % SIDE > 0 ? [cell - 1] : []),
  ...(cell % SIDE < SIDE - 1 ? [cell + 1] : []),
  ...(cell < CELL_COUNT - SIDE ? [cell + SIDE] : []),
]);

/** A breadth-first walk over empty cells: those reached, and the cell before each. */
function walk(cells: readonly number[], from: number): { reached: number[]; previous: number[] } {
  const previous = new Array<number>(CELL_COUNT).fill(UNREACHED);
  const queue = [from];
  for (const cell of queue) {
    for (const next of NEIGHBOURS[cell]) {
      if (cells[next] !== NO_BALL || previous[next] !== UNREACHED) continue;
      previous[next] = cell;
      queue.push(next);
    }
  }
  return { reached: queue.slice(1), previous };
}

/** The empty cells that the ball on `from` can travel to. */
export function reachableCells(cells: readonly number[], from: number): number[] {
  return walk(cells, from).reached;
}

/** A shortest path with both its ends, or undefined if the way is blocked. */
export function pathBetween(
  cells: readonly number[],
  from: number,
  to: number,
): number[] | undefined {
  const { previous } = walk(cells, from);
  if (previous[to] === UNREACHED) return undefined;
  const path = [to];
  while (path[0] !== from) path.unshift(previous[path[0]]);
  return path;
}
