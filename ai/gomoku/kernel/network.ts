/**
 * The evaluation. Each empty cell has channels, the sum of what its four lines add. Their positive
 * parts are totalled over the board and feed one hidden layer. The channels follow the board only
 * when they are needed, so a run of fours never touches them.
 */
import {
  CROSSING_MIDDLE,
  emptiesIn,
  frame,
  height,
  isEmpty,
  lift,
  place,
  ply,
  stepOf,
  stepsTo,
  toMove,
  windowAt,
  windowNear,
} from "./board.ts";
import {
  CROSSING,
  FRAME_BYTES,
  frameAt,
  LAST_MOVE,
  NEW_LINE,
  OLD_LINE,
  SWAP_BYTES,
  SWAPS,
  SWAPS_END,
  TOTALS,
} from "./frame.ts";
import {
  CELLS,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  LOGIT,
  MAX_ESTIMATE,
  OUTPUT_WEIGHTS,
  STRIDE,
  WEIGHTS,
  WIDTH,
} from "./layout.ts";
import { nearKey } from "./shapes.ts";
import { countOf, kindsOf } from "./threats.ts";
import { CHANNEL_UNIT, channelFor, channelsOfLine, countWeights, ROW_BYTES } from "./weights.ts";

const CHANNELS = i32(memory.data(CELLS * ROW_BYTES, 64));
/** The floats that enter the hidden layer, the mover's half first, and those that leave it. */
export const INPUTS = i32(memory.data(WIDTH * 4, 16));
export const HIDDEN_SUMS = i32(memory.data(HIDDEN * 4, 16));

/** The channels are those of the position at this ply. */
let channelsPly = 0;

/** @inline */
export function channelsAt(cell: i32): i32 {
  return CHANNELS + cell * ROW_BYTES;
}

/** @inline */
export function positive(channels: v128): v128 {
  return i16x8.max_s(channels, i16x8.splat(0));
}

/** Adds eight channels, which lie `at` bytes into a row, to one frame's totals for another's. @inline */
function addToTotals(from: i32, to: i32, at: i32, gain: v128): void {
  const low = i32x4.add(v128.load(from + 2 * at, TOTALS), i32x4.extend_low_i16x8_s(gain));
  const high = i32x4.add(v128.load(from + 2 * at, TOTALS + 16), i32x4.extend_high_i16x8_s(gain));
  v128.store(to + 2 * at, low, TOTALS);
  v128.store(to + 2 * at, high, TOTALS + 16);
}

/** Works out the channels of the root position afresh. */
export function resetChannels(): void {
  channelsPly = 0;
  memory.fill(frame + TOTALS, 0, WIDTH * 4);
  for (let cell = 0; cell < height * STRIDE; cell++) {
    if (!isEmpty(cell)) continue;
    for (let at = 0; at < ROW_BYTES; at += 16) {
      let sum = i16x8.splat(0);
      for (let axis = 0; axis < 4; axis++) {
        sum = i16x8.add(sum, v128.load(channelsOfLine(nearKey(windowAt(cell, axis))) + at));
      }
      v128.store(channelsAt(cell) + at, sum);
      addToTotals(frame, frame, at, positive(sum));
    }
  }
}

/** Swaps one line for another in eight channels, and returns the gain of their positive parts. @inline */
function swapLine(channels: i32, oldLine: i32, newLine: i32, at: i32): v128 {
  const before = v128.load(channels + at);
  const after = i16x8.add(before, i16x8.sub(v128.load(newLine + at), v128.load(oldLine + at)));
  v128.store(channels + at, after);
  return i16x8.sub(positive(after), positive(before));
}

/** Lists the cells on one line through a frame's last move. Returns the end of the list. @inline */
function listSwaps(to: i32, axis: i32, end: i32): i32 {
  const cell = load<i32>(to, LAST_MOVE);
  const crossing = load<u64>(to + axis * 8, CROSSING);
  const without = crossing & ~CROSSING_MIDDLE;
  for (let open = emptiesIn(windowNear(crossing, 0)); open !== 0; open &= open - 1) {
    const steps = stepsTo(open);
    store<i32>(end, channelsAt(cell + steps * stepOf(axis)));
    store<i32>(end, channelsOfLine(nearKey(windowNear(without, steps))), OLD_LINE);
    store<i32>(end, channelsOfLine(nearKey(windowNear(crossing, steps))), NEW_LINE);
    end += SWAP_BYTES;
  }
  return end;
}

