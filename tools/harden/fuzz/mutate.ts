/** Ways to damage a sample: as text, as bytes and as JSON. */
import type { Random } from "../../../games/math/random.ts";
import { parseJson } from "../../../games/stored.ts";
import type { Target } from "./trial.ts";

const CHARACTERS = [
  ..."abcdefghopsxzABOWX0123456789 \t\n\r.,;:-+=/\\|*#%?_@'\"()[]{}<>",
  ..."\0\x07\x1b\x7f\x85\xa0éßİ×²½٣日Ａ５\u0301\u200b\u2028\u202e\ufeff\ufffd😀",
];
const NUMBERS = [
  0,
  -1,
  1,
  2,
  3,
  0.5,
  8,
  19,
  20,
  64,
  255,
  1000,
  65536,
  2 ** 31,
  2 ** 32,
  2 ** 53 - 1,
  1e308,
];
const WORDS = [
  "",
  "__proto__",
  "constructor",
  "toString",
  "length",
  "pass",
  "null",
  "1e999",
  "\r\n",
];
const VALUES: readonly unknown[] = [null, true, false, [], {}, [null], [[]], ...NUMBERS, ...WORDS];
/** Enough that a parser which takes quadratic time stands out, and a worse one hangs. */
const LONG_RUN = 20_000;

/** Usually one, since an input that is nearly right gets furthest. */
function editCount(random: Random): number {
  return 1 + random.below(random.pick([1, 1, 3, 10]));
}

function spanIn(text: string, random: Random): [from: number, to: number] {
  const from = random.below(text.length + 1);
  return [from, Math.min(text.length, from + 1 + random.below(random.pick([2, 12, 200])))];
}

/** One character added, changed or left out. */
export function mistyped(text: string, random: Random): string {
  const at = random.below(text.length + 1);
  const typed = random.below(3) > 0 ? random.pick(CHARACTERS) : "";
  return text.slice(0, at) + typed + text.slice(at + (typed ? random.below(2) : 1));
}

function replaceOne(text: string, pattern: RegExp, random: Random, fresh: string): string {
  const found = [...text.matchAll(pattern)];
  if (found.length === 0) return text;
  const { index, 0: old } = random.pick(found);
  return text.slice(0, index) + fresh + text.slice(index + old.length);
}

function edited(text: string, random: Random, donor: string): string {
  const [from, to] = spanIn(text, random);
  const put = (piece: string): string => text.slice(0, from) + piece + text.slice(to);
  const span = text.slice(from, to);
  const borrowed = (pattern: RegExp): string => random.pick(donor.match(pattern) ?? WORDS);
  if (random.below(400) === 0) return put(span.repeat(LONG_RUN / (span.length + 1)));
  return random.pick<() => string>([
    () => mistyped(text, random),
    () => mistyped(text, random),
    () => put(""),
    () => put(span.repeat(2 + random.below(4))),
    () => put(random.below(2) ? span.toUpperCase() : span.toLowerCase()),
    () => put(donor.slice(...spanIn(donor, random))),
    () => text.slice(0, from) + (random.below(2) ? "" : donor.slice(random.below(donor.length))),
    () => replaceOne(text, /\d+/g, random, String(random.pick(NUMBERS))),
    () => replaceOne(text, /\w+/g, random, random.below(3) ? borrowed(/\w+/g) : random.pick(WORDS)),
    () => replaceOne(text, /.*\n/g, random, random.below(3) ? borrowed(/.*\n/g) : ""),
    () => replaceOne(text, /\n/g, random, `\n${borrowed(/.*\n/g)}`),
  ])();
}

/** `donors` lend pieces of themselves. */
function mutatedText(
  text: string,
  random: Random,
  donors: readonly string[] = [text],
): string {
  for (let left = editCount(random); left > 0; left--) {
    text = edited(text, random, random.pick(donors));
  }
  return text;
}

export function mutatedBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const changed = [...bytes];
  for (let left = editCount(random); left > 0; left--) {
    const at = random.below(random.pick([16, changed.length]));
    const removed = random.pick([1, 1, 1, 0, 2, Infinity]);
    changed.splice(at, removed, random.pick([0, 1, 255, random.below(256)]));
  }
  return Uint8Array.from(changed);
}

type Field = readonly [holder: Record<string, unknown>, key: string];

/** Of a list only the ends, or a game's moves would be most of its fields. */
function fieldsOf(value: unknown): Field[] {
  if (typeof value !== "object" || value === null) return [];
  const holder = value as Record<string, unknown>;
  const keys = Object.keys(holder);
  return keys.filter((_, at) => !Array.isArray(value) || at < 2 || at === keys.length - 1)
    .flatMap((key) => [[holder, key] as const, ...fieldsOf(holder[key])]);
}

/** Still JSON, so that it gets past the parser to whatever trusts its fields. */
function mutatedFields(json: string, random: Random, donor: string): string {
  const data = parseJson(json);
  for (let left = editCount(random), fields; left > 0 && (fields = fieldsOf(data)).length; left--) {
    const [holder, key] = random.pick(fields);
    const old = holder[key];
    const [lender, lent] = random.pick([...fieldsOf(parseJson(donor)), [{}, ""] as Field]);
    random.pick<() => unknown>([
      () => Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key],
      () => holder[key] = structuredClone(random.pick(VALUES)),
      () => holder[key] = lender[key] ?? lender[lent],
      () => Object.assign(Object(data), { [lent]: lender[lent] }),
      () => holder[key] = nearby(old, random),
      () => holder[key] = nearby(old, random),
    ])();
  }
  return JSON.stringify(data) ?? json;
}

/** Another value of the same type. */
function nearby(value: unknown, random: Random): unknown {
  if (typeof value === "string") {
    return random.below(4) ? mutatedText(value, random) : random.pick(WORDS);
  }
  if (typeof value === "number") return random.pick([value + 1, value - 1, -value, ...NUMBERS]);
  if (Array.isArray(value)) return random.pick([[], value.slice(0, -1), [...value, ...value]]);
  return !value;
}

/** A text with lines of JSON in it usually has the fields of one changed. */
function mutated(text: string, random: Random, donors: readonly string[] = [text]): string {
  const lines = text.split("\n");
  const at = random.below(lines.length);
  if (!lines[at].startsWith("{") || random.below(4) === 0) return mutatedText(text, random, donors);
  const donor = random.pick(random.pick(donors).trim().split("\n"));
  return lines.with(at, mutatedFields(lines[at], random, donor)).join("\n");
}

/** A parser that is given damaged copies of its samples. */
export function textTarget(
  name: string,
  samples: readonly string[],
  parse: (text: string, random: Random) => unknown,
): Target {
  return {
    name,
    attempt(random, note) {
      const text = mutated(random.pick(samples), random, samples);
      note(text);
      return parse(text, random);
    },
  };
}

/** The same bytes as a stream might deliver them. */
export function inPieces(bytes: Uint8Array, random: Random): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  const longest = Math.max(random.pick([1, 4, 64]), bytes.length >> 6);
  for (let at = 0; at < bytes.length;) {
    pieces.push(bytes.subarray(at, at += 1 + random.below(longest)));
  }
  return pieces;
}
