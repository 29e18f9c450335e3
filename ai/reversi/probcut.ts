/** When Multi-ProbCut may cut: the kernel's table of probe depths and margins. */
import { exp, log } from "../../games/math/portable-math.ts";
import {
  DEPTH_COUNT,
  DISC,
  EMPTIES_COUNT,
  EXACT_SURPLUS,
  MAX_SCORE,
  PROBCUT_BYTES,
} from "./kernel/layout.ts";

/** The coefficients of `errorTerms`, whose weighted sum is the logarithm of a deviation. */
export interface ErrorModel {
  readonly midgame: readonly number[];
  readonly endgame: readonly number[];
}

/** Margins, in standard deviations. The endgame has one for each surplus of depth. */
const MIDGAME_CONFIDENCE = { base: 0.32, perRootOfDepth: 0.585, fallPerEmpty: 0.0067 };
const ENDGAME_CONFIDENCE = [1.1, 1.5, 2, 2.6, 3.3];
/** A cut on the static evaluation alone skips the probe too, so it must be surer. */
const STATIC_CAUTION = 1.7;
/** A midgame move that is not its node's first choice is dropped more readily. */
const LATE_MOVE_CAUTION = 0.56;
/** A probe gains two plies for this many of the search that it stands in for. */
const DEPTH_PER_PROBE_STEP = 5.5;
const EMPTIES_PER_PROBE_STEP = 7;
const NEVER = 4 * MAX_SCORE;

/** What the gap between a probe's score and a deeper search's depends on. */
export function errorTerms(empties: number, depth: number, probe: number): number[] {
  const stage = empties / 30;
  const shared = [1, stage, Math.sqrt(probe)];
  if (depth >= empties) return shared;
  return [...shared, stage * stage, log(depth - probe), (depth - probe) % 2];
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
  return exp(terms.reduce((sum, term, at) => sum + term * coefficients[at], 0));
}

/** Depths of the same parity agree best, since the side that moved last always looks better. */
function probeDepth(empties: number, depth: number): number {
  if (depth >= empties) {
    return 2 * Math.max(0, Math.floor(empties / EMPTIES_PER_PROBE_STEP) - 1) + empties % 2;
  }
  return depth === 1 ? 0 : 2 * Math.floor(depth / DEPTH_PER_PROBE_STEP) + depth % 2;
}

function confidenceAt(empties: number, depth: number): number {
  if (depth >= empties) return ENDGAME_CONFIDENCE[depth - empties];
  const { base, perRootOfDepth, fallPerEmpty } = MIDGAME_CONFIDENCE;
  return (base + perRootOfDepth * Math.sqrt(depth)) * (1 - fallPerEmpty * empties);
}

/** The numbers that `PROBCUT_BYTES` lists. Without a model nothing is cut. */
function plan(model: ErrorModel | undefined, empties: number, depth: number): number[] {
  if (!model || depth === 0 || depth >= empties + EXACT_SURPLUS) return [0, NEVER, NEVER, NEVER];
  const confidence = confidenceAt(empties, depth);
  const margin = (probe: number, caution = 1): number =>
    Math.ceil(caution * confidence * deviation(model, empties, depth, probe) * DISC);
  const probe = probeDepth(empties, depth);
  const caution = probe === 0 ? 1 : STATIC_CAUTION;
  const lateCaution = depth < empties ? caution * LATE_MOVE_CAUTION : caution;
  return [probe, margin(probe), margin(0, caution), margin(0, lateCaution)];
}

export function fillProbCuts(model: ErrorModel | undefined, table: Int16Array): void {
  const stride = PROBCUT_BYTES / table.BYTES_PER_ELEMENT;
  for (let empties = 0; empties < EMPTIES_COUNT; empties++) {
    for (let depth = 0; depth < DEPTH_COUNT; depth++) {
      table.set(plan(model, empties, depth), (empties * DEPTH_COUNT + depth) * stride);
    }
  }
}
