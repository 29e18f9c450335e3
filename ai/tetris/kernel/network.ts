/** The attacker's evaluation: one layer of rectified units over the inputs. */
import { AMOUNT_INPUTS, CHOSEN_INPUTS } from "./inputs.ts";
import { AMOUNTS, HIDDEN_UNITS, NETWORK_ROWS } from "./layout.ts";
import { at } from "./table.ts";

const ROW_BYTES = HIDDEN_UNITS * 4;

export const NETWORK = memory.data(NETWORK_ROWS * ROW_BYTES, 64);

/** @inline */
function rectified(sums: v128): v128 {
  return f32x4.pmax(sums, f32x4.splat(0));
}

/** The outputs of the sixteen units whose weights start at `weights`, added lane by lane. @inline */
function sixteenUnits(weights: usize, chosen: i32): v128 {
  let first = f32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let input = 0; input < AMOUNTS; input++) {
    const row = weights + input * ROW_BYTES;
    const amount = f32x4.splat(<f32> at(AMOUNT_INPUTS, input));
    first = f32x4.add(first, f32x4.mul(amount, v128.load(row)));
    second = f32x4.add(second, f32x4.mul(amount, v128.load(row, 16)));
    third = f32x4.add(third, f32x4.mul(amount, v128.load(row, 32)));
    fourth = f32x4.add(fourth, f32x4.mul(amount, v128.load(row, 48)));
  }
  for (let input = 0; input < chosen; input++) {
    const row = weights + at(CHOSEN_INPUTS, input) * ROW_BYTES;
    first = f32x4.add(first, v128.load(row));
    second = f32x4.add(second, v128.load(row, 16));
    third = f32x4.add(third, v128.load(row, 32));
    fourth = f32x4.add(fourth, v128.load(row, 48));
  }
  return f32x4.add(
    f32x4.add(rectified(first), rectified(second)),
    f32x4.add(rectified(third), rectified(fourth)),
  );
}

/** The worth, in rows of garbage, of the position that was last described. */
export function networkValue(chosen: i32): f32 {
  const gains = sixteenUnits(NETWORK, chosen);
  const lanes = f32x4.sub(gains, sixteenUnits(NETWORK + ROW_BYTES / 2, chosen));
  return f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}
