/** Parlor's name in the colours of its pieces, made of dots two to a character. */
import type { Size } from "../../games/game.ts";
import type { Hue, Look } from "../theme.ts";
import type { Canvas } from "./canvas.ts";

const LETTERS: readonly (readonly [Hue, string])[] = [
  ["red", "### #.# #.# ### #.. #.."],
  ["orange", "### #.# #.# ### #.# #.#"],
  ["yellow", "### #.# #.# ##. #.# #.#"],
  ["green", "#.. #.. #.. #.. #.. ###"],
  ["blue", "### #.# #.# #.# #.# ###"],
  ["purple", "### #.# #.# ##. #.# #.#"],
];
const LETTER = { width: 3, height: 6 };
const PITCH = LETTER.width + 1;

/** `scale` is the side of a dot, in columns. */
export function wordmarkSize(scale: number): Size {
  return { width: (LETTERS.length * PITCH - 1) * scale, height: LETTER.height * scale / 2 };
}

export function drawWordmark(canvas: Canvas, scale: number, { theme }: Look): void {
  LETTERS.forEach(([hue, dots], index) => {
    const rows = dots.split(" ");
    for (let x = 0; x < LETTER.width * scale; x++) {
      for (let y = 0; y < LETTER.height * scale / 2; y++) {
        const [upper, lower] = [2 * y, 2 * y + 1]
          .map((half) => rows[Math.floor(half / scale)][Math.floor(x / scale)] === "#");
        const style = { fg: theme.hues[hue], inverse: upper };
        canvas.put(index * PITCH * scale + x, y, upper === lower ? " " : "▄", style);
      }
    }
  });
}
