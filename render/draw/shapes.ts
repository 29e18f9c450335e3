/** Draws round and slanted shapes at any size, by fitting a block character to each cell. */
import type { Size } from "../../games/game.ts";

/** Says whether a point lies inside, with x and y from -1 to 1. */
type Outline = (x: number, y: number) => boolean;

const circle: Outline = (x, y) => x * x + y * y <= 1;

const OUTLINES = {
  disc: circle,
  /** A disc whose middle is solid at every size, to bear a symbol. */
  ball: circle,
  ring: (x, y) => x * x + y * y <= 0.95 ** 2 && x * x + y * y >= 0.55 ** 2,
  cross(x, y) {
    // The distance from a diagonal stroke with rounded ends.
    const along = Math.min((Math.abs(x) + Math.abs(y)) / 2, 0.68);
    return (Math.abs(x) - along) ** 2 + (Math.abs(y) - along) ** 2 <= 0.24 ** 2;
  },
} satisfies Record<string, Outline>;

export type Shape = keyof typeof OUTLINES;

/** A block character, which may be shown with its two colours swapped. */
export interface Block {
  readonly glyph: string;
  readonly inverse: boolean;
  /** The share of the cell that the shape covers. */
  readonly cover: number;
}

/** A cell is sampled at this many points each way, and held as one bit mask a row. */
const SAMPLES = 8;
const POINTS = SAMPLES * SAMPLES;
const FULL_ROW = 0xff;
const [LEFT_HALF, RIGHT_HALF] = [0x0f, 0xf0];
/** Leaves a gap between the shapes in neighbouring cells. */
const RADIUS = 0.86;
/** A character cell's height over its width, in most fonts. */
const CELL_ASPECT = 2.1;
/** Scales are rounded to this many steps, which bounds the cache. */
const SCALE_STEPS = 8;

const BIT_COUNTS = [0];
for (let mask = 1; mask <= FULL_ROW; mask++) BIT_COUNTS.push(BIT_COUNTS[mask >> 1] + (mask & 1));

function inked(
  glyph: string,
  mask: number,
  top = 0,
  bottom = SAMPLES,
): { glyph: string; ink: number[] } {
  return { glyph, ink: new Array<number>(SAMPLES).fill(0).fill(mask, top, bottom) };
}

const BLOCKS = [
  inked(" ", 0),
  inked("▘", LEFT_HALF, 0, SAMPLES / 2),
  inked("▝", RIGHT_HALF, 0, SAMPLES / 2),
  inked("▖", LEFT_HALF, SAMPLES / 2),
  inked("▗", RIGHT_HALF, SAMPLES / 2),
  ...[..."▁▂▃▄▅▆▇"].map((glyph, index) => inked(glyph, FULL_ROW, SAMPLES - 1 - index)),
  ...[..."▏▎▍▌▋▊▉"].map((glyph, index) => inked(glyph, (2 << index) - 1)),
];

function differingPoints(first: readonly number[], second: readonly number[]): number {
  let total = 0;
  for (let row = 0; row < SAMPLES; row++) total += BIT_COUNTS[first[row] ^ second[row]];
  return total;
}

function closestBlock(inside: readonly number[]): Block {
  const cover = differingPoints(inside, BLOCKS[0].ink) / POINTS;
  let best = { glyph: " ", inverse: false, cover };
  let fewest = Infinity;
  for (const { glyph, ink } of BLOCKS) {
    const wrong = differingPoints(inside, ink);
    const errors = Math.min(wrong, POINTS - wrong);
    if (errors < fewest) [best, fewest] = [{ glyph, inverse: errors < wrong, cover }, errors];
    if (fewest === 0) break;
  }
  return best;
}

/** The points inside the outline, in the cell whose top left corner is at `left`, `top`. */
function sample(
  outline: Outline,
  left: number,
  top: number,
  stepX: number,
  stepY: number,
): number[] {
  const rows = new Array<number>(SAMPLES).fill(0);
  for (let y = 0; y < SAMPLES; y++) {
    for (let x = 0; x < SAMPLES; x++) {
      if (outline(left + (x + 0.5) * stepX, top + (y + 0.5) * stepY)) rows[y] |= 1 << x;
    }
  }
  return rows;
}

/** Two rows are too coarse for fitting, so round shapes are drawn out, five and four columns wide. */
const SMALL_SHAPES: Readonly<Partial<Record<Shape, readonly (readonly string[])[]>>> = {
  disc: [["▗▆▇▆▖", "▝▂▁▂▘"], ["▗▇▇▖", "▝▁▁▘"]],
  ball: [["▗▇█▇▖", "▝▁█▁▘"], ["▗██▖", "▝██▘"]],
};

/** Unicode has few upper blocks, so the thin lower ones stand for their inverses. */
function smallBlock(glyph: string): Block {
  if (glyph === "█") return { glyph: " ", inverse: true, cover: 1 };
  return { glyph, inverse: "▁▂".includes(glyph), cover: "▗▖▝▘".includes(glyph) ? 0 : 1 };
}

const cache = new Map<string, readonly (readonly Block[])[]>();

/** The rows of blocks for a shape centred in `size` characters. */
export function shapeBlocks(
  shape: Shape,
  { width, height }: Size,
  scaleX: number,
  scaleY: number,
): readonly (readonly Block[])[] {
  const small = height === 2 && scaleX === 1 && scaleY === 1 &&
    SMALL_SHAPES[shape]?.find(([top]) => top.length === Math.min(width, 5));
  if (small) return small.map((row) => Array.from(row, smallBlock));
  const radius = Math.min(width / 2, height * CELL_ASPECT / 2) * RADIUS;
  const [radiusX, radiusY] = [scaleX, scaleY].map((scale) =>
    radius * Math.ceil(scale * SCALE_STEPS) / SCALE_STEPS
  );
  const key = [shape, width, height, radiusX, radiusY].join();
  const [across, down] = [1 / radiusX, CELL_ASPECT / radiusY];
  const fit = (column: number, row: number): Block =>
    closestBlock(
      sample(
        OUTLINES[shape],
        (column - width / 2) * across,
        (row - height / 2) * down,
        across / SAMPLES,
        down / SAMPLES,
      ),
    );
  const rows = cache.get(key) ??
    Array.from(
      { length: height },
      (_, row) => Array.from({ length: width }, (_, column) => fit(column, row)),
    );
  cache.set(key, rows);
  return rows;
}
