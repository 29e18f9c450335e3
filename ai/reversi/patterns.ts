/** The board patterns that the evaluation looks up, and how their weights are numbered. */
import { parseCell } from "../../games/grid.ts";
import { SIDE } from "../../games/reversi/bitboard.ts";
import { ROTATIONS, SHAPE_CENTRE, SHAPE_SLOTS } from "./kernel/layout.ts";

/** Each shape is its own mirror image, so its four rotations are all of its copies. */
const SHAPE_TEXTS = [
  "a2 b2 c2 d2 e2 f2 g2 h2",
  "a3 b3 c3 d3 e3 f3 g3 h3",
  "a4 b4 c4 d4 e4 f4 g4 h4",
  "a1 b1 c1 a2 b2 c2 a3 b3 c3",
  "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
  "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
  "a1 b1 c1 d1 e1 a2 b2 a3 a4 a5",
  "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
  "a1 b2 c3 d4 e5 f6 g7 h8 b1 a2",
  "b1 c2 d3 e4 f5 g6 h7 a1 h8",
  "c1 d2 e3 f4 g5 h6 g2 g1 h2",
  "d1 e2 f3 g4 h5 e1 f2 g3 h4",
];

type Transform = (square: number) => number;

const LAST = SIDE - 1;
const transposed: Transform = (square) => square % SIDE * SIDE + Math.floor(square / SIDE);
const reflected: Transform = (square) => square ^ LAST;
const rotated: Transform = (square) => reflected(transposed(square));
const MIRRORS: readonly Transform[] = [
  reflected,
  transposed,
  (square) => rotated(rotated(transposed(square))),
];

const SHAPES: readonly number[][] = SHAPE_TEXTS.map((text) =>
  text.split(" ").map((name) => parseCell(name, { width: SIDE, height: SIDE })!)
);

/** The squares of every pattern, lowest ternary digit first. */
export const PATTERNS: readonly number[][] = SHAPES.flatMap((shape) => {
  const copies = [shape];
  while (copies.length < ROTATIONS) copies.push(copies.at(-1)!.map(rotated));
  return copies;
});

/** For each arrangement of a shape, from the lowest index up, the place of its mirror image. */
function mirrorImages(shape: readonly number[]): Int32Array {
  const mirror = MIRRORS.find((flip) => shape.every((square) => shape.includes(flip(square))))!;
  const images = new Int32Array(3 ** shape.length);
  let known = 1;
  for (const square of shape) {
    const placeValue = 3 ** shape.indexOf(mirror(square));
    for (let at = 0; at < 2 * known; at++) images[known + at] = images[at] + placeValue;
    known *= 3;
  }
  return images;
}

/** A stretch of the kernel's slots, and the stored weight that belongs in each. */
export interface SlotRun {
  readonly firstSlot: number;
  readonly weights: Int32Array;
}

/** Numbers the shapes' weights. An arrangement and its mirror image share one. */
export function numberWeights(): { runs: SlotRun[]; count: number } {
  let count = 0;
  const runs = SHAPES.map((shape, index): SlotRun => {
    const weights = mirrorImages(shape);
    for (let at = 0; at < weights.length; at++) {
      weights[at] = weights[at] < at ? weights[weights[at]] : count++;
    }
    return { firstSlot: index * SHAPE_SLOTS + SHAPE_CENTRE - (weights.length - 1) / 2, weights };
  });
  return { runs, count };
}
