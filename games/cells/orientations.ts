/** A board of stones plays the same when it is turned or mirrored. */
import type { Game, Setup, Size } from "../game.ts";

export interface Orientation {
  /** As `formatPosition` writes it. */
  readonly position: string;
  /** For each cell of this board, the cell of the original that it shows. */
  readonly origins: readonly number[];
}

/** A position of stones in its eight orientations, or four if it is not square. The first is itself. */
export function orientationsOf(position: string, setup: Pick<Setup, "size"> = {}): Orientation[] {
  const [stones, toMove] = position.split(" ");
  const side = Math.sqrt(stones.length);
  return cellOrders(setup.size ?? { width: side, height: side }).map((origins) => ({
    position: `${origins.map((cell) => stones[cell]).join("")} ${toMove}`,
    origins,
  }));
}

/** The one orientation that stands for all of them. */
export function standardOrientation(position: string, setup?: Pick<Setup, "size">): Orientation {
  return orientationsOf(position, setup)
    .reduce((least, other) => other.position < least.position ? other : least);
}

export function stoneCount(position: string): number {
  return position.split(" ")[0].replaceAll("-", "").length;
}

const knownOrders = new Map<string, number[][]>();

function cellOrders({ width, height }: Size): number[][] {
  const key = `${width}x${height}`;
  if (!knownOrders.has(key)) {
    const cells = Array.from({ length: width * height }, (_, cell) => cell);
    const column = (cell: number): number => cell % width;
    const mirrored = cells.map((cell) => cell + width - 1 - 2 * column(cell));
    const orders = [cells, mirrored].flatMap((order) => [order, order.toReversed()]);
    const transposed = (cell: number): number => column(cell) * width + Math.floor(cell / width);
    const turned = width === height ? orders.map((order) => order.map(transposed)) : [];
    knownOrders.set(key, [...orders, ...turned]);
  }
  return knownOrders.get(key)!;
}

/** The same text for all the positions of a game that differ only by a turn or a mirror. */
export function positionKey(game: Game, position: string, setup: Pick<Setup, "size">): string {
  return game.stones ? standardOrientation(position, setup).position : position;
}
