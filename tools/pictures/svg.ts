/** Draws a terminal emulator's screen as SVG. Block characters become rectangles, as terminals draw them. */
import type { IBufferCell, Terminal } from "@xterm/headless";

export interface Palette {
  readonly foreground: string;
  readonly background: string;
}

const CELL = { width: 8, height: 17 };
const MARGIN = 12;
const BASELINE = 13;

/** Left, top, width and height, in eighths of a cell. */
type Patch = readonly [number, number, number, number];

const [TOP_LEFT, TOP_RIGHT, LOW_LEFT, LOW_RIGHT]: Patch[] = [[0, 0, 4, 4], [4, 0, 4, 4], [
  0,
  4,
  4,
  4,
], [4, 4, 4, 4]];
const PATCHES = new Map<string, Patch[]>([
  ...[..."▁▂▃▄▅▆▇█"].map((glyph, at): [string, Patch[]] => [glyph, [[0, 7 - at, 8, at + 1]]]),
  ...[..."▏▎▍▌▋▊▉"].map((glyph, at): [string, Patch[]] => [glyph, [[0, 0, at + 1, 8]]]),
  ["▀", [TOP_LEFT, TOP_RIGHT]],
  ["▐", [TOP_RIGHT, LOW_RIGHT]],
  ["▘", [TOP_LEFT]],
  ["▝", [TOP_RIGHT]],
  ["▖", [LOW_LEFT]],
  ["▗", [LOW_RIGHT]],
  ["▛", [TOP_LEFT, TOP_RIGHT, LOW_LEFT]],
  ["▜", [TOP_LEFT, TOP_RIGHT, LOW_RIGHT]],
  ["▙", [TOP_LEFT, LOW_LEFT, LOW_RIGHT]],
  ["▟", [TOP_RIGHT, LOW_LEFT, LOW_RIGHT]],
]);

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

function cellMarkup(
  cell: IBufferCell,
  x: number,
  y: number,
  palette: Palette,
): [under: string, over: string] {
  const colours = [
    cell.isFgRGB() ? hex(cell.getFgColor()) : palette.foreground,
    cell.isBgRGB() ? hex(cell.getBgColor()) : palette.background,
  ];
  const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
  const rect = ([left, top, width, height]: Patch, fill: string): string =>
    `<rect x="${(x + left / 8) * CELL.width}" y="${(y + top / 8) * CELL.height}" ` +
    `width="${width / 8 * CELL.width}" height="${height / 8 * CELL.height}" fill="${fill}"/>`;
  const under = paper === palette.background ? "" : rect([0, 0, 8, 8], paper);
  const glyph = cell.getChars().trim();
  const patches = PATCHES.get(glyph);
  if (patches || glyph === "") {
    return [
      under,
      (patches ?? []).map((patch) => rect(patch, ink)).join(""),
    ];
  }
  const style = (cell.isBold() ? ' font-weight="bold"' : "") +
    (cell.isDim() ? ' opacity="0.6"' : "");
  // Box-drawing lines must reach the next row.
  const size = /[─-╿]/.test(glyph) ? ' font-size="15" dx="-0.5"' : "";
  const text = `&#${glyph.codePointAt(0)};`;
  return [
    under,
    `<text x="${x * CELL.width}" y="${
      y * CELL.height + BASELINE
    }" fill="${ink}"${style}${size}>${text}</text>`,
  ];
}

export function screenSvg({ cols, rows, buffer }: Terminal, palette: Palette): string {
  const cells = Array.from({ length: cols * rows }, (_, at) => {
    const [x, y] = [at % cols, Math.floor(at / cols)];
    const cell = buffer.active.getLine(buffer.active.baseY + y)?.getCell(x);
    return cell ? cellMarkup(cell, x, y, palette) : ["", ""];
  });
  const size = `width="${cols * CELL.width + 2 * MARGIN}" height="${
    rows * CELL.height + 2 * MARGIN
  }"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono" font-size="13.3">` +
    `<rect ${size} rx="8" fill="${palette.background}"/>` +
    `<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">` +
    cells.map(([under]) => under).join("") + cells.map(([, over]) => over).join("") + "</g></svg>";
}
