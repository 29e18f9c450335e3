import { choose, outOfRange, type Unknown } from "../words/choices.ts";
import { InputError } from "../words/errors.ts";
import type { Game, Range, Setup, Variant } from "./game.ts";
import { type Message, message, type Words } from "../words/message.ts";
import { shownVariant } from "../words/names.ts";

/** A part of a setup that cannot be played. A caller may give `fault` its own name for the part. */
export class SetupError extends InputError {
  constructor(
    readonly part: "size" | "connect" | "startLevel",
    readonly fault: (part: Words) => Message,
  ) {
    super(fault(message(`variant.${part}`)));
  }
}

export function variantOf(game: Game, name: string): Variant {
  const names = game.variants.map((variant) => variant.name);
  const unknown: Unknown = (given) => message("choice.unknownVariant", { game: game.id, given });
  return game.variants[names.indexOf(choose(unknown, name, names))];
}

/** The default variant, on its usual board. */
export function usualSetup({ variants }: Game): Setup {
  return { variant: variants[0].name };
}

/** Whether a setup's size and run length, if it has any, are only those that its variant has anyway. */
export function isUsualBoard(game: Game, { variant, size, connect }: Setup): boolean {
  const startOf = (setup: Setup): string => JSON.stringify(game.start(setup));
  return !size && !connect || startOf({ variant, size, connect }) === startOf({ variant });
}

/** Checks a setup against what its variant allows, and fills in the default variant. */
export function checkSetup(game: Game, wanted: Partial<Setup>): Setup {
  const variant = variantOf(game, wanted.variant ?? game.variants[0].name);
  const { size, connect, startLevel, position } = wanted;
  const checkRange = (
    part: SetupError["part"],
    range: Range | undefined,
    values: number[],
  ): void => {
    if (!range) {
      const values = { variant: variant.name, game: game.id };
      throw new SetupError(part, (part) => message("variant.doesNotApply", { part, ...values }));
    }
    const { min, max } = range;
    const wrong = values.find((value) => !Number.isInteger(value) || value < min || value > max);
    if (wrong === undefined) return;
    throw new SetupError(part, (what) => outOfRange(what, String(wrong), min, max));
  };
  if (size) checkRange("size", variant.sizes, [size.width, size.height]);
  if (connect !== undefined) checkRange("connect", variant.connects, [connect]);
  if (startLevel !== undefined) checkRange("startLevel", variant.startLevels, [startLevel]);
  const setup: Setup = {
    variant: variant.name,
    ...(size && { size }),
    ...(connect !== undefined && { connect }),
    ...(startLevel !== undefined && startLevel !== variant.startLevels?.min && { startLevel }),
    ...(position !== undefined && { position }),
  };
  game.start(setup);
  return setup;
}

/** "classic", "classic 15x15 connect 5" or "marathon from level 5". */
export function describeSetup({ variant, size, connect, startLevel }: Setup): Words {
  let setup = shownVariant(variant);
  if (size) {
    setup = message("variant.withSize", {
      setup,
      width: `${size.width}`,
      height: `${size.height}`,
    });
  }
  if (connect) setup = message("variant.withConnect", { setup, connect: `${connect}` });
  return startLevel ? message("variant.withLevel", { setup, level: `${startLevel}` }) : setup;
}

export function isRankedByTime(game: Game, { variant }: Setup): boolean {
  return game.variants.some(({ name, rankedByTime }) => name === variant && rankedByTime);
}

export function isPractice(game: Game, { variant }: Setup): boolean {
  return game.variants.some(({ name, isPractice }) => name === variant && isPractice);
}
