/** Fits round and slanted shapes of any size to block characters. Colours come later. */
import type { Size } from "../../games/game.ts";

/** Whether a point is inside a shape that fills -1 to 1 each way, with y growing downwards. */
type Outline = (x: number, y: number) => boolean;

const { abs, hypot, max, min } = Math;

const OUTLINES = {
  disc: (x, y) => hypot(x, y) <= 1,
  ring: (x, y) => abs(hypot(x, y) - 0.76) <= 0.22,
  cross(x, y) {
    const along = min(0.68, (abs(x) + abs(y)) / 2);
    return hypot(abs(x) - along, abs(y) - along) <= 0.23;
  },
  square: (x, y) => max(abs(x), abs(y)) <= 0.82,
  diamond: (x, y) => abs(x) + abs(y) <= 1.08,
  peak: (x, y) => y <= 0.8 && abs(x) <= (y + 1.05) * 0.65,
  funnel: (x, y) => y >= -0.8 && abs(x) <= (1.05 - y) * 0.65,
  bar: (x, y) => abs(x) <= 1.05 && abs(y) <= 0.36,
} satisfies Record<string, Outline>;

export type Shape = keyof typeof OUTLINES;

/** How a shape is stretched and moved. At rest both scales are 1. */
export interface Pose {
  readonly scaleX: number;
  readonly scaleY: number;
  /** Downwards, in radii. */
  readonly drop?: number;
}

export interface Figure extends Pose {
  readonly shape: Shape;
  /** A smaller shape in the middle, and its size beside the whole. */
  readonly emblem?: Shape;
  readonly emblemScale?: number;
}

/** What a part of a character cell holds, on average. */
export interface Patch {
  /** The share that the shape covers, and the share of that which is emblem. */
  readonly cover: number;
  readonly emblem: number;
  /** From -1 in deep shadow to 1 in the glint, were the shape a ball lit from the upper left. */
  readonly light: number;
}

/** A block character, with what lies under its ink and what lies beside it. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly glyph: string;
  readonly ink: Patch;
  readonly paper: Patch;
  /** The share of the whole character that the shape covers. */
  readonly cover: number;
}

/** A character is sampled at this many points each way. */
const SAMPLES = 8;
const HALF = SAMPLES / 2;
const POINTS = Array.from({ length: SAMPLES * SAMPLES }, (_, point) => point);
/** Leaves a gap between the shapes in neighbouring cells. */
const RADIUS = 0.86;
/** A character cell's height over its width, in most fonts. */
const CELL_ASPECT = 2.1;
const GLINT = { x: -0.36, y: -0.42 };

interface Stencil {
  readonly glyph: string;
  readonly inked: readonly number[];
  readonly bare: readonly number[];
}

function stencil(glyph: string, isInked: (x: number, y: number) => boolean): Stencil {
  const has = (point: number): boolean => isInked(point % SAMPLES, Math.floor(point / SAMPLES));
  return { glyph, inked: POINTS.filter(has), bare: POINTS.filter((point) => !has(point)) };
}

/** The first splits a character into two squares, which suits the inside of a shape. */
const STENCILS = [
  stencil("▄", (_, y) => y >= HALF),
  ...[..."▁▂▃▄▅▆▇"].map((glyph, at) => stencil(glyph, (_, y) => y >= SAMPLES - 1 - at)),
  ...[..."▏▎▍▌▋▊▉"].map((glyph, at) => stencil(glyph, (x) => x <= at)),
  stencil("▘", (x, y) => x < HALF && y < HALF),
  stencil("▝", (x, y) => x >= HALF && y < HALF),
  stencil("▖", (x, y) => x < HALF && y >= HALF),
  stencil("▗", (x, y) => x >= HALF && y >= HALF),
];

function sumOver(points: readonly number[], values: Float32Array): number {
  let total = 0;
  for (let at = 0; at < points.length; at++) total += values[points[at]];
  return total;
}

/** The stencil that best parts the high values from the low, by least squares. */
function closestStencil(values: Float32Array): Stencil {
  const total = sumOver(POINTS, values);
  let [best, most] = [STENCILS[0], 0];
  for (const candidate of STENCILS) {
    const under = sumOver(candidate.inked, values);
    const fit = under ** 2 / candidate.inked.length + (total - under) ** 2 / candidate.bare.length;
    if (fit > most + 1e-6) [best, most] = [candidate, fit];
  }
  return best;
}

function lightAt(x: number, y: number): number {
  const distance = hypot(x - GLINT.x, y - GLINT.y);
  return max(-1, min(1, distance < 0.55 ? 1.15 - 2.1 * distance : (0.55 - distance) * 1.05));
}

/** `pointAt` says where a sample lies on the shape. Undefined if the shape misses them all. */
function fitBlock(
  { shape, emblem, emblemScale = 1 }: Figure,
  pointAt: (point: number) => readonly [x: number, y: number],
): Omit<Block, "x" | "y"> | undefined {
  const [covers, emblems, lights, layers] = [0, 0, 0, 0].map(() => new Float32Array(POINTS.length));
  for (const point of POINTS) {
    const [x, y] = pointAt(point);
    if (!OUTLINES[shape](x, y)) continue;
    covers[point] = 1;
    emblems[point] = Number(emblem && OUTLINES[emblem](x / emblemScale, y / emblemScale)) || 0;
    lights[point] = lightAt(x, y);
    layers[point] = 1 + emblems[point];
  }
  const cover = sumOver(POINTS, covers) / POINTS.length;
  if (cover === 0) return undefined;
  const patch = (points: readonly number[]): Patch => {
    const covered = sumOver(points, covers);
    const mean = (values: Float32Array): number => covered && sumOver(points, values) / covered;
    return { cover: covered / points.length, emblem: mean(emblems), light: mean(lights) };
  };
  const { glyph, inked, bare } = closestStencil(layers);
  return { glyph, ink: patch(inked), paper: patch(bare), cover };
}

function fitBlocks(figure: Figure, { width, height }: Size): Block[] {
  const radius = min(width / 2, height * CELL_ASPECT / 2) * (width < 5 ? 0.94 : RADIUS);
  const blocks: Block[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const block = fitBlock(figure, (point) => {
        const across = x - width / 2 + (point % SAMPLES + 0.5) / SAMPLES;
        const down = y - height / 2 + (Math.floor(point / SAMPLES) + 0.5) / SAMPLES;
        return [
          across / radius / figure.scaleX,
          (down * CELL_ASPECT / radius - (figure.drop ?? 0)) / figure.scaleY,
        ];
      });
      if (block) blocks.push({ ...block, x, y });
    }
  }
  return blocks;
}

/** Poses are rounded to this many steps, which bounds the cache. */
const POSE_STEPS = 12;
const cache = new Map<string, readonly Block[]>();

/** The characters that a figure touches when centred in `size`. Equal figures share one list. */
export function shapeBlocks(figure: Figure, size: Size): readonly Block[] {
  const [scaleX, scaleY, drop] = [figure.scaleX, figure.scaleY, figure.drop ?? 0]
    .map((value) => Math.round(value * POSE_STEPS) / POSE_STEPS);
  const { shape, emblem, emblemScale } = figure;
  const key = [shape, emblem, emblemScale, size.width, size.height, scaleX, scaleY, drop].join();
  const blocks = cache.get(key) ?? fitBlocks({ ...figure, scaleX, scaleY, drop }, size);
  cache.set(key, blocks);
  return blocks;
}
