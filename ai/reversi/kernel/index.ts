/** The kernel's interface. Boards cross it as 32-bit halves, which cost no allocation. */
import { legalMoves } from "./board.ts";
import { mobilitySlot, setPatterns } from "./evaluation.ts";
import { PATTERN_BYTES } from "./layout.ts";
import { search } from "./search.ts";
import { countOf } from "./squares.ts";
import { keyOf, moveOf, recall } from "./table.ts";
import { frameAt, resume } from "./thread.ts";

export { fillSquareTables } from "./squares.ts";
export { useTable } from "./table.ts";
export { nodeCount, resetThread, wasStopped } from "./thread.ts";

let mover: u64 = 0;
let opponent: u64 = 0;
let empties = 0;

export function setPosition(moverLow: u32, moverHigh: u32, otherLow: u32, otherHigh: u32): void {
  mover = u64(moverHigh) << 32 | moverLow;
  opponent = u64(otherHigh) << 32 | otherLow;
  empties = 64 - countOf(mover | opponent);
}

export function searchPosition(depth: i32, alpha: i32, beta: i32): i32 {
  resume();
  setPatterns(mover, opponent, empties);
  return search(mover, opponent, empties, depth, alpha, beta);
}

export function rememberedMove(): i32 {
  return moveOf(recall(keyOf(mover, opponent), empties));
}

/** The address of what the evaluation looks up: each pattern's index, then two mobility slots. */
export function describePosition(): i32 {
  const frame = frameAt(empties);
  setPatterns(mover, opponent, empties);
  store<i16>(frame, mobilitySlot(legalMoves(mover, opponent), 0, empties), PATTERN_BYTES);
  store<i16>(frame, mobilitySlot(legalMoves(opponent, mover), 1, empties), PATTERN_BYTES + 2);
  return frame;
}
