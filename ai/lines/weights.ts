/** The weights file, once gunzipped: little-endian 16-bit words, the first being its version. */
import { floatsAt, type Kernel } from "./kernel.ts";

const VERSION = 1;
/** Weights are stored as multiples of one over this. */
const SCALE = 256;
const LARGEST_WORD = 0x7fff;

/** Every learned weight, in place: the network's, then the filters'. */
export function weightsOf(kernel: Kernel): [network: Float32Array, filters: Float32Array] {
  return [
    floatsAt(kernel, "EMBEDDINGS", kernel.NETWORK_ROWS.value * kernel.WIDTH.value),
    floatsAt(kernel, "LEARNED_FILTERS", 2 * kernel.FILTER_SIZE.value),
  ];
}

export function encodeWeights(kernel: Kernel): Uint8Array {
  const words = weightsOf(kernel).flatMap((weights) => [...weights]).map((weight) =>
    Math.max(-LARGEST_WORD, Math.min(LARGEST_WORD, Math.round(weight * SCALE)))
  );
  return new Uint8Array(Int16Array.from([VERSION].concat(words)).buffer);
}

export function loadWeights(kernel: Kernel, bytes: Uint8Array): void {
  const words = new Int16Array(new Uint8Array(bytes).buffer);
  const [network, filters] = weightsOf(kernel);
  if (words[0] !== VERSION || words.length !== 1 + network.length + filters.length) {
    throw new Error("the Lines weights were not made for this kernel");
  }
  let next = 1;
  for (const weights of [network, filters]) {
    for (let index = 0; index < weights.length; index++) weights[index] = words[next++] / SCALE;
  }
}
