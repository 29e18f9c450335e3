import { gomoku } from "../../games/gomoku/rules.ts";
import { parseCell } from "../../games/grid.ts";
import { EMPTY, formatStones, type Stone } from "../../games/stones.ts";

export function cellOf(name: string) {
  return parseCell(name, { width: 15, height: 15 })!;
}

/** A 15x15 position from each side's stones, such as "h8 h9". */
export function positionOf(variant: string, black: string, white: string, toMove: 0 | 1 = 0) {
  const cells = new Array<Stone>(225).fill(EMPTY);
  [black, white].forEach((names, seat) => {
    for (const name of names.match(/\S+/g) ?? []) cells[cellOf(name)] = seat as Stone;
  });
  return gomoku.start({ variant, position: formatStones(cells, toMove) });
}
