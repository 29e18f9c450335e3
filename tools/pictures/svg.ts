/** Draws a terminal emulator's screen as SVG. Blocks and lines become rectangles, as terminals draw them. */
import type { Terminal } from "@xterm/headless";
import type { Rect } from "../../render/draw/canvas.ts";

export interface Palette {
  readonly foreground: string;
  readonly background: string;
}

interface Cell {
  readonly glyph: string;
  readonly ink: string;
  readonly paper: string;
  readonly isBold: boolean;
  readonly isDim: boolean;
  readonly isUnderlined: boolean;
}

/** A screen at one moment. */
export interface Still {
  readonly columns: number;
  readonly cells: readonly Cell[];
  readonly palette: Palette;
}

/** A part of a still's picture, and where it belongs. */
export interface Drawing extends Rect {
  readonly svg: string;
}

const CELL = { width: 8, height: 16 };
const MARGIN = 12;
const BASELINE = 12.5;

/** Left, top, width and height, in pixels. */
type Patch = readonly [number, number, number, number];

const UNDERLINE: Patch = [0, 14, 8, 1];
const QUARTERS: readonly Patch[] = [[0, 0, 4, 8], [4, 0, 4, 8], [0, 8, 4, 8], [4, 8, 4, 8]];
/** Left, up, right and down from the middle. */
const LIGHT_ARMS: readonly Patch[] = [[0, 8, 5, 1], [4, 0, 1, 9], [4, 8, 4, 1], [4, 8, 1, 8]];
const HEAVY_ARMS: readonly Patch[] = [[0, 7, 5, 2], [3, 0, 2, 9], [3, 7, 5, 2], [3, 7, 2, 9]];

/** A glyph's place in `glyphs`, in binary, says which parts it has. */
function combinations(glyphs: string, parts: readonly Patch[]): [string, Patch[]][] {
  return Array.from(glyphs, (glyph, bits) => [glyph, parts.filter((_, at) => bits >> at & 1)]);
}

const PATCHES = new Map<string, readonly Patch[]>([
  ...[..."▁▂▃▄▅▆▇"].map((
    glyph,
    at,
  ): [string, Patch[]] => [glyph, [[0, 14 - 2 * at, 8, 2 * at + 2]]]),
  ...[..."▏▎▍▌▋▊▉"].map((glyph, at): [string, Patch[]] => [glyph, [[0, 0, at + 1, 16]]]),
  ...combinations(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", QUARTERS),
  ...combinations(" ╴╵┘╶─└┴╷┐│┤┌┬├┼", LIGHT_ARMS),
  ...combinations(" ╴╵╯╶─╰┴╷╮│┤╭┬├┼", LIGHT_ARMS),
  ...combinations(" ╸╹┛╺━┗┻╻┓┃┫┏┳┣╋", HEAVY_ARMS),
]);

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function stillOf({ cols, rows, buffer: { active } }: Terminal, palette: Palette): Still {
  const cells = Array.from({ length: cols * rows }, (_, at): Cell => {
    const cell = active.getLine(active.baseY + Math.floor(at / cols))!.getCell(at % cols)!;
    const colours = [
      cell.isFgRGB() ? hex(cell.getFgColor()) : palette.foreground,
      cell.isBgRGB() ? hex(cell.getBgColor()) : palette.background,
    ];
    const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
    return {
      glyph: cell.getChars() || " ",
      ink,
      paper,
      isBold: cell.isBold() !== 0,
      isDim: cell.isDim() !== 0,
      isUnderlined: cell.isUnderline() !== 0,
    };
  });
  return { columns: cols, cells, palette };
}

/** What a cell looks like, drawn at the origin. */
function cellMarkup({ glyph, ink, paper, isBold, isDim, isUnderlined }: Cell): string {
  const rect = ([x, y, width, height]: Patch): string => `M${x} ${y}h${width}v${height}h-${width}z`;
  const patches = [...PATCHES.get(glyph) ?? [], ...isUnderlined ? [UNDERLINE] : []];
  const paint = `fill="${ink}"${isDim ? ' fill-opacity="0.6"' : ""}`;
  const text = `<text y="${BASELINE}" ${paint}${isBold ? ' font-weight="bold"' : ""}>` +
    `&#${glyph.codePointAt(0)};</text>`;
  return `<path d="${rect([0, 0, CELL.width, CELL.height])}" fill="${paper}"/>` +
    (patches.length > 0 ? `<path d="${patches.map(rect).join("")}" ${paint}/>` : "") +
    (PATCHES.has(glyph) ? "" : text);
}

/**
 * The whole screen, or only the cells that differ from `before`; undefined if none does. Some of a
 * drawing is always transparent, so that all of them come out in one format of pixel.
 */
export function drawingOf({ columns, cells, palette }: Still, before?: Still): Drawing | undefined {
  const drawn = cells.flatMap((cell, at) => {
    const markup = cellMarkup(cell);
    if (before && markup === cellMarkup(before.cells[at])) return [];
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return [{ markup, x: MARGIN + column * CELL.width, y: MARGIN + row * CELL.height }];
  });
  if (drawn.length === 0) return undefined;
  const border = before ? 1 : MARGIN;
  const [xs, ys] = [drawn.map(({ x }) => x), drawn.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - border, Math.min(...ys) - border];
  const width = Math.max(...xs) + CELL.width + border - x;
  const height = Math.max(...ys) + CELL.height + border - y;
  const size = `width="${width}" height="${height}"`;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${x} ${y} ${width} ${height}" ` +
    'font-family="DejaVu Sans Mono" font-size="13.3">' +
    (before ? "" : `<rect ${size} rx="8" fill="${palette.background}"/>`) +
    drawn.map(({ markup, x, y }) => `<g transform="translate(${x} ${y})">${markup}</g>`).join("") +
    "</svg>";
  return { svg, x, y, width, height };
}
