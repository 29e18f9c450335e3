/** The board of square cells that every game but Tetris is drawn on. */
import type { Size } from "../../games/game.ts";
import { columnName } from "../../games/grid.ts";
import { glyph, type Look, type Surface, type Theme } from "../theme.ts";
import { type Canvas, centre } from "./canvas.ts";
import { type Shape, shapeBlocks } from "./shapes.ts";
import type { Colour, Span } from "./style.ts";

export interface Piece {
  readonly shape: Shape;
  readonly colour: Colour;
  /** The ASCII character that stands for it where shapes cannot be painted. */
  readonly letter: string;
}

export function blackAndWhite({ black, white }: Theme): [Piece, Piece] {
  return [{ shape: "disc", colour: black, letter: "X" }, {
    shape: "disc",
    colour: white,
    letter: "O",
  }];
}

/** A piece as one character. */
export function pieceGlyph({ shape, letter }: Piece, look: Look): string {
  return look.painted && (shape === "disc" || shape === "ball") ? "●" : letter;
}

export interface GridPlan {
  /** In cells. */
  readonly board: Size;
  readonly surface: Surface;
  /** Ruled even where the cells could be told apart by tone. */
  readonly ruled?: boolean;
}

interface Layout {
  /** The distance between cells, in characters. */
  readonly pitch: Size;
  /** 1 if lines run between the cells, else 0. */
  readonly rule: number;
  readonly total: Size;
}

const MAX_CELL_HEIGHT = 10;
/** Cells up to this high show the cursor by their whole tone, and larger ones by their corners. */
const MAX_TINTED_HEIGHT = 2;

/** The width of the row numbers. */
function marginOf(board: Size): number {
  return String(board.height).length + 1;
}

/** The largest square cells that fit, down to two characters a cell. */
function layoutOf({ board, ruled }: GridPlan, room: Size, look: Look): Layout {
  const withPitch = (width: number, height: number, rule: number): Layout => ({
    pitch: { width, height },
    rule,
    total: {
      width: marginOf(board) + board.width * width + Math.max(rule, Number(height === 1)),
      height: 1 + board.height * height + rule,
    },
  });
  const rule = ruled || !look.painted ? 1 : 0;
  for (let height = MAX_CELL_HEIGHT; height >= 2; height--) {
    // An odd width inside the cell gives it a middle column.
    const layouts = (rule ? [2 * height] : [2 * height + 1, 2 * height]).map((width) =>
      withPitch(width, height, rule)
    );
    const fitting = layouts.find(({ total }) =>
      total.width <= room.width && total.height <= room.height
    );
    if (fitting) return fitting;
  }
  return withPitch(2, 1, 0);
}

export function gridSize(plan: GridPlan, room: Size, look: Look): Size {
  return layoutOf(plan, room, look).total;
}

/** Drawing one paints the empty board; its methods then put things in cells. */
export class Grid {
  readonly #cells: readonly Canvas[];
  readonly #field: Canvas;
  readonly #layout: Layout;

