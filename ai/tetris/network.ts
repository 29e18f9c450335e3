/** The attacker's weights. tools/tetris/train.ts writes the file: little-endian 16-bit numbers. */
import { kernel } from "./kernel.ts";
import { HIDDEN_UNITS, NETWORK_ROWS } from "./kernel/layout.ts";
import stored from "./network.bin" with { type: "bytes" };

const STORED_SCALE = 4096;

/** The kernel's own copy: what is written here counts in the next search. */
export const network = new Float32Array(
  kernel.memory.buffer,
  kernel.NETWORK.value as number,
  NETWORK_ROWS * HIDDEN_UNITS,
);

export function loadNetwork(bytes: Uint8Array): void {
  const weights = new Int16Array(new Uint8Array(bytes).buffer);
  for (let at = 0; at < weights.length; at++) network[at] = weights[at] / STORED_SCALE;
}

export function networkBytes(): Uint8Array {
  return new Uint8Array(
    Int16Array.from(network, (weight) => Math.round(weight * STORED_SCALE)).buffer,
  );
}

loadNetwork(stored);
