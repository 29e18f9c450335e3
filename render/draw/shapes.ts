/** Draws round and slanted shapes at any size, by fitting a block character to each cell. */
import type { Size } from "../../games/game.ts";

/** Says whether a point lies inside, with x and y from -1 to 1. */
type Outline = (x: number, y: number) => boolean;

const OUTLINES = {
  disc: (x, y) => Math.hypot(x, y) <= 1,
  ring: (x, y) => Math.hypot(x, y) <= 0.95 && Math.hypot(x, y) >= 0.55,
  cross(x, y) {
    const [a, b] = [Math.abs(x), Math.abs(y)];
    const along = Math.min((a + b) / 2, 0.68);
    return Math.hypot(a - along, b - along) <= 0.24;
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

const SAMPLES = 8;
const POINTS = Array.from(
  { length: SAMPLES * SAMPLES },
  (_, index) => ({ x: index % SAMPLES, y: Math.floor(index / SAMPLES) }),
);
const HALF = SAMPLES / 2;
/** Leaves a gap between the shapes in neighbouring cells. */
const RADIUS = 0.86;
/** A character cell's height over its width, in most fonts. */
const CELL_ASPECT = 2.1;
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

/** Two rows are too coarse to fit a circle to. An octagon reads better, and leaves a gap all round. */
function smallDisc(width: number): Block[][] {
  const row = ([left, middle, right]: string, inverse: boolean): Block[] => [
    { glyph: left, inverse: false, cover: 0.25 },
    ...new Array<Block>(width - 2).fill({ glyph: middle, inverse, cover: 1 }),
    { glyph: right, inverse: false, cover: 0.25 },
  ];
  return [row("▗▇▖", false), row("▝▁▘", true)];
}

const cache = new Map<string, readonly (readonly Block[])[]>();

/** The rows of blocks for a shape centred in `size` characters. */
export function shapeBlocks(
  shape: Shape,
  { width, height }: Size,
  scaleX: number,
  scaleY: number,
): readonly (readonly Block[])[] {
  if (shape === "disc" && height === 2 && scaleX === 1 && scaleY === 1) return smallDisc(width);
  const radius = Math.min(width / 2, height * CELL_ASPECT / 2) * RADIUS;
  const [radiusX, radiusY] = [scaleX, scaleY].map((scale) =>
    radius * Math.ceil(scale * SCALE_STEPS) / SCALE_STEPS
  );
  const key = [shape, width, height, radiusX, radiusY].join();
  const fit = (column: number, row: number): Block =>
    closestBlock(POINTS.map(({ x, y }) =>
      OUTLINES[shape](
        (column + (x + 0.5) / SAMPLES - width / 2) / radiusX,
        CELL_ASPECT * (row + (y + 0.5) / SAMPLES - height / 2) / radiusY,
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