  constructor(canvas: Canvas, readonly plan: GridPlan, readonly look: Look) {
    const { pitch, rule } = this.#layout = layoutOf(plan, canvas, look);
    const { width, height } = plan.board;
    const { total } = this.#layout;
    const margin = marginOf(plan.board);
    this.#field = canvas.region(margin, 1, total.width - margin, total.height - 1);
    this.#field.fill(" ", { bg: plan.surface.tones[0] });
    this.#cells = Array.from({ length: width * height }, (_, cell) => {
      const { x, y } = this.#corner(cell);
      const inset = this.#isCompact ? 1 : rule;
      return this.#field.region(x, y, pitch.width - inset, pitch.height - rule);
    });
    this.#drawLabels(canvas);
    if (rule) this.#drawRuling();
    this.#cells.forEach((area, cell) => this.#drawEmpty(area, cell));
  }

  /** Call before drawing the cell's piece. */
  tint(cell: number, colour: Colour): void {
    const area = this.#cells[cell];
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) area.tint(x, y, colour);
    }
  }

  /** Scales below 1 shrink or narrow the piece, for animation. */
  piece(cell: number, piece: Piece, scaleX = 1, scaleY = scaleX): void {
    const area = this.#cells[cell];
    const style = { fg: piece.colour, bold: !this.look.painted };
    if (area.height === 1) {
      const text = scaleX < 0.5 ? glyph(this.look, "·", ".") : pieceGlyph(piece, this.look);
      return this.label(cell, { ...style, text });
    }
    shapeBlocks(piece.shape, area, scaleX, scaleY).forEach((row, y) =>
      row.forEach(({ glyph, inverse, cover }, x) => {
        if (this.look.painted) area.put(x, y, glyph, { ...style, inverse });
        else if (cover >= 0.4) area.put(x, y, piece.letter, style);
      })
    );
  }

  /** Whether pieces are solid shapes, with room for a label inside. */
  get hasSolidPieces(): boolean {
    return this.look.painted && this.#cells[0].height > 1;
  }

  get labelWidth(): number {
    return this.#cells[0].width;
  }

  /** Text in the middle of a cell, left out if it does not fit. */
  label(cell: number, span: Span): void {
    const area = this.#cells[cell];
    if (span.text.length <= area.width) area.writeCentred(centre(area.height, 1), [span]);
  }

  /** A small spot in the middle of an empty cell. */
  spot(cell: number, letter: string, colour = this.plan.surface.mark): void {
    if (this.hasSolidPieces) this.piece(cell, { shape: "disc", colour, letter }, 0.25);
    else this.label(cell, { text: letter, fg: colour });
  }

  /** Draws attention to a cell: by tone where it is painted, else by a character on each side. */
  emphasise(cell: number, colour: Colour, sides: string): void {
    if (this.look.painted) this.tint(cell, colour);
    else this.#flank(cell, sides);
  }

  cursor(cell: number): void {
    const area = this.#cells[cell];
    const colour = this.plan.surface.cursor;
    if (!this.hasSolidPieces) return this.#flank(cell, "[]");
    if (area.height <= MAX_TINTED_HEIGHT) return this.tint(cell, colour);
    // Corners alone keep a cursor move to a few bytes, however large the cell.
    const [right, bottom] = [area.width - 1, area.height - 1];
    const style = { fg: this.plan.ruled ? this.plan.surface.mark : colour, bold: true };
    area.put(0, 0, "▛", style);
    area.put(right, 0, "▜", style);
    area.put(0, bottom, "▙", style);
    area.put(right, bottom, "▟", style);
  }

  get #isCompact(): boolean {
    return this.#layout.pitch.height === 1;
  }

  #corner(cell: number): { x: number; y: number } {
    const { pitch, rule } = this.#layout;
    const { width } = this.plan.board;
    const inset = this.#isCompact ? 1 : rule;
    return {
      x: cell % width * pitch.width + inset,
      y: Math.floor(cell / width) * pitch.height + rule,
    };
  }

  #flank(cell: number, [left, right]: string): void {
    const { x, y } = this.#corner(cell);
    const { width, height } = this.#cells[cell];
    const outset = Number(this.#isCompact);
    const style = { fg: this.plan.surface.mark, bold: true };
    for (let row = y; row < y + height; row++) {
      this.#field.put(x - outset, row, left, style);
      this.#field.put(x + width - 1 + outset, row, right, style);
    }
  }

  #drawEmpty(area: Canvas, cell: number): void {
    const { board, surface } = this.plan;
    const { x, y } = this.#corner(cell);
    this.#field.region(x, y, this.#layout.pitch.width, this.#layout.pitch.height).target({
      index: cell,
    });
    if (this.#isCompact) area.put(0, 0, glyph(this.look, "·", "."), { fg: surface.ruling });
    else if (!this.#layout.rule) {
      this.tint(cell, surface.tones[(cell % board.width + Math.floor(cell / board.width)) % 2]);
    }
  }

  #drawLabels(canvas: Canvas): void {
    const { width, height } = this.plan.board;
    const inner = this.#cells[0];
    const margin = marginOf(this.plan.board);
    for (let column = 0; column < width; column++) {
      const x = margin + this.#corner(column).x + centre(inner.width, 1);
      canvas.put(x, 0, columnName(column), { dim: true });
    }
    for (let row = 0; row < height; row++) {
      const y = 1 + this.#corner(row * width).y + centre(inner.height, 1);
      canvas.write(0, y, [{ text: String(row + 1).padStart(margin - 1), dim: true }]);
    }
  }

  #drawRuling(): void {
    const field = this.#field;
    const { pitch } = this.#layout;
    const style = { fg: this.plan.surface.ruling };
    const third = (at: number, length: number): number => at === 0 ? 0 : at === length - 1 ? 2 : 1;
    for (let y = 0; y < field.height; y++) {
      for (let x = 0; x < field.width; x++) {
        const [across, down] = [y % pitch.height === 0, x % pitch.width === 0];
        const joint = "╭┬╮├┼┤╰┴╯"[3 * third(y, field.height) + third(x, field.width)];
        if (across && down) field.put(x, y, glyph(this.look, joint, "+"), style);
        else if (across) field.put(x, y, glyph(this.look, "─", "-"), style);
        else if (down) field.put(x, y, glyph(this.look, "│", "|"), style);
      }
    }
  }
}
