/** The generations that made the shipped weights. The first few only need to be quick. */
import type { PlayStyle } from "./self-play.ts";

export interface Generation extends PlayStyle {
  readonly batches: number;
  /** The fit uses the games of this generation and all since. */
  readonly oldest: number;
  readonly borrows?: boolean;
}

export const RECIPE: readonly Generation[] = [
  { batches: 2, depth: 1, exactEmpties: 8, hindsight: 1, oldest: 0 },
  { batches: 3, depth: 1, exactEmpties: 8, hindsight: 0.9, oldest: 1 },
  { batches: 4, depth: 2, exactEmpties: 9, hindsight: 0.9, oldest: 2 },
  { batches: 6, depth: 2, exactEmpties: 10, hindsight: 0.85, oldest: 3 },
  { batches: 12, depth: 2, exactEmpties: 10, hindsight: 0.85, oldest: 3 },
  { batches: 24, depth: 2, exactEmpties: 10, hindsight: 0.85, oldest: 4 },
  { batches: 12, depth: 3, exactEmpties: 11, hindsight: 0.85, oldest: 4 },
  { batches: 12, depth: 4, exactEmpties: 12, hindsight: 0.9, oldest: 5 },
  { batches: 16, depth: 4, exactEmpties: 12, hindsight: 0.9, oldest: 5 },
  { batches: 24, depth: 4, exactEmpties: 12, hindsight: 0.85, oldest: 5 },
  { batches: 24, depth: 4, exactEmpties: 12, hindsight: 0.85, oldest: 6 },
  { batches: 24, depth: 4, exactEmpties: 12, hindsight: 0.85, oldest: 7, borrows: true },
];
