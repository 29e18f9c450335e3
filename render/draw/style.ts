/** 0xRRGGBB. */
export type Colour = number;

/** A colour left out is the terminal's own; a background left out keeps what is there. */
export interface Style {
  readonly fg?: Colour;
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
}

export interface Span extends Style {
  readonly text: string;
}

/** One row of text in mixed styles. */
export type Line = readonly (string | Span)[];

export function bold(text: string, fg?: Colour): Span {
  return { text, fg, bold: true };
}

export function dim(text: string): Span {
  return { text, dim: true };
}

export function channels(colour: Colour): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

/** The colour `amount` of the way from `from` to `to`. */
export function blend(from: Colour, to: Colour, amount: number): Colour {
  const target = channels(to);
  return channels(from).reduce(
    (mixed, level, index) => mixed << 8 | Math.round(level + (target[index] - level) * amount),
    0,
  );
}
