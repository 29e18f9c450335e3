/**
 * The weights file, once gunzipped: "PRW", a version byte, then for each phase one signed byte a
 * weight, in eighths of a disc. `numberWeights` gives their order.
 */
import { PHASE_BYTES, PHASE_COUNT } from "./kernel/layout.ts";
import { numberWeights } from "./patterns.ts";

const HEADER = new TextEncoder().encode("PRW\x02");

export const { runs: SLOT_RUNS, count: WEIGHTS_PER_PHASE } = numberWeights();

/** A file whose weights are all zero. */
export function blankWeights(): Uint8Array {
  const file = new Uint8Array(HEADER.length + PHASE_COUNT * WEIGHTS_PER_PHASE);
  file.set(HEADER);
  return file;
}

/** A view into the file. */
export function phaseWeights(file: Uint8Array, phase: number): Int8Array {
  const start = file.byteOffset + HEADER.length + phase * WEIGHTS_PER_PHASE;
  return new Int8Array(file.buffer, start, WEIGHTS_PER_PHASE);
}

/** Spreads a file's weights over the slots that the kernel reads. */
export function unpackWeights(file: Uint8Array, slots: Int8Array): void {
  const fits = file.length === HEADER.length + PHASE_COUNT * WEIGHTS_PER_PHASE;
  if (!fits || HEADER.some((byte, at) => file[at] !== byte)) {
    throw new Error("the Reversi weights are not in the format of this version");
  }
  for (let phase = 0; phase < PHASE_COUNT; phase++) {
    for (const { firstSlot, weights } of SLOT_RUNS) {
      gather(phaseWeights(file, phase), weights, slots.subarray(phase * PHASE_BYTES + firstSlot));
    }
  }
}

function gather(source: Int8Array, places: Int32Array, target: Int8Array): void {
  for (let at = 0; at < places.length; at++) target[at] = source[places[at]];
}
