/** A position in the attacker's search. It starts with its board, so it serves as one. */
import { column, topOf } from "./board.ts";
import { SPAWN_COLUMN } from "./reach.ts";
import { at } from "./table.ts";

export type Node = usize;

/** The words after the board. Those before `earned` tell one position from another. */
export enum Field {
  spare = 12,
  streak,
  backToBack,
  /** Garbage that waits to enter. */
  pending,
  /** Garbage that has entered on the way here. Its holes are unknown, so the board leaves it out. */
  buried,
  /** Garbage that has reached the rival on the way here. */
  sent,
  /** The worth of the attacks on the way here. */
  earned,
  value,
  parent,
  placement,
}

/** Rounded up to whole vectors. */
export const NODE_WORDS = 24;

/** How high the stack stands where pieces appear. @inline */
export function spawnPeak(node: Node): i32 {
  let stack = 0;
  for (let x = SPAWN_COLUMN - 1; x <= SPAWN_COLUMN + 2; x++) stack |= column(node, x);
  return topOf(stack) + at(node, Field.buried);
}
