/** Fits one phase's weights to labelled positions, by stochastic gradient descent. */
import { Kernel, TERM_COUNT } from "../../ai/reversi/kernel.ts";
import {
  DISC,
  EMPTIES_PER_PHASE,
  PHASE_BYTES,
  PHASE_COUNT,
} from "../../ai/reversi/kernel/layout.ts";
import {
  blankWeights,
  phaseWeights,
  SLOT_RUNS,
  WEIGHTS_PER_PHASE,
} from "../../ai/reversi/weights.ts";
import { BATCH_GAMES, MAX_EMPTIES, readSamples } from "./batch.ts";

export interface FitTask {
  readonly phase: number;
  readonly batchPaths: readonly string[];
  /** The last generation's weights file. */
  readonly previous: Uint8Array;
  /** Whether to learn from the neighbouring phases' positions first: slower, and more accurate. */
  readonly borrows?: boolean;
}

export interface PhaseFit {
  readonly weights: Int8Array;
  /** Root-mean-square, in discs, on games that no fit has seen. */
  readonly heldOutError: number;
}

const HELD_OUT_EVERY = 50;
/** Each epoch's rate falls from one of these to the next. */
const RATES = [0.005, 0.0033, 0.0017, 0.0001];
const MAX_WEIGHT = 127;
/** The share of a phase's starting weights that comes from each neighbouring phase. */
const SMOOTHING = 0.3;

const WEIGHT_IN_SLOT = new Int32Array(PHASE_BYTES);
for (const { firstSlot, weights } of SLOT_RUNS) WEIGHT_IN_SLOT.set(weights, firstSlot);

/** Rows of `TERM_COUNT` weight numbers and a label. */
class Rows {
  static readonly WIDTH = TERM_COUNT + 1;
  readonly cells: Int32Array;
  end = 0;

  constructor(capacity: number) {
    this.cells = new Int32Array(capacity * Rows.WIDTH);
  }

  add(slots: Int32Array, label: number): void {
    const { cells, end } = this;
    for (let term = 0; term < TERM_COUNT; term++) cells[end + term] = WEIGHT_IN_SLOT[slots[term]];
    cells[end + TERM_COUNT] = label;
    this.end += Rows.WIDTH;
  }
}

function emptiesIn(phase: number): number[] {
  const first = phase * EMPTIES_PER_PHASE;
  const end = phase === PHASE_COUNT - 1 ? MAX_EMPTIES : first + EMPTIES_PER_PHASE;
  return Array.from({ length: end - first }, (_, at) => first + at);
}

function phasesAround(phase: number): number[] {
  return [Math.max(0, phase - 1), phase, Math.min(PHASE_COUNT - 1, phase + 1)];
}

let describer: Kernel | undefined;

function loadRows(
  batchPaths: readonly string[],
  phases: readonly number[],
): { training: Rows; heldOut: Rows } {
  const kernel = describer ??= Kernel.create(blankWeights());
  const emptyCounts = phases.flatMap(emptiesIn);
  const capacity = batchPaths.length * BATCH_GAMES * emptyCounts.length;
  const training = new Rows(capacity);
  const heldOut = new Rows(capacity / HELD_OUT_EVERY);
  const slots = new Int32Array(TERM_COUNT);
  for (const path of batchPaths) {
    for (const empties of emptyCounts) {
      readSamples(path, empties, (sample, game) => {
        kernel.describe(sample, slots);
        (game % HELD_OUT_EVERY === 0 ? heldOut : training).add(slots, sample.label);
      });
    }
  }
  return { training, heldOut };
}

/** A rare pattern hardly moves from where it starts, so it ends up borrowing from its neighbours. */
function smoothedWeights({ previous, phase }: FitTask): Float32Array {
  const [before, own, after] = phasesAround(phase).map((near) => phaseWeights(previous, near));
  return Float32Array.from(
    { length: WEIGHTS_PER_PHASE },
    (_, at) => own[at] + SMOOTHING * (before[at] + after[at] - 2 * own[at]),
  );
}

function errorAt(cells: Int32Array, row: number, weights: Float32Array): number {
  let even = 0;
  let odd = 0;
  for (let at = row; at < row + TERM_COUNT; at += 2) {
    even += weights[cells[at]];
    odd += weights[cells[at + 1]];
  }
  return cells[row + TERM_COUNT] - even - odd;
}

function descend({ cells, end }: Rows, weights: Float32Array, from: number, to: number): void {
  for (let row = 0; row < end; row += Rows.WIDTH) {
    const step = (from + (to - from) * row / end) * errorAt(cells, row, weights);
    for (let at = row; at < row + TERM_COUNT; at++) weights[cells[at]] += step;
  }
}

function rootMeanSquare({ cells, end }: Rows, weights: Float32Array): number {
  let sum = 0;
  for (let row = 0; row < end; row += Rows.WIDTH) sum += errorAt(cells, row, weights) ** 2;
  return Math.sqrt(sum / (end / Rows.WIDTH));
}

export function fitPhase(task: FitTask): PhaseFit {
  const { batchPaths, phase, borrows } = task;
  const { training, heldOut } = loadRows(batchPaths, [phase]);
  const wider = borrows ? loadRows(batchPaths, phasesAround(phase)).training : training;
  let weights = smoothedWeights(task);
  for (const [epoch, rows] of [wider, wider, training].entries()) {
    descend(rows, weights, RATES[epoch], RATES[epoch + 1]);
    weights = weights.map((weight) => Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, weight)));
  }
  weights = weights.map(Math.round);
  return {
    weights: Int8Array.from(weights),
    heldOutError: rootMeanSquare(heldOut, weights) / DISC,
  };
}
