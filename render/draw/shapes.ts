/** Draws round and slanted shapes at any size, by fitting a block character to each cell. */
import type { Size } from "../../games/game.ts";

/** Says whether a point lies inside, with x and y from -1 to 1. */
type Outline = (x: number, y: number) => boolean;

const OUTLINES = {
  disc: (x, y) => Math.hypot(x, y) <= 1,
  ring: (x, y) => Math.hypot(x, y) <= 0.95 && Math.hypot(x, y) >= 0.55,
  cross: (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) <= 0.3 && Math.abs(x) + Math.abs(y) <= 1.65,
} satisfies Record<string, Outline>;

export type Shape = keyof typeof OUTLINES;

/** A block character, which may be shown with its two colours swapped. */
export interface Block {
  readonly glyph: string;
  readonly inverse: boolean;
  /** The share of the cell that the shape covers. */
  readonly cover: number;
}

const SAMPLES = 8;
const POINTS = Array.from(
  { length: SAMPLES * SAMPLES },
  (_, index) => ({ x: index % SAMPLES, y: Math.floor(index / SAMPLES) }),
);
const HALF = SAMPLES / 2;
/** Leaves a gap between the shapes in neighbouring cells. */
const RADIUS = 0.86;
/** Scales are rounded to this many steps, which bounds the cache. */
const SCALE_STEPS = 8;

const BLOCKS: readonly { glyph: string; ink: readonly boolean[] }[] = [
  { glyph: " ", inks: () => false },
  ...[..."▘▝▖▗"].map((glyph, corner) => ({
    glyph,
    inks: (x: number, y: number) => Number(x >= HALF) + 2 * Number(y >= HALF) === corner,
  })),
  ...[..."▁▂▃▄▅▆▇"].map((glyph, rows) => ({
    glyph,
    inks: (_: number, y: number) => SAMPLES - 1 - y <= rows,
  })),
  ...[..."▏▎▍▌▋▊▉"].map((glyph, columns) => ({ glyph, inks: (x: number) => x <= columns })),
].map(({ glyph, inks }) => ({ glyph, ink: POINTS.map(({ x, y }) => inks(x, y)) }));

function closestBlock(inside: readonly boolean[]): Block {
  const cover = inside.filter(Boolean).length / inside.length;
  let best = { glyph: " ", inverse: false, cover };
  let fewest = Infinity;
  for (const { glyph, ink } of BLOCKS) {
    const wrong = ink.filter((inked, point) => inked !== inside[point]).length;
    const inverse = wrong > ink.length / 2;
    const errors = inverse ? ink.length - wrong : wrong;
    if (errors < fewest) [best, fewest] = [{ glyph, inverse, cover }, errors];
  }
  return best;
}

const cache = new Map<string, readonly (readonly Block[])[]>();

/** The rows of blocks for a shape centred in `size` cells, each twice as high as it is wide. */
export function shapeBlocks(
  shape: Shape,
  { width, height }: Size,
  scaleX: number,
  scaleY: number,
): readonly (readonly Block[])[] {
  const radius = RADIUS * Math.min(width / 2, height + 0.1);
  const [radiusX, radiusY] = [scaleX, scaleY].map((scale) =>
    radius * Math.ceil(scale * SCALE_STEPS) / SCALE_STEPS
  );
  const key = [shape, width, height, radiusX, radiusY].join();
  const fit = (column: number, row: number): Block =>
    closestBlock(POINTS.map(({ x, y }) =>
      OUTLINES[shape](
        (column + (x + 0.5) / SAMPLES - width / 2) / radiusX,
        2 * (row + (y + 0.5) / SAMPLES - height / 2) / radiusY,
      )
    ));
  const rows = cache.get(key) ??
    Array.from(
      { length: height },
      (_, row) => Array.from({ length: width }, (_, column) => fit(column, row)),
    );
  cache.set(key, rows);
  return rows;
}
