/** Changes to the stack. Rows that a change leaves alone are shared with the well before it. */
import { type Pose, SHAPES } from "./pieces.ts";
import { GARBAGE_COLOUR, NO_COLOUR, type Well } from "./state.ts";

export const EMPTY_WELL: Well = { rows: [], colours: [] };

export function fullRow(width: number): number {
  return (1 << width) - 1;
}

export function colourAt({ colours }: Well, x: number, y: number): number {
  return y < colours.length ? colours[y][x] : NO_COLOUR;
}

function paintRow(colours: number[], mask: number, colour: number): number[] {
  for (let x = 0; mask >> x !== 0; x++) if (mask >> x & 1) colours[x] = colour;
  return colours;
}

function blankRow(width: number): number[] {
  const colours: number[] = [];
  for (let x = 0; x < width; x++) colours.push(NO_COLOUR);
  return colours;
}

/** A well whose cells are all in the garbage colour. */
export function wellOf(rows: readonly number[], width: number): Well {
  return { rows, colours: rows.map((row) => paintRow(blankRow(width), row, GARBAGE_COLOUR)) };
}

/** Adds a resting piece. Full rows stay until `withoutRows`. */
export function withPiece(well: Well, width: number, pose: Pose, colour: number): Well {
  const rows = well.rows.slice();
  const colours = well.colours.slice();
  const masks = SHAPES[pose.piece][pose.rotation].rows;
  for (let up = 0; up < masks.length; up++) {
    const y = pose.y + up;
    const mask = masks[up] << pose.x;
    const isNew = y >= rows.length;
    colours[y] = paintRow(isNew ? blankRow(width) : colours[y].slice(), mask, colour);
    rows[y] = isNew ? mask : rows[y] | mask;
  }
  return { rows, colours };
}

export function fullRows({ rows }: Well, width: number): number[] {
  const found: number[] = [];
  for (let y = 0; y < rows.length; y++) if (rows[y] === fullRow(width)) found.push(y);
  return found;
}

export function withoutRows(well: Well, gone: readonly number[]): Well {
  if (gone.length === 0) return well;
  const rows: number[] = [];
  const colours: (readonly number[])[] = [];
  for (let y = 0, next = 0; y < well.rows.length; y++) {
    if (next < gone.length && gone[next] === y) next++;
    else {
      rows.push(well.rows[y]);
      colours.push(well.colours[y]);
    }
  }
  return { rows, colours };
}

/** Pushes one garbage row in from below. */
export function withGarbageRow(well: Well, width: number, hole: number): Well {
  const garbage = wellOf([fullRow(width) ^ 1 << hole], width);
  return { rows: [...garbage.rows, ...well.rows], colours: [...garbage.colours, ...well.colours] };
}
