/** The square cells that the well, the previews and the title are made of. */
import type { Point } from "../../games/tetris/pieces.ts";
import type { Canvas } from "../draw/canvas.ts";
import { blend, type Colour } from "../draw/style.ts";
import type { Hue, Look } from "../theme.ts";

/** By colour number from 1: the usual I, O, T, L, J, S and Z, two more for classic, then garbage. */
const HUES: readonly Hue[] = [
  "cyan",
  "yellow",
  "purple",
  "orange",
  "blue",
  "green",
  "red",
  "pink",
  "brown",
  "grey",
];
const EDGE_SHADE = 0.3;
const TONE_SHADE = 0.1;
const GHOST_STRENGTH = 0.4;
/** The well's two tones are closer than a board's, so that they do not distract. */
const CHEQUER_STRENGTH = 0.5;

export type BlockKind = "solid" | "ghost" | "flash" | "empty";

const LETTERS: Readonly<Record<BlockKind, string>> = {
  solid: "[]",
  ghost: "::",
  flash: "==",
  empty: " .",
};

/** A field of square cells, `scale` rows high and twice as wide, with y growing upwards. */
export class Blocks {
  constructor(readonly canvas: Canvas, readonly scale: number, readonly look: Look) {}

  draw([x, y]: Point, kind: BlockKind, colourNumber = 1): void {
    const { canvas, scale, look } = this;
    const top = canvas.height - (y + 1) * scale;
    if (top < 0) return;
    const cell = canvas.region(2 * scale * x, top, 2 * scale, scale);
    const { slate, hues } = look.theme;
    const colour = kind === "flash"
      ? slate.mark
      : kind === "empty"
      ? slate.ruling
      : hues[HUES[colourNumber - 1]];
    if (!look.painted) this.#drawLetters(cell, kind, colour);
    else if (kind === "empty") {
      cell.fill(" ", { bg: blend(...slate.tones, (x + y) % 2 * CHEQUER_STRENGTH) });
    } else if (kind === "ghost") {
      cell.fill(" ", { bg: blend(slate.tones[0], colour, GHOST_STRENGTH) });
    } else this.#drawBevelled(cell, colour, (x + y) % 2 === 1);
  }

  #drawLetters(cell: Canvas, kind: BlockKind, colour: Colour): void {
    const { slate, black } = this.look.theme;
    const isPlain = this.look.depth === 0;
    const style = kind === "solid"
      ? { fg: black, bg: colour, inverse: isPlain }
      : { fg: colour, bg: slate.tones[0], dim: isPlain && kind === "empty" };
    const [left, right] = LETTERS[kind];
    cell.fill(" ", style);
    for (let row = kind === "empty" ? cell.height - 1 : 0; row < cell.height; row++) {
      cell.write(0, row, [{
        ...style,
        text: left + (kind === "solid" ? "#" : left).repeat(2 * this.scale - 2) + right,
      }]);
    }
  }

  /** A darker foot and two tones in turn keep neighbouring cells of one colour apart. */
  #drawBevelled(cell: Canvas, colour: Colour, isShaded: boolean): void {
    const { black } = this.look.theme;
    const style = {
      bg: blend(colour, black, isShaded ? TONE_SHADE : 0),
      fg: blend(colour, black, EDGE_SHADE),
    };
    cell.fill(" ", style);
    cell.region(0, cell.height - 1).fill("▁", style);
  }
}
