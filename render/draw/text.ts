import { unicodeWidth } from "@std/cli/unicode-width";
import { lazyPattern, printable } from "../../words/text.ts";
import type { Line, Span, Style } from "./style.ts";

/** ASCII, Cyrillic, and the box, block and shape characters that boards are drawn with. */
const ONE_COLUMN_EACH =
  /^[ -~\u00a0\u00ab\u00b7\u00bb\u0400-\u047f\u0490\u0491\u2013\u2014\u2022\u2190-\u2193\u2500-\u25ef\u2660-\u2666]*$/;
/** Chinese characters and punctuation. Asking the library about them would delay the menu. */
const TWO_COLUMNS = /[\u3000-\u3011\u4e00-\u9fff\uff01-\uff60]/;
/** A row does not start with one of the first, nor end with one of the second. */
const CLOSING = "，。、；：！？）》」』】”’…—·%,.;:!?)";
const OPENING = "（《「『【“‘(";
const cluster = lazyPattern("\\P{M}\\p{M}{0,3}");

function knownWidth(glyph: string): number {
  return TWO_COLUMNS.test(glyph) ? 2 : Number(ONE_COLUMN_EACH.test(glyph));
}

/** The characters of a text, each with its combining marks, and the columns that each takes. */
export function glyphsOf(text: string): { glyph: string; width: number }[] {
  if (ONE_COLUMN_EACH.test(text)) return Array.from(text, (glyph) => ({ glyph, width: 1 }));
  const known = Array.from(text, (glyph) => ({ glyph, width: knownWidth(glyph) }));
  if (known.every(({ width }) => width > 0)) return known;
  return (printable(text).match(cluster()) ?? [])
    .map((glyph) => ({ glyph, width: knownWidth(glyph) || Math.min(2, unicodeWidth(glyph)) }))
    .filter(({ width }) => width > 0);
}

export function textWidth(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  return glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

export function spanOf(part: string | Span): Span {
  return typeof part === "string" ? { text: part } : part;
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, part) => sum + textWidth(spanOf(part).text), 0);
}

/** The text, cut short with ".." if it takes more than `width` columns. */
export function clipped(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let room = width - 2;
  return glyphsOf(text).filter((each) => (room -= each.width) >= 0).map(({ glyph }) => glyph).join(
    "",
  ) + "..";
}

/** The text, clipped or padded to exactly `width` columns. */
export function fitted(text: string, width: number): string {
  return padded(clipped(text, width), width);
}

/** As `padEnd`, by columns. */
export function padded(text: string, width: number, filler = " "): string {
  return text + filler.repeat(Math.max(0, width - textWidth(text)));
}

/** As `padStart`, by columns. */
export function rightAligned(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - textWidth(text))) + text;
}

/** The width of a column that holds all these texts. */
export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** The parts of a text without spaces between which a row may break: Chinese has no others. */
function breakable(word: string): string[] {
  if (!TWO_COLUMNS.test(word)) return [word];
  const parts: string[] = [];
  let last = "";
  for (const { glyph } of glyphsOf(word)) {
    const mayBreak = TWO_COLUMNS.test(last + glyph) && !CLOSING.includes(glyph) &&
      !OPENING.includes(last);
    if (mayBreak || last === "") parts.push(glyph);
    else parts[parts.length - 1] += glyph;
    last = glyph;
  }
  return parts;
}

/** A word in pieces of at most `width` columns. */
function pieces(word: string, width: number): string[] {
  const cut: string[] = [];
  let room = 0;
  for (const each of glyphsOf(word)) {
    if (each.width > room) {
      cut.push("");
      room = width;
    }
    cut[cut.length - 1] += each.glyph;
    room -= each.width;
  }
  return cut;
}

/** Breaks a paragraph into rows of at most `width` columns, at spaces where it can. */
export function wrapped(text: string, width: number): string[] {
  const rows: string[] = [];
  // A no-break space holds a number together.
  for (const word of text.split(/[^\S\u00a0]+/)) {
    breakable(word).flatMap((part) => pieces(part, width)).forEach((part, at) => {
      const joined = `${rows.at(-1)}${at === 0 ? " " : ""}${part}`;
      if (rows.length > 0 && textWidth(joined) <= width) rows[rows.length - 1] = joined;
      else rows.push(part);
    });
  }
  return rows;
}

/** A paragraph as lines in one style. */
export function paragraph(text: string, width: number, style: Style = {}): Line[] {
  return wrapped(text, width).map((row) => [{ ...style, text: row }]);
}

/** Each is followed by a blank line. */
export function paragraphs(texts: readonly string[], width: number, style?: Style): Line[] {
  return texts.flatMap((text) => [...paragraph(text, width, style), []]);
}

/** The text, and as much of what was typed as fits in so many columns and code units. */
export function extended(
  text: string,
  typed: string,
  columns: number,
  length = 4 * columns,
): string {
  for (const character of printable(typed)) {
    const longer = text + character;
    if (textWidth(longer) > columns || longer.length > length) break;
    text = longer;
  }
  return text;
}