/** Four vectors at a time, which is as many gains as stay in registers. */
function applySwaps(to: i32): void {
  const end = listSwaps(to, 3, listSwaps(to, 2, listSwaps(to, 1, listSwaps(to, 0, to + SWAPS))));
  store<i32>(to, end, SWAPS_END);
  for (let at = 0; at < ROW_BYTES; at += 64) {
    const taken = channelsAt(load<i32>(to, LAST_MOVE)) + at;
    let first = i16x8.neg(positive(v128.load(taken)));
    let second = i16x8.neg(positive(v128.load(taken, 16)));
    let third = i16x8.neg(positive(v128.load(taken, 32)));
    let fourth = i16x8.neg(positive(v128.load(taken, 48)));
    for (let swap = to + SWAPS; swap < end; swap += SWAP_BYTES) {
      const channels = load<i32>(swap) + at;
      const oldLine = load<i32>(swap, OLD_LINE) + at;
      const newLine = load<i32>(swap, NEW_LINE) + at;
      first = i16x8.add(first, swapLine(channels, oldLine, newLine, 0));
      second = i16x8.add(second, swapLine(channels, oldLine, newLine, 16));
      third = i16x8.add(third, swapLine(channels, oldLine, newLine, 32));
      fourth = i16x8.add(fourth, swapLine(channels, oldLine, newLine, 48));
    }
    addToTotals(to - FRAME_BYTES, to, at, first);
    addToTotals(to - FRAME_BYTES, to, at + 16, second);
    addToTotals(to - FRAME_BYTES, to, at + 32, third);
    addToTotals(to - FRAME_BYTES, to, at + 48, fourth);
  }
}

function revertSwaps(): void {
  const end = load<i32>(frame, SWAPS_END);
  for (let at = 0; at < ROW_BYTES; at += 64) {
    for (let swap = frame + SWAPS; swap < end; swap += SWAP_BYTES) {
      const channels = load<i32>(swap) + at;
      const oldLine = load<i32>(swap, OLD_LINE) + at;
      const newLine = load<i32>(swap, NEW_LINE) + at;
      swapLine(channels, newLine, oldLine, 0);
      swapLine(channels, newLine, oldLine, 16);
      swapLine(channels, newLine, oldLine, 32);
      swapLine(channels, newLine, oldLine, 48);
    }
  }
}

/** @inline */
export function catchUp(): void {
  while (channelsPly < ply) applySwaps(frameAt(++channelsPly));
}

/** @inline */
export function play(cell: i32): void {
  place(cell, toMove);
}

/** Takes back a move after which the network may have been asked. */
export function undo(): void {
  if (channelsPly === ply) {
    revertSwaps();
    channelsPly--;
  }
  lift(toMove ^ 1);
}

/** A total counts for less the larger it is. @inline */
export function squashed(totals: v128): v128 {
  const one = f32x4.splat(1);
  return f32x4.sub(f32x4.sqrt(f32x4.add(totals, one)), one);
}

/** @inline */
export function sumOfLanes(lanes: v128): f32 {
  return f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

/** @inline */
function plusProduct(sum: v128, weights: v128, factor: v128): v128 {
  return f32x4.add(sum, f32x4.mul(weights, factor));
}

/** The log of the odds that the mover wins, from `INPUTS` and the counts of threats. */
export function logOdds(): f32 {
  for (let at = 0; at < HIDDEN * 4; at += 64) {
    let first = v128.load(WEIGHTS + at, HIDDEN_BIASES);
    let second = v128.load(WEIGHTS + at, HIDDEN_BIASES + 16);
    let third = v128.load(WEIGHTS + at, HIDDEN_BIASES + 32);
    let fourth = v128.load(WEIGHTS + at, HIDDEN_BIASES + 48);
    for (let input = 0; input < WIDTH * 4; input += 4) {
      const value = v128.load32_splat(input, INPUTS);
      const row = WEIGHTS + input * HIDDEN + at;
      first = plusProduct(first, v128.load(row, HIDDEN_WEIGHTS), value);
      second = plusProduct(second, v128.load(row, HIDDEN_WEIGHTS + 16), value);
      third = plusProduct(third, v128.load(row, HIDDEN_WEIGHTS + 32), value);
      fourth = plusProduct(fourth, v128.load(row, HIDDEN_WEIGHTS + 48), value);
    }
    for (let isOther = 0; isOther < 2; isOther++) {
      for (let kinds = kindsOf(toMove ^ isOther); kinds !== 0; kinds &= kinds - 1) {
        const threat = ctz(kinds);
        const row = countWeights(isOther, threat, countOf(toMove ^ isOther, threat)) + at;
        first = f32x4.add(first, v128.load(row));
        second = f32x4.add(second, v128.load(row, 16));
        third = f32x4.add(third, v128.load(row, 32));
        fourth = f32x4.add(fourth, v128.load(row, 48));
      }
    }
    v128.store(at, first, HIDDEN_SUMS);
    v128.store(at, second, HIDDEN_SUMS + 16);
    v128.store(at, third, HIDDEN_SUMS + 32);
    v128.store(at, fourth, HIDDEN_SUMS + 48);
  }
  let output = f32x4.splat(0);
  for (let at = 0; at < HIDDEN * 4; at += 16) {
    const active = f32x4.pmax(v128.load(at, HIDDEN_SUMS), f32x4.splat(0));
    output = plusProduct(output, v128.load(WEIGHTS + at, OUTPUT_WEIGHTS), active);
  }
  return sumOfLanes(output);
}

export function evaluate(): i32 {
  catchUp();
  for (let channel = 0; channel < WIDTH; channel += 4) {
    const totals = f32x4.convert_i32x4_s(v128.load(frame + channel * 4, TOTALS));
    const input = squashed(f32x4.mul(totals, f32x4.splat(1 / f32(CHANNEL_UNIT))));
    v128.store(channelFor(toMove, channel) * 4, input, INPUTS);
  }
  return max(-MAX_ESTIMATE, min(i32(logOdds() * f32(LOGIT)), MAX_ESTIMATE));
}
