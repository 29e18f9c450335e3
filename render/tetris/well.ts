/** Draws the well and, under the modern rules, the hold and previews beside it. */
import type { Size } from "../../games/game.ts";
import { ghostOf } from "../../games/tetris/live.ts";
import { cellsOf, type Piece } from "../../games/tetris/pieces.ts";
import {
  colourOf,
  GARBAGE_COLOUR,
  type Lock,
  NO_COLOUR,
  type TetrisAction,
  type TetrisState,
} from "../../games/tetris/state.ts";
import type { Rules } from "../../games/tetris/variants.ts";
import { colourAt } from "../../games/tetris/well.ts";
import type { Canvas } from "../draw/canvas.ts";
import { isLit } from "../draw/motion.ts";
import { bold, dim } from "../draw/style.ts";
import { glyph, type Look } from "../theme.ts";
import type { Scene } from "../view.ts";
import { Blocks } from "./blocks.ts";
import type { TetrisCursor } from "./controls.ts";

type TetrisScene = Scene<TetrisState, TetrisAction, TetrisCursor>;

export const FLASH_MS = 140;
const MAX_SCALE = 4;
const PIECE_COLUMNS = 4;
const PREVIEW_ROWS = 3;
const CLEAR_NAMES = ["", "Single", "Double", "Triple", "Tetris"];

function sideWidth({ hold }: Rules, scale: number): number {
  return hold ? 2 * scale * PIECE_COLUMNS : 0;
}

/** Rows shown above the well, where the top of a new piece would otherwise be hidden. */
function headroom({ style }: Rules): number {
  return Number(style === "modern");
}

/** With the floor and the headroom, which give way in that order in a window too low for them. */
function sizeAt(rules: Rules, scale: number): Size {
  return {
    width: 2 * scale * rules.width + 2 + 2 * sideWidth(rules, scale),
    height: scale * (rules.height + headroom(rules)) + 1,
  };
}

function scaleFor(rules: Rules, room: Size): number {
  let scale = MAX_SCALE;
  while (
    scale > 1 &&
    (sizeAt(rules, scale).width > room.width || sizeAt(rules, scale).height > room.height)
  ) scale--;
  return scale;
}

export function wellSize({ rules }: TetrisState, room: Size): Size {
  const { width, height } = sizeAt(rules, scaleFor(rules, room));
  return { width, height: Math.max(rules.height, Math.min(height, room.height)) };
}

/** The left wall turns red as high as the garbage that is waiting. */
function drawWalls(canvas: Canvas, floor: number, garbageRows: number, look: Look): void {
  const style = { fg: look.theme.slate.ruling, dim: look.depth === 0 };
  for (let y = 0; y < floor; y++) {
    if (floor - y <= garbageRows) {
      canvas.put(0, y, glyph(look, "█", "!"), { fg: look.theme.bad, bold: true });
    } else canvas.put(0, y, glyph(look, "▐", "|"), style);
    canvas.put(canvas.width - 1, y, glyph(look, "▌", "|"), style);
  }
  canvas.region(0, floor).fill(glyph(look, "▀", "-"), style);
  canvas.put(0, floor, glyph(look, "▝", "+"), style);
  canvas.put(canvas.width - 1, floor, glyph(look, "▘", "+"), style);
}

function drawStack(blocks: Blocks, { state, change }: TetrisScene): void {
  const flashing = change && isLit(change.elapsedMs) ? state.lastLock?.clearedRows ?? [] : [];
  const { width, height } = state.rules;
  for (let y = 0; y < height + headroom(state.rules); y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(state.well, x, y);
      if (flashing.includes(y)) blocks.draw([x, y], "flash");
      else if (colour !== NO_COLOUR) blocks.draw([x, y], "solid", colour);
      else if (y < height) blocks.draw([x, y], "empty");
    }
  }
}

function drawFalling(blocks: Blocks, { state, cursor: { live } }: TetrisScene): void {
  if (!live.falling) return;
  const colour = colourOf(state, live.falling.pose.piece);
  const ghost = state.rules.style === "modern" ? ghostOf(live, state) : null;
  for (const cell of ghost ? cellsOf(ghost) : []) blocks.draw(cell, "ghost", colour);
  for (const cell of cellsOf(live.falling.pose)) blocks.draw(cell, "solid", colour);
}

function drawPieces(
  canvas: Canvas,
  title: string,
  pieces: readonly Piece[],
  colour: (piece: Piece) => number,
  scale: number,
  look: Look,
): void {
  canvas.writeCentred(0, [dim(title)]);
  pieces.forEach((piece, index) => {
    const cells = cellsOf({ piece, rotation: 0, x: 0, y: 0 });
    const columns = 1 + Math.max(...cells.map(([x]) => x));
    const slot = canvas.region(
      scale * (PIECE_COLUMNS - columns),
      2 + index * PREVIEW_ROWS * scale,
      2 * scale * columns,
      2 * scale,
    );
    for (const cell of cells) new Blocks(slot, scale, look).draw(cell, "solid", colour(piece));
  });
}

function awardNames(
  { placement, clearedRows, backToBack, perfectClear }: Lock,
  streak: number,
): string[] {
  return [
    backToBack ? "B2B" : "",
    placement.spin === "mini" ? "Mini" : "",
    placement.spin === "none" ? "" : "T-spin",
    CLEAR_NAMES[clearedRows.length],
    streak > 1 ? `Combo ${streak - 1}` : "",
    perfectClear ? "Perfect" : "",
  ].filter((name) => name !== "");
}

function drawSides(left: Canvas, right: Canvas, scale: number, { state, look }: TetrisScene): void {
  const colour = (piece: Piece): number => colourOf(state, piece);
  drawPieces(
    left,
    "Hold",
    state.held === null ? [] : [state.held],
    state.holdUsed ? () => GARBAGE_COLOUR : colour,
    scale,
    look,
  );
  drawPieces(right, "Next", state.queue.slice(1), colour, scale, look);
  const awards = state.lastLock ? awardNames(state.lastLock, state.streak) : [];
  awards.forEach((name, row) =>
    left.writeCentred(3 + PREVIEW_ROWS * scale + row, [bold(name, look.theme.accent)])
  );
}

export function drawWell(canvas: Canvas, scene: TetrisScene): void {
  const { state: { rules, pendingGarbage }, look } = scene;
  const scale = scaleFor(rules, canvas);
  const side = sideWidth(rules, scale);
  const depth = scale * rules.height;
  const top = Math.min(scale * headroom(rules), canvas.height - depth);
  const width = 2 * scale * rules.width + 2;
  drawWalls(canvas.region(side, top, width, depth + 1), depth, pendingGarbage * scale, look);
  const blocks = new Blocks(canvas.region(side + 1, 0, width - 2, top + depth), scale, look);
  drawStack(blocks, scene);
  drawFalling(blocks, scene);
  if (rules.hold) {
    drawSides(canvas.region(0, top, side), canvas.region(side + width, top, side), scale, scene);
  }
}
