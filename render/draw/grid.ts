/** Puts things in the cells of the board that every game but Tetris is drawn on. */
import { glyph, type Look, type Surface, type Theme } from "../theme.ts";
import { type Canvas, centre } from "./canvas.ts";
import { drawEmptyGrid, toneOf } from "./empty-grid.ts";
import { cellArea, type GridLayout, type GridPlan, layoutOf } from "./grid-layout.ts";
import { type Shape, shapeBlocks } from "./shapes.ts";
import { type Colour, legible, type Span } from "./style.ts";

export interface Piece {
  readonly shape: Shape;
  readonly colour: Colour;
  /** The ASCII character that stands for it where shapes cannot be painted. */
  readonly letter: string;
  /** What a painted ball bears. */
  readonly symbol?: string;
}

export function blackAndWhite({ black, white }: Theme): [Piece, Piece] {
  return [
    { shape: "disc", colour: black, letter: "X" },
    { shape: "disc", colour: white, letter: "O" },
  ];
}

/** A piece in the other half of a flash. */
export function flashing(piece: Piece, { mark }: Surface): Piece {
  return { ...piece, colour: mark, letter: "*" };
}

function isRound({ shape }: Piece): boolean {
  return shape === "disc" || shape === "ball";
}

function pieceGlyph(piece: Piece, look: Look): string {
  return look.painted && isRound(piece) ? piece.symbol ?? "●" : piece.letter;
}

/** A piece on a scrap of its board, to stand beside a name. */
export function pieceBadge(piece: Piece, { tones }: Surface, look: Look): Span {
  return { text: ` ${pieceGlyph(piece, look)} `, fg: piece.colour, bg: tones[0], bold: true };
}

/** Cells up to this high show the cursor by their whole tone, and larger ones by their corners. */
const MAX_TINTED_HEIGHT = 2;
const SPOT_SCALE = 0.25;

/** Making one paints the empty board. */
export class Grid {
  readonly surface: Surface;
  /** Whether pieces are solid shapes, with room for a label inside. */
  readonly hasSolidPieces: boolean;
  readonly labelWidth: number;
  readonly #layout: GridLayout;
  readonly #field: Canvas;
  readonly #tones = new Map<number, Colour>();
  readonly #tintsCursor: boolean;
  #cursorNoteWidth = 0;

  constructor(canvas: Canvas, plan: GridPlan, readonly look: Look, readonly cursor?: number) {
    this.surface = plan.surface;
    this.#layout = layoutOf(plan, canvas, look);
    this.#field = drawEmptyGrid(canvas, this.#layout, plan.surface, look);
    const { width, height } = cellArea(this.#layout, 0);
    this.labelWidth = width;
    this.hasSolidPieces = look.painted && height > 1;
    this.#tintsCursor = this.hasSolidPieces && height <= MAX_TINTED_HEIGHT;
    if (cursor !== undefined && this.#tintsCursor) this.#tint(cursor, plan.surface.cursor);
  }

  /** Scales below 1 shrink or narrow the piece, for animation. */
  piece(cell: number, piece: Piece, scaleX = 1, scaleY = scaleX): void {
    const area = this.#area(cell);
    const style = { fg: piece.colour, bold: !this.hasSolidPieces };
    if (area.height === 1) {
      const text = scaleX < 0.5 ? glyph(this.look, "·", ".") : pieceGlyph(piece, this.look);
      return this.label(cell, { ...style, text });
    }
    if (area.height === 2 && !isRound(piece)) {
      // Two rows cannot make a cross or a ring.
      return this.piece(cell, { ...piece, shape: "ball", symbol: piece.letter }, scaleX, scaleY);
    }
    shapeBlocks(piece.shape, area, scaleX, scaleY).forEach((row, y) =>
      row.forEach(({ glyph, inverse, cover }, x) => {
        if (this.look.painted) area.put(x, y, glyph, { ...style, inverse });
        else if (cover >= 0.4) area.put(x, y, piece.letter, style);
      })
    );
    if (this.look.painted && piece.symbol && scaleX === 1) {
      this.label(cell, { text: piece.symbol, fg: this.look.theme.black, bg: piece.colour });
    }
  }

  /** Text in the middle of a cell. */
  label(cell: number, span: Span): void {
    const area = this.#area(cell);
    area.writeCentred(centre(area.height, 1), [span]);
  }

  /** Text in place of whatever an empty cell shows, left out if it does not fit. */
  note(cell: number, text: string, colour: Colour, bold = true): void {
    if (text.length > this.labelWidth) return;
    if (cell === this.cursor) this.#cursorNoteWidth = text.length;
    this.#area(cell).fill(" ", {});
    this.label(cell, { text, fg: this.#legible(cell, colour), bold });
  }

  /** A small spot in the middle of an empty cell. */
  spot(cell: number, letter: string, colour = this.surface.mark, scale = SPOT_SCALE): void {
    if (!this.hasSolidPieces) return this.note(cell, letter, colour, false);
    this.piece(cell, { shape: "disc", colour: this.#legible(cell, colour), letter }, scale);
  }

  /** Draws attention to a cell: by tone where it is painted, else by a character on each side. */
  emphasise(cell: number, colour: Colour, sides: string): void {
    if (!this.look.painted) this.#flank(cell, sides, this.surface.mark);
    else if (cell !== this.cursor || !this.#tintsCursor) this.#tint(cell, colour);
  }

  /** Call last. */
  drawCursor(): void {
    const { cursor } = this;
    if (cursor === undefined || this.#tintsCursor) return;
    const fg = this.#legible(cursor, this.surface.pointer);
    if (!this.hasSolidPieces) return this.#flank(cursor, "[]", fg, this.#cursorNoteWidth);
    // Corners alone keep a cursor move to a few bytes, however large the cell.
    const area = this.#area(cursor);
    const [right, bottom] = [area.width - 1, area.height - 1];
    area.put(0, 0, "▛", { fg });
    area.put(right, 0, "▜", { fg });
    area.put(0, bottom, "▙", { fg });
    area.put(right, bottom, "▟", { fg });
  }

  #area(cell: number): Canvas {
    const { x, y, width, height } = cellArea(this.#layout, cell);
    return this.#field.region(x, y, width, height);
  }

  #tint(cell: number, colour: Colour): void {
    this.#tones.set(cell, colour);
    this.#area(cell).tint(colour);
  }

  #legible(cell: number, colour: Colour): Colour {
    return legible(colour, this.#tones.get(cell) ?? toneOf(this.#layout, this.surface, cell));
  }

  /** The marks stand outside a cell that has no room for them beside its text. */
  #flank(cell: number, [left, right]: string, fg: Colour, textWidth = 1): void {
    const { x, y, width, height } = cellArea(this.#layout, cell);
    const outset = Number(Math.max(1, textWidth) + 2 > width);
    for (let row = y; row < y + height; row++) {
      this.#field.put(x - outset, row, left, { fg, bold: true });
      this.#field.put(x + width - 1 + outset, row, right, { fg, bold: true });
    }
  }
}
