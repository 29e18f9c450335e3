/** The kernel's interface. Boards cross it as 32-bit halves, which cost no allocation. */
import { flipsOf, legalMoves } from "./board.ts";
import { mobilitySlot, playPatterns, setPatterns } from "./evaluation.ts";
import { NO_MOVE, PATTERN_BYTES } from "./layout.ts";
import { NO_GUESS, search, searchPass } from "./search.ts";
import { bit, countOf } from "./squares.ts";
import { keyOf, moveOf, recall } from "./table.ts";
import { frameAt, resume } from "./thread.ts";

export { fillSquareTables } from "./squares.ts";
export { useTable } from "./table.ts";
export { nodeCount, resetThread, wasStopped } from "./thread.ts";

let mover: u64 = 0;
let opponent: u64 = 0;
let empties = 0;

/** Returns the number of empty squares. */
export function setPosition(moverLow: u32, moverHigh: u32, otherLow: u32, otherHigh: u32): i32 {
  mover = u64(moverHigh) << 32 | moverLow;
  opponent = u64(otherHigh) << 32 | otherLow;
  empties = 64 - countOf(mover | opponent);
  setPatterns(mover, opponent, empties);
  return empties;
}

/** Scores a move of the position that was set. `NO_MOVE` passes. */
export function searchMove(square: i32, depth: i32, alpha: i32, beta: i32): i32 {
  resume();
  if (square === NO_MOVE) return searchPass(mover, opponent, empties, depth, alpha, beta);
  const flips = flipsOf(square, mover, opponent);
  playPatterns(square, flips, empties);
  const grown = mover ^ flips ^ bit(square);
  return -search(opponent ^ flips, grown, empties - 1, depth - 1, -beta, -alpha, NO_GUESS);
}

export function rememberedMove(): i32 {
  return moveOf(recall(keyOf(mover, opponent), empties));
}

/** The address of what the evaluation looks up: each pattern's index, then two mobility slots. */
export function describePosition(): i32 {
  const frame = frameAt(empties);
  store<i16>(frame, mobilitySlot(legalMoves(mover, opponent), 0, empties), PATTERN_BYTES);
  store<i16>(frame, mobilitySlot(legalMoves(opponent, mover), 1, empties), PATTERN_BYTES + 2);
  return frame;
}
