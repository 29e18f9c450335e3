/** What a review says of one move. */
import type { Seat } from "../../games/game.ts";
import type { Phase, Reason } from "./coach.ts";

export type Grade = "inaccuracy" | "mistake" | "blunder";

/** A few moves with their scores, best first. Each line starts with its move. */
export type MoveEvidence = { line: string[]; score: number; exact: boolean }[];

export interface ReviewedMove {
  /** How many moves come before it. */
  readonly ply: number;
  readonly seat: Seat;
  readonly move: string;
  /** The move itself, where none is better. */
  readonly best: string;
  /** What the move cost its player, in the roster's unit. Null if the reviewer gives no scores. */
  readonly loss: number | null;
  /** For seat 0, before the move, with best play. Null if the reviewer gives no scores. */
  readonly score: number | null;
  /** Whether the score, the loss and the best move are all proven. */
  readonly exact: boolean;
  readonly phase: Phase;
  /** From 0 to 100. Null where the move was forced or preset, or every move lost. */
  readonly accuracy: number | null;
  readonly grade: Grade | null;
  /** Only a graded move has one. */
  readonly reason: Reason | null;
  /** The play expected after the best move, and after the one played. Each starts with its move. */
  readonly bestLine: readonly string[];
  readonly playedLine: readonly string[];
  /** Only after a longer look, which is worth keeping. */
  readonly evidence?: MoveEvidence;
}

export interface ScoredReview extends ReviewedMove {
  readonly loss: number;
  readonly score: number;
}
