/**
 * Training: the network in floats, its gradients for the position that is set up, and Adam's step.
 * The value is fitted to a chance of winning and the ratings to a best move, both by cross-entropy.
 */
import { frame, height, isEmpty, threatAt, toMove, windowAt } from "./board.ts";
import { FRAME_BYTES, LAST_MOVE, MOVES } from "./frame.ts";
import {
  CELLS,
  GRADIENTS,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  MOMENTA,
  NO_CELL,
  OUTPUT_WEIGHTS,
  RATING_WEIGHTS,
  STRIDE,
  THREAT_KINDS,
  THREAT_RATINGS,
  VARIANCES,
  VIEW_WEIGHTS,
  WEIGHTS,
  WEIGHTS_BYTES,
  WIDTH,
} from "./layout.ts";
import { listMoves } from "./moves.ts";
import { HIDDEN_SUMS, INPUTS, logOdds, squashed, sumOfLanes } from "./network.ts";
import { nearKey } from "./shapes.ts";
import { countOf, hasWinningFour, kindsOf } from "./threats.ts";
import { countWeights, distanceWeight, viewOf, viewWeights } from "./weights.ts";

const ROW = WIDTH * 4;
/** From a weight to its gradient. */
const TO_GRADIENT = GRADIENTS - WEIGHTS;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/** Keeps the sums of the whole-number network within 16 bits. */
const LARGEST_WEIGHT: f32 = 6;

/** For each cell: the positive parts of its channels, the mover's half first. */
const ACTIVE = i32(memory.data(CELLS * ROW, 16));
/** For each cell: the weights of the mover's four views, and then of the other side's. */
const VIEWS_SEEN = i32(memory.data(CELLS * 32, 16));
/** The cells that have a stone on one of their lines. All others have no positive channel. */
const LIVE_CELLS = i32(memory.data(CELLS * 4, 16));
const INPUT_ERRORS = i32(memory.data(ROW, 16));
const CHANNEL_ERRORS = i32(memory.data(ROW, 16));
const RATING_ERRORS = i32(memory.data(CELLS * 4, 16));

let liveEnd = 0;
/** Those of the last position learned from. */
export let valueLoss: f32 = 0;
export let ratingLoss: f32 = 0;

/** @inline */
function addTo(address: i32, amounts: v128): void {
  v128.store(address, f32x4.add(v128.load(address), amounts));
}

/** @inline */
function blame(weight: i32, error: f32): void {
  store<f32>(weight + TO_GRADIENT, load<f32>(weight + TO_GRADIENT) + error);
}

/** Adds `factor` times the floats at `values` to the gradients of a row of weights. @inline */
function blameRow(weights: i32, values: i32, bytes: i32, factor: f32): void {
  for (let at = 0; at < bytes; at += 16) {
    addTo(weights + TO_GRADIENT + at, f32x4.mul(v128.load(values + at), f32x4.splat(factor)));
  }
}

/** @inline */
function dot(first: i32, second: i32, bytes: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < bytes; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(first + at), v128.load(second + at)));
  }
  return sumOfLanes(sum);
}

/** Notes the cell's views, and says whether any holds a stone. @inline */
function lookAround(cell: i32): bool {
  let stones = 0;
  for (let axis = 0; axis < 4; axis++) {
    const key = nearKey(windowAt(cell, axis));
    stones |= (key ^ key >> 1) & 0x5555;
    store<i32>(viewsFrom(cell, 0) + axis * 4, viewWeights(key, toMove));
    store<i32>(viewsFrom(cell, 1) + axis * 4, viewWeights(key, toMove ^ 1));
  }
  return stones !== 0;
}

/** The four rows of weights that a side sees from a cell. @inline */
function viewsFrom(cell: i32, isOther: i32): i32 {
  return VIEWS_SEEN + cell * 32 + isOther * 16;
}

/** Adds four rows to the row at `sums`. The other side's rows have their halves swapped. @inline */
function gatherViews(cell: i32, isOther: i32, sums: i32): void {
  const views = viewsFrom(cell, isOther);
  const first = load<i32>(views);
  const second = load<i32>(views, 4);
  const third = load<i32>(views, 8);
  const fourth = load<i32>(views, 12);
  for (let at = 0; at < ROW; at += 16) {
    const straight = f32x4.add(v128.load(first + at), v128.load(second + at));
    const diagonal = f32x4.add(v128.load(third + at), v128.load(fourth + at));
    addTo(sums + (at ^ isOther * (ROW / 2)), f32x4.add(straight, diagonal));
  }
}

