/** Long labels cut to a width, in such a way that different ones still look different. */
import { clipped, glyphsOf, textWidth } from "../draw/text.ts";

const CUT = "..";
/** How much is kept before the place where two labels part, and of their common start. */
const CONTEXT_SHARE = 1 / 4;

/** Gives the short form of any of `labels`. */
export function shortener(labels: readonly string[], width: number): (label: string) => string {
  const distinct = [...new Set(labels)];
  const plain = distinct.map((label) => withoutMiddle(label, width));
  const telling = distinct.map((label, at) => {
    const twins = distinct.filter((_, other) => other !== at && plain[other] === plain[at]);
    return twins.length === 0 ? plain[at] : aroundDifference(label, twins, width);
  });
  const short = telling.map((label, at) => {
    if (telling.indexOf(label) === telling.lastIndexOf(label)) return label;
    const number = `#${at + 1}`;
    return clipped(label, width - number.length) + number;
  });
  return (label) => short[distinct.indexOf(label)];
}

/** Versions of one bot tend to differ at the end. */
function withoutMiddle(label: string, width: number): string {
  if (textWidth(label) <= width) return label;
  let room = Math.floor(width / 2) - 1;
  const end = glyphsOf(label).reverse().filter((each) => (room -= each.width) >= 0).reverse()
    .map(({ glyph }) => glyph).join("");
  return clipped(label, width - textWidth(end)) + end;
}

function aroundDifference(label: string, twins: readonly string[], width: number): string {
  if (textWidth(label) <= width) return label;
  const characters = [...label];
  const parting = Math.max(...twins.map((twin) => {
    const others = [...twin];
    return characters.findIndex((character, at) => character !== others[at]);
  }));
  const context = Math.floor(width * CONTEXT_SHARE);
  if (parting <= 2 * context + CUT.length) return clipped(label, width);
  const start = clipped(label, context + CUT.length);
  return clipped(start + characters.slice(parting - context).join(""), width);
}
