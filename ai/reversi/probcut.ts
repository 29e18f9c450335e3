/** When Multi-ProbCut may cut: the kernel's table of probe depths and margins. */
import { DEPTH_COUNT, DISC, EMPTIES_COUNT, EXACT_SURPLUS, PROBCUT_BYTES } from "./kernel/layout.ts";

/** The coefficients of `errorTerms`, whose weighted sum is the logarithm of a deviation. */
export interface ErrorModel {
  readonly midgame: readonly number[];
  readonly endgame: readonly number[];
}

/** Margins, in standard deviations. The endgame has one for each surplus of depth. */
const MIDGAME_CONFIDENCE = 1.1;
const ENDGAME_CONFIDENCE = [1.0, 1.4, 1.9, 2.6, 3.3];
/** A cut on the static evaluation alone skips the probe too, so it must be surer. */
const STATIC_CAUTION = 1.5;
const MIN_DEPTH = 2;

/** What the gap between a probe's score and a deeper search's depends on. */
export function errorTerms(empties: number, depth: number, probe: number): number[] {
  const stage = empties / 30;
  const shared = [1, stage, Math.sqrt(probe)];
  if (depth >= empties) return shared;
  return [...shared, stage * stage, Math.log(depth - probe), (depth - probe) % 2];
}

/** In discs. */
export function deviation(
  model: ErrorModel,
  empties: number,
  depth: number,
  probe: number,
): number {
  const coefficients = depth >= empties ? model.endgame : model.midgame;
  const terms = errorTerms(empties, depth, probe);
  return Math.exp(terms.reduce((sum, term, at) => sum + term * coefficients[at], 0));
}

/** Depths of the same parity agree best, since the side that moved last always looks better. */
export function probeDepth(empties: number, depth: number): number {
  if (depth >= empties) return 2 * Math.floor(empties / 7) - 2 + empties % 2;
  return 2 * Math.floor(depth / 4) + depth % 2;
}

export function fillProbCuts(model: ErrorModel, table: Int16Array): void {
  for (let empties = 0; empties < EMPTIES_COUNT; empties++) {
    for (let depth = MIN_DEPTH; depth < empties + EXACT_SURPLUS; depth++) {
      const confidence = depth < empties ? MIDGAME_CONFIDENCE : ENDGAME_CONFIDENCE[depth - empties];
      const margin = (probe: number, caution = 1): number =>
        Math.ceil(caution * confidence * deviation(model, empties, depth, probe) * DISC);
      const probe = Math.max(0, probeDepth(empties, depth));
      table.set(
        [probe, margin(probe), margin(0, probe === 0 ? 1 : STATIC_CAUTION)],
        (empties * DEPTH_COUNT + depth) * PROBCUT_BYTES / table.BYTES_PER_ELEMENT,
      );
    }
  }
}
