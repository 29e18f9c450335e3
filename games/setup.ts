import { choose, wholeNumber } from "./choices.ts";
import { InputError, quote } from "./errors.ts";
import type { Game, Range, Setup, Size, Variant } from "./game.ts";

export function variantOf(game: Game, name: string): Variant {
  const names = game.variants.map((variant) => variant.name);
  return game.variants[names.indexOf(choose(`${game.id} variant`, name, names))];
}

/** Checks a setup against what its variant allows, and fills in the default variant. */
export function checkSetup(game: Game, wanted: Partial<Setup>): Setup {
  const variant = variantOf(game, wanted.variant ?? game.variants[0].name);
  const { size, connect, position } = wanted;
  const checkRange = (flag: string, range: Range | undefined, values: number[]): void => {
    if (!range) throw new InputError(`${flag} does not apply to ${variant.name} ${game.id}`);
    for (const value of values) wholeNumber(flag, String(value), range.min, range.max);
  };
  if (size) checkRange("--size", variant.sizes, [size.width, size.height]);
  if (connect !== undefined) checkRange("--connect", variant.connects, [connect]);
  const setup: Setup = {
    variant: variant.name,
    ...(size && { size }),
    ...(connect !== undefined && { connect }),
    ...(position !== undefined && { position }),
  };
  game.start(setup);
  return setup;
}

export function parseSize(text: string): Size {
  const parts = /^(\d{1,3})\s*[x×*]\s*(\d{1,3})$/i.exec(text);
  if (!parts) throw new InputError(`--size takes WIDTHxHEIGHT, such as 15x15, not ${quote(text)}`);
  return { width: Number(parts[1]), height: Number(parts[2]) };
}

/** "classic", or "classic 15x15 connect 5". */
export function describeSetup({ variant, size, connect }: Setup): string {
  const sizeText = size ? ` ${size.width}x${size.height}` : "";
  return variant + sizeText + (connect ? ` connect ${connect}` : "");
}
