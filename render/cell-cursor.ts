/** The controls that every board of cells shares. */
import type { Size } from "../games/game.ts";
import { ARROW_KEYS, type Input, type KeyCommand, type KeyHint } from "./keys.ts";
import type { Reaction } from "./view.ts";

const STEPS: Readonly<Partial<Record<KeyCommand, readonly [number, number]>>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

export const CELL_KEYS: readonly KeyHint[] = [{ keys: ARROW_KEYS, label: "move" }, {
  command: "act",
  label: "place",
}];

export function middleCell({ width, height }: Size): number {
  return Math.floor((height - 1) / 2) * width + Math.floor((width - 1) / 2);
}

/**
 * Arrows move the cursor, wrapping at the edges, and so does the mouse. Enter or a click asks
 * `choose` what the cell means.
 */
export function controlCell<Action>(
  { width, height }: Size,
  cell: number,
  input: Input,
  choose: (cell: number) => Reaction<Action, never>,
): Reaction<Action, number> | undefined {
  if (input.kind !== "key") {
    if (input.index >= width * height) return undefined;
    return { ...(input.kind === "click" && choose(input.index)), cursor: input.index };
  }
  if (input.command === "act") return choose(cell);
  const step = input.command && STEPS[input.command];
  if (!step) return undefined;
  const x = (cell % width + step[0] + width) % width;
  const y = (Math.floor(cell / width) + step[1] + height) % height;
  return { cursor: y * width + x };
}
