/** Draws round and slanted shapes at any size, by fitting a block character to each cell. */
import type { Size } from "../../games/game.ts";

/**
 * A shape fills -1 to 1 each way, and is its own mirror image both ways. At a distance `y` from its
 * middle it covers the distances `x` from `inner` to `outer`.
 */
type Outline = (y: number) => readonly [inner: number, outer: number];

/** Minus infinity where the line misses the circle. */
function halfChord(radius: number, y: number): number {
  return Math.abs(y) > radius ? -Infinity : Math.sqrt(radius * radius - y * y);
}

/** The cross is four diagonal strokes with rounded ends, whose middles are at x = y = `TIP`. */
const TIP = 0.68;
const STROKE_RADIUS = 0.24;
const STROKE_SLANT = STROKE_RADIUS * Math.SQRT1_2;

const circle: Outline = (y) => [0, halfChord(1, y)];

const OUTLINES = {
  disc: circle,
  /** A disc whose middle is solid at every size, to bear a symbol. */
  ball: circle,
  ring: (y) => [Math.max(0, halfChord(0.55, y)), halfChord(0.95, y)],
  cross: (y) => [
    y < TIP + STROKE_SLANT ? y - 2 * STROKE_SLANT : TIP - halfChord(STROKE_RADIUS, y - TIP),
    y < TIP - STROKE_SLANT ? y + 2 * STROKE_SLANT : TIP + halfChord(STROKE_RADIUS, y - TIP),
  ],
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

/** The points of one row of a cell that lie between two places, counted in points from its left. */
function pointsBetween(from: number, to: number): number {
  const first = Math.max(0, Math.ceil(from - 0.5));
  const last = Math.min(SAMPLES - 1, Math.floor(to - 0.5));
  return first > last ? 0 : (2 << last) - (1 << first);
}

/** `across` and `down` are the shape's radius, in points. */
function fitBlocks(outline: Outline, size: Size, across: number, down: number): Block[][] {
  return Array.from({ length: size.height }, (_, row) => {
    const spans = Array.from({ length: SAMPLES }, (_, y) => {
      const [inner, outer] = outline(Math.abs((row - size.height / 2) * SAMPLES + y + 0.5) / down);
      return { inner: inner * across, outer: outer * across };
    });
    return Array.from({ length: size.width }, (_, column) => {
      const middle = (size.width / 2 - column) * SAMPLES;
      return closestBlock(
        spans.map(({ inner, outer }) =>
          pointsBetween(middle - outer, middle - inner) |
          pointsBetween(middle + inner, middle + outer)
        ),
      );
    });
  });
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
  const rows = cache.get(key) ??
    fitBlocks(
      OUTLINES[shape],
      { width, height },
      radiusX * SAMPLES,
      radiusY * SAMPLES / CELL_ASPECT,
    );
  cache.set(key, rows);
  return rows;
}
