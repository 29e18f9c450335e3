/** The WebAssembly kernel, with types. Its functions are described in `kernel/`. */
import { CELL_COUNT, NO_BALL } from "../../games/lines/board.ts";
import type { LinesMove, LinesState } from "../../games/lines/state.ts";
import { LINES_VARIANTS } from "../../games/lines/variants.ts";
import binary from "./kernel.wasm" with { type: "bytes" };

/** The address of a position in the kernel's memory. */
export type Slot = number;
/** A move as the kernel writes it. */
export type MoveCode = number;

export const NO_CELL = CELL_COUNT;

type Constant =
  | "COSTS"
  | "MOVES"
  | "WISHES"
  | "TERMS"
  | "EMBEDDINGS"
  | "HEURISTIC_FILTER"
  | "LEARNED_FILTERS"
  | "SIGHTINGS"
  | "BASE_FEATURE_COUNT"
  | "FEATURE_COUNT"
  | "NETWORK_ROWS"
  | "WIDTH"
  | "FILTER_SIZE";

export interface Kernel extends Readonly<Record<Constant, { readonly value: number }>> {
  readonly memory: WebAssembly.Memory;
  newPosition(): Slot;
  reset(slot: Slot, variant: number, colours: number, previewsCells: boolean): void;
  put(slot: Slot, cell: number, colour: number): void;
  setNext(slot: Slot, ball: number, colour: number, cell: number): void;
  copy(target: Slot, source: Slot): void;
  colourAt(slot: Slot, cell: number): number;
  emptyCount(slot: Slot): number;
  isDealDue(slot: Slot): number;
  play(slot: Slot, move: MoveCode): number;
  deal(slot: Slot, seed: number): void;
  dropStray(slot: Slot, seed: number): void;
  prepareHeuristic(): void;
  dangerOf(slot: Slot): number;
  costAfter(slot: Slot, move: MoveCode, learned: boolean): number;
  weighMoves(slot: Slot, width: number, learned: boolean): number;
  shortlistLength(): number;
  playBest(slot: Slot, width: number): number;
  playTurn(slot: Slot, width: number): number;
  takeEvaluations(): number;
  learnRisk(slot: Slot, target: number, sparseRate: number, denseRate: number): number;
  learnShortlist(temperature: number, rate: number): void;
}

export interface Candidate {
  readonly move: MoveCode;
  /** Lower is better. */
  readonly cost: number;
}

/** A kernel with memory of its own, and no weights yet. */
export function newKernel(): Kernel {
  return new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Kernel;
}

/** A view that lasts until the next `newPosition`, which may grow the memory. */
export function floatsAt(kernel: Kernel, array: Constant, length: number): Float32Array {
  return new Float32Array(kernel.memory.buffer, kernel[array].value, length);
}

export function integersAt(kernel: Kernel, array: Constant, length: number): Int32Array {
  return new Int32Array(kernel.memory.buffer, kernel[array].value, length);
}

export function encodeMove({ from, to }: LinesMove): MoveCode {
  return from << 8 | to;
}

export function decodeMove(move: MoveCode): LinesMove {
  return { from: move >> 8, to: move & 0xff };
}

const VARIANT_NAMES = Object.keys(LINES_VARIANTS);

export function loadState(kernel: Kernel, slot: Slot, state: LinesState): void {
  const { colours, previewsCells } = LINES_VARIANTS[state.variant];
  kernel.reset(slot, VARIANT_NAMES.indexOf(state.variant), colours, previewsCells);
  state.cells.forEach((colour, cell) => {
    if (colour !== NO_BALL) kernel.put(slot, cell, colour);
  });
  state.nextColours.forEach((colour, ball) => {
    kernel.setNext(slot, ball, colour, state.nextCells[ball] ?? NO_CELL);
  });
}

/** Up to `width` promising moves, best first, by the network or else by the heuristic. */
export function shortlist(
  kernel: Kernel,
  slot: Slot,
  width: number,
  learned: boolean,
): Candidate[] {
  kernel.weighMoves(slot, width, learned);
  const length = kernel.shortlistLength();
  const costs = floatsAt(kernel, "COSTS", length);
  const moves = [...integersAt(kernel, "MOVES", length)];
  return moves.map((move, place) => ({ move, cost: costs[place] })).sort((a, b) => a.cost - b.cost);
}
