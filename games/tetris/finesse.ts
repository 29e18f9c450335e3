/** Finesse: placing each piece with no more presses than it takes. */
import type { Field } from "./movement.ts";
import { routeTo, type Stroke } from "./route.ts";
import type { Placement } from "./state.ts";
import { EMPTY_WELL } from "./well.ts";

/** Taps come first, since one is quicker than a held key that does the same. */
const STEERING: readonly Stroke[] = [
  { key: "left" },
  { key: "right" },
  { key: "left", isHeld: true },
  { key: "right", isHeld: true },
  { key: "clockwise" },
  { key: "anticlockwise" },
];
const LOWERING: readonly Stroke[] = [{ key: "softDrop", isHeld: true }, { key: "softDrop" }];

function steering(withHalfTurn: boolean): readonly Stroke[] {
  return withHalfTurn ? [...STEERING, { key: "halfTurn" }] : STEERING;
}

/**
 * The way to a place that a piece can be dropped into from the top. Undefined for a tuck or a spin.
 * A high stack may force a longer way than an empty well has, but its short cuts are not expected.
 */
function dropRoute(field: Field, goal: Placement, withHalfTurn: boolean): Stroke[] | undefined {
  const strokes = steering(withHalfTurn);
  const here = routeTo(field, goal, strokes);
  const usual = routeTo({ ...field, well: EMPTY_WELL }, { ...goal, y: 0, spin: "none" }, strokes);
  return here && usual && usual.length > here.length ? usual : here;
}

/** The presses before the hard drop. The placement must be legal. */
export function fewestStrokes(field: Field, goal: Placement, withHalfTurn: boolean): Stroke[] {
  return dropRoute(field, goal, withHalfTurn) ??
    routeTo(field, goal, [...steering(withHalfTurn), ...LOWERING])!;
}

/** How many of these shifts and turns were not needed. A tuck or a spin is not judged. */
export function faultsOf(
  field: Field,
  goal: Placement,
  presses: number,
  withHalfTurn: boolean,
): number {
  if (presses === 0) return 0;
  return Math.max(0, presses - (dropRoute(field, goal, withHalfTurn)?.length ?? presses));
}