/** @inline */
function blameViews(cell: i32, isOther: i32, errors: i32): void {
  const views = viewsFrom(cell, isOther);
  const first = load<i32>(views) + TO_GRADIENT;
  const second = load<i32>(views, 4) + TO_GRADIENT;
  const third = load<i32>(views, 8) + TO_GRADIENT;
  const fourth = load<i32>(views, 12) + TO_GRADIENT;
  for (let at = 0; at < ROW; at += 16) {
    const error = v128.load(errors + (at ^ isOther * (ROW / 2)));
    addTo(first + at, error);
    addTo(second + at, error);
    addTo(third + at, error);
    addTo(fourth + at, error);
  }
}

function computeInputs(): void {
  memory.fill(INPUTS, 0, ROW);
  memory.fill(ACTIVE, 0, height * STRIDE * ROW);
  liveEnd = LIVE_CELLS;
  for (let cell = 0; cell < height * STRIDE; cell++) {
    if (!isEmpty(cell) || !lookAround(cell)) continue;
    store<i32>(liveEnd, cell);
    liveEnd += 4;
    const row = ACTIVE + cell * ROW;
    gatherViews(cell, 0, row);
    gatherViews(cell, 1, row);
    for (let at = 0; at < ROW; at += 16) {
      const active = f32x4.pmax(v128.load(row + at), f32x4.splat(0));
      v128.store(row + at, active);
      addTo(INPUTS + at, active);
    }
  }
  for (let at = INPUTS; at < INPUTS + ROW; at += 16) v128.store(at, squashed(v128.load(at)));
}

/** Leaves the errors of the totals in `INPUT_ERRORS`. */
function learnValue(target: f32): void {
  const chance: f32 = 1 / (1 + Mathf.exp(-max<f32>(-15, min<f32>(logOdds(), 15))));
  valueLoss = -target * Mathf.log(chance) - (1 - target) * Mathf.log(1 - chance);
  const error = chance - target;
  for (let at = 0; at < HIDDEN * 4; at += 4) {
    const sum = load<f32>(at, HIDDEN_SUMS);
    blame(WEIGHTS + OUTPUT_WEIGHTS + at, error * max<f32>(sum, 0));
    store<f32>(at, sum > 0 ? error * load<f32>(WEIGHTS + at, OUTPUT_WEIGHTS) : 0, HIDDEN_SUMS);
  }
  blameRow(WEIGHTS + HIDDEN_BIASES, HIDDEN_SUMS, HIDDEN * 4, 1);
  for (let isOther = 0; isOther < 2; isOther++) {
    for (let kinds = kindsOf(toMove ^ isOther); kinds !== 0; kinds &= kinds - 1) {
      const count = countOf(toMove ^ isOther, ctz(kinds));
      blameRow(countWeights(isOther, ctz(kinds), count), HIDDEN_SUMS, HIDDEN * 4, 1);
    }
  }
  for (let at = 0; at < ROW; at += 4) {
    const row = WEIGHTS + HIDDEN_WEIGHTS + at * HIDDEN;
    const input = load<f32>(at, INPUTS);
    blameRow(row, HIDDEN_SUMS, HIDDEN * 4, input);
    store<f32>(at, dot(row, HIDDEN_SUMS, HIDDEN * 4) / (2 * (input + 1)), INPUT_ERRORS);
  }
}

function threatWeight(cell: i32, isThreatened: i32): i32 {
  const pair = threatAt(cell, toMove) * THREAT_KINDS + threatAt(cell, toMove ^ 1);
  return WEIGHTS + THREAT_RATINGS +
    (isThreatened * THREAT_KINDS * THREAT_KINDS + pair) * 4;
}

/** Both of the last two moves must be known. @inline */
function nearnessWeight(cell: i32, age: i32): i32 {
  const move = load<i32>(frame - age * FRAME_BYTES, LAST_MOVE);
  return distanceWeight(age, cell % STRIDE - move % STRIDE, cell / STRIDE - move / STRIDE);
}

