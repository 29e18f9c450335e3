/** Paints a board before anything is on it. */
import { columnName } from "../../games/grid.ts";
import { glyph, type Look, type Surface } from "../theme.ts";
import { type Canvas, centre } from "./canvas.ts";
import { cellArea, type GridLayout } from "./grid-layout.ts";
import { blend, type Colour, type Style } from "./style.ts";

const DOT_FADE = 0.35;

export function toneOf(
  { board, pitch, isRuled }: GridLayout,
  { tones }: Surface,
  cell: number,
): Colour {
  const isChequered = !isRuled && pitch.height > 1;
  return tones[isChequered ? (cell % board.width + Math.floor(cell / board.width)) % 2 : 0];
}

function drawNames(canvas: Canvas, layout: GridLayout): void {
  const { board, margin } = layout;
  for (let column = 0; column < board.width; column++) {
    const { x, width } = cellArea(layout, column);
    canvas.put(margin + x + centre(width, 1), 0, columnName(column), { dim: true });
  }
  for (let row = 0; row < board.height; row++) {
    const { y, height } = cellArea(layout, row * board.width);
    const text = String(row + 1).padStart(margin - 1);
    canvas.write(0, 1 + y + centre(height, 1), [{ text, dim: true }]);
  }
}

function drawRuling(field: Canvas, { pitch }: GridLayout, style: Style, look: Look): void {
  const third = (at: number, length: number): number => at === 0 ? 0 : at === length - 1 ? 2 : 1;
  for (let y = 0; y < field.height; y++) {
    for (let x = 0; x < field.width; x++) {
      const [across, down] = [y % pitch.height === 0, x % pitch.width === 0];
      const joint = "╭┬╮├┼┤╰┴╯"[3 * third(y, field.height) + third(x, field.width)];
      if (across && down) field.put(x, y, glyph(look, joint, "+"), style);
      else if (across) field.put(x, y, glyph(look, "─", "-"), style);
      else if (down) field.put(x, y, glyph(look, "│", "|"), style);
    }
  }
}

/** Returns the field of cells, each of which answers to the mouse. */
export function drawEmptyGrid(
  canvas: Canvas,
  layout: GridLayout,
  surface: Surface,
  look: Look,
): Canvas {
  const { board, pitch, margin, total } = layout;
  const field = canvas.region(margin, 1, total.width - margin, total.height - 1);
  const dim = look.depth === 0;
  const dot = { fg: blend(surface.ruling, surface.tones[0], DOT_FADE), dim };
  field.fill(" ", { bg: surface.tones[0] });
  drawNames(canvas, layout);
  if (layout.isRuled) drawRuling(field, layout, { fg: surface.ruling, dim }, look);
  for (let cell = 0; cell < board.width * board.height; cell++) {
    const { x, y } = cellArea(layout, cell);
    const area = field.region(x, y, pitch.width, pitch.height);
    const tone = toneOf(layout, surface, cell);
    area.target({ index: cell });
    if (pitch.height === 1) area.put(0, 0, glyph(look, "·", "."), dot);
    else if (tone !== surface.tones[0]) area.tint(tone);
  }
  return field;
}
