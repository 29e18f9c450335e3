/** What the training tool made. */
import bytes from "./weights.bin" with { type: "bytes" };

export const WEIGHTS: Float32Array = new Float32Array(bytes.slice().buffer);