/** Leaves the error of each listed cell's rating in `RATING_ERRORS`. */
function learnRatings(best: i32, weights: i32, isThreatened: i32, emphasis: f32): void {
  const end = listMoves(isThreatened !== 0);
  let total: f32 = 0;
  for (let move = frame + MOVES; move < end; move += 4) {
    const cell = load<i32>(move);
    const rating = dot(ACTIVE + cell * ROW, weights, ROW) +
      load<f32>(threatWeight(cell, isThreatened)) +
      load<f32>(nearnessWeight(cell, 0)) + load<f32>(nearnessWeight(cell, 1));
    const odds = Mathf.exp(rating < -30 ? -30 : rating > 30 ? 30 : rating);
    store<f32>(cell * 4, odds, RATING_ERRORS);
    total += odds;
  }
  const isListed = load<f32>(best * 4, RATING_ERRORS) > 0;
  if (isListed) ratingLoss = -Mathf.log(load<f32>(best * 4, RATING_ERRORS) / total);
  for (let move = frame + MOVES; move < end; move += 4) {
    const cell = load<i32>(move);
    const chance = load<f32>(cell * 4, RATING_ERRORS) / total;
    const error = isListed ? emphasis * (chance - f32(cell === best)) : 0;
    store<f32>(cell * 4, error, RATING_ERRORS);
    blameRow(weights, ACTIVE + cell * ROW, ROW, error);
    blame(threatWeight(cell, isThreatened), error);
    blame(nearnessWeight(cell, 0), error);
    blame(nearnessWeight(cell, 1), error);
  }
}

function learnViews(ratingWeights: i32): void {
  for (let live = LIVE_CELLS; live < liveEnd; live += 4) {
    const cell = load<i32>(live);
    const ratingError = v128.load32_splat(cell * 4, RATING_ERRORS);
    for (let at = 0; at < ROW; at += 16) {
      const byRating = f32x4.mul(ratingError, v128.load(ratingWeights + at));
      const isActive = f32x4.gt(v128.load(cell * ROW + at, ACTIVE), f32x4.splat(0));
      const errors = f32x4.add(v128.load(at, INPUT_ERRORS), byRating);
      v128.store(at, v128.and(errors, isActive), CHANNEL_ERRORS);
    }
    blameViews(cell, 0, CHANNEL_ERRORS);
    blameViews(cell, 1, CHANNEL_ERRORS);
  }
}

/** Adds to the gradients. `emphasis` weighs the ratings against the value. */
export function learn(chance: f32, best: i32, emphasis: f32): void {
  const isThreatened = i32(hasWinningFour(toMove ^ 1));
  const ratingWeights = WEIGHTS + RATING_WEIGHTS + isThreatened * ROW;
  computeInputs();
  learnValue(chance);
  ratingLoss = 0;
  memory.fill(RATING_ERRORS, 0, CELLS * 4);
  if (best !== NO_CELL) learnRatings(best, ratingWeights, isThreatened, emphasis);
  learnViews(ratingWeights);
}

/** A view with no stone may not add to a channel, so the size of an empty board changes nothing. */
function capBareViews(): void {
  for (let first = 1; first <= 16; first <<= 1) {
    for (let second = 1; second <= first; second <<= 1) {
      const row = WEIGHTS + VIEW_WEIGHTS + viewOf(first, second) * ROW;
      for (let at = row; at < row + ROW; at += 4) store<f32>(at, min<f32>(load<f32>(at), 0));
    }
  }
}

/** Moves the weights against their gradients, shrinks them by `decay`, and clears the gradients. */
export function step(rate: f32, decay: f32): void {
  for (let at = 0; at < WEIGHTS_BYTES; at += 4) {
    const gradient = load<f32>(at, GRADIENTS);
    // The tiny terms keep an idle weight's averages from sinking into slow, denormal numbers.
    const momentum = MOMENTUM * load<f32>(at, MOMENTA) + (1 - MOMENTUM) * gradient + 1e-20;
    const variance = VARIANCE_MEMORY * load<f32>(at, VARIANCES) +
      (1 - VARIANCE_MEMORY) * gradient * gradient + 1e-7;
    const weight = load<f32>(at, WEIGHTS) * (1 - rate * decay) - rate * momentum / sqrt(variance);
    store<f32>(at, 0, GRADIENTS);
    store<f32>(at, momentum, MOMENTA);
    store<f32>(at, variance, VARIANCES);
    store<f32>(at, max(-LARGEST_WEIGHT, min(weight, LARGEST_WEIGHT)), WEIGHTS);
  }
  capBareViews();
}
