/** How bad a move was. */
import type { Game, Seat } from "../../games/game.ts";
import { exp, tanh } from "../../games/math/portable-math.ts";
import type { Roster } from "../roster.ts";
import type { Grade, ReviewedMove, ScoredReview } from "./reviewed-move.ts";

/** The least severity of each. A severity of 1 is the whole way from a level game to a lost one. */
export const GRADES = {
  inaccuracy: { severity: 0.15, mark: "?!" },
  mistake: { severity: 0.3, mark: "?" },
  blunder: { severity: 0.5, mark: "??" },
} as const;
export const GRADE_NAMES = Object.keys(GRADES) as Grade[];

export type Mistake = ScoredReview & { readonly grade: Grade };

export type GradeCounts = Record<Grade, number>;

/** Each step from a proven win to a draw to a loss makes a move at least a mistake. */
export const RESULT_STEP = GRADES.mistake.severity;
/** An inaccuracy keeps about half of a move's accuracy, and a blunder an eighth. */
const ACCURACY_DECAY = 4;
/** Two estimates this close may differ only by chance: about a disc and a half in a level game. */
const EQUAL_ACCURACY = 78;
const MAX_TURNING_POINTS = 5;

/** A loss counts for less in a game that is decided, and for most where it changes the result. */
export function swing(before: number, after: number, exact: boolean, decisive: number): number {
  const steps = exact ? Math.sign(before) - Math.sign(after) : 0;
  return tanh(before / decisive) - tanh(after / decisive) + steps * RESULT_STEP;
}

export function gradeOf(severity: number): Grade | null {
  return GRADE_NAMES.findLast((grade) => severity >= GRADES[grade].severity) ?? null;
}

export function accuracyOf(severity: number): number {
  return Math.round(100 * exp(-ACCURACY_DECAY * severity));
}

export function isAsGoodAsBest(
  { loss, exact, accuracy }: Pick<ReviewedMove, "loss" | "exact" | "accuracy">,
): boolean {
  return loss === 0 || !exact && (accuracy ?? 0) >= EQUAL_ACCURACY;
}

/** False where the reviewer named a move and gave no score. */
export function isScored<Move extends ReviewedMove>(move: Move): move is Move & ScoredReview {
  return move.score !== null;
}

/** False for what a record holds besides the moves that can be judged, such as a hold. */
export function wasChoice(game: Game, reviewed: ReviewedMove): boolean {
  return !game.live || isScored(reviewed) || reviewed.move !== reviewed.best;
}

/** Whether every move was proven to lose, in a game where one loss is as bad as another. */
export function wasHopeless(
  { unit }: Pick<Roster, "unit">,
  { seat, score, exact }: Pick<ReviewedMove, "seat" | "score" | "exact">,
): boolean {
  return unit === "wins" && exact && forSeat(seat, score ?? 0) < 0;
}

/** A mistake, or a move with no score for which the reviewer would have chosen another. */
export function isQuestioned(reviewed: ReviewedMove): boolean {
  return isScored(reviewed) ? reviewed.grade !== null : reviewed.move !== reviewed.best;
}

/** Turns a score for seat 0 into one for `seat`, or back. */
export function forSeat(seat: Seat, score: number): number {
  return seat === 0 ? score : 0 - score;
}

/** The score for seat 0 that the move left. */
export function scoreAfter({ seat, score, loss }: ScoredReview): number {
  return score - forSeat(seat, loss);
}

/** The graded moves, in the order played. */
export function mistakesIn<Move extends ReviewedMove>(moves: readonly Move[]): (Move & Mistake)[] {
  return moves.filter((move): move is Move & Mistake => move.grade !== null);
}

/** The few graded moves that changed the game most, in the order played. */
export function turningPoints<Move extends ReviewedMove>(
  moves: readonly Move[],
  { decisiveScore }: Pick<Roster, "decisiveScore">,
): Move[] {
  const isDuel = moves.some(({ seat }) => seat === 1);
  const weigh = ({ seat, score, loss, exact }: ScoredReview): number =>
    isDuel
      ? swing(forSeat(seat, score), forSeat(seat, score) - loss, exact, decisiveScore)
      : loss / decisiveScore;
  return mistakesIn(moves).filter((move) => weigh(move) >= GRADES.inaccuracy.severity)
    .sort((first, second) => weigh(second) - weigh(first))
    .slice(0, MAX_TURNING_POINTS)
    .sort((first, second) => first.ply - second.ply);
}
