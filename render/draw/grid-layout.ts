/** Where the cells of a board lie, in a given room. */
import type { Size } from "../../games/game.ts";
import type { Look, Surface } from "../theme.ts";
import type { Rect } from "./canvas.ts";

export interface GridPlan {
  /** In cells. */
  readonly board: Size;
  readonly surface: Surface;
  /** Ruled even where tones could tell the cells apart, if that leaves room for solid pieces. */
  readonly ruled?: boolean;
}

export interface GridLayout {
  readonly board: Size;
  /** The distance between cells, in characters. */
  readonly pitch: Size;
  readonly isRuled: boolean;
  /** The width of the row numbers. */
  readonly margin: number;
  readonly total: Size;
}

const MAX_CELL_HEIGHT = 10;

function layoutAt(board: Size, width: number, height: number, isRuled: boolean): GridLayout {
  const margin = String(board.height).length + 1;
  const total = {
    width: margin + board.width * width + Number(isRuled || height === 1),
    height: 1 + board.height * height + Number(isRuled),
  };
  return { board, pitch: { width, height }, isRuled, margin, total };
}

/** The largest square cells that fit, down to two characters a cell. */
export function layoutOf({ board, ruled = false }: GridPlan, room: Size, look: Look): GridLayout {
  for (let height = MAX_CELL_HEIGHT; height >= 2; height--) {
    const isRuled = !look.painted || (ruled && height > 2);
    // An odd width inside the cell gives it a middle column.
    for (const width of isRuled ? [2 * height] : [2 * height + 1, 2 * height]) {
      const layout = layoutAt(board, width, height, isRuled);
      if (layout.total.width <= room.width && layout.total.height <= room.height) return layout;
    }
  }
  return layoutAt(board, 2, 1, false);
}

/** A cell's inside, measured from the corner of the field of cells. */
export function cellArea({ board, pitch, isRuled }: GridLayout, cell: number): Rect {
  const [left, top] = [Number(isRuled || pitch.height === 1), Number(isRuled)];
  return {
    x: cell % board.width * pitch.width + left,
    y: Math.floor(cell / board.width) * pitch.height + top,
    width: pitch.width - left,
    height: pitch.height - top,
  };
}
