/** Parsing a literal with `\p{...}` takes half a millisecond, even where it never runs. */
export function lazyPattern(source: string): () => RegExp {
  let pattern: RegExp | undefined;
  return () => pattern ??= new RegExp(source, "gu");
}

/** Controls, line separators and direction overrides: what could steer a terminal. */
const steering = lazyPattern("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Bidi_Control}]");
/** No language stacks this many, and sorting a longer run takes quadratic time. */
const pileOfMarks = lazyPattern("[\\p{M}\\p{Grapheme_Extend}]{32}");

/** Text from a user, a file or an engine, as one line that a terminal will only display. */
export function printable(text: string): string {
  return text.replace(steering(), "?");
}

/** JSON that a terminal will only display. It reads back unchanged, as those characters are escaped. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    steering(),
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Folds letter case and full-width forms, so that typed moves and positions compare equal. */
export function normalize(text: string): string {
  return foldWidth(text).toLowerCase();
}

export function foldWidth(text: string): string {
  // Normalizing makes several copies, which a large file of plain ASCII can do without.
  return /[\u0080-\uffff]/.test(text) ? text.replace(pileOfMarks(), "").normalize("NFKC") : text;
}

/** "1 game", "2,000 games". */
export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A whole number with commas between thousands. */
export function grouped(amount: number): string {
  return String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The nearest whole number, with its sign: "+4", "0", "-18". */
export function signedWhole(amount: number): string {
  const whole = Math.round(amount);
  return whole > 0 ? `+${whole}` : String(whole);
}
