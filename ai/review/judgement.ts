/** One move, judged by what an analyst made of its position. */
import type { Game, Seat } from "../../games/game.ts";
import { hasScore } from "./analyst.ts";
import type { Thought } from "../bot.ts";
import type { Playable } from "../roster.ts";
import type { Choice, Coach } from "./coach.ts";
import { accuracyOf, forSeat, gradeOf, swing, wasHopeless } from "./grades.ts";
import type { ReviewedMove } from "./reviewed-move.ts";

export interface JudgedMove {
  readonly playable: Playable;
  readonly coach: Coach;
  readonly state: unknown;
  readonly seat: Seat;
  readonly move: string;
  /** Nobody chose a preset move, so no other is set beside it. */
  readonly isPreset: boolean;
}

export type Judgement = Omit<ReviewedMove, "ply" | "seat" | "move" | "phase">;

const UNSCORED = {
  loss: null,
  score: null,
  exact: false,
  accuracy: null,
  grade: null,
  reason: null,
};

/** `thoughts` come best first. */
export function judgementOn(judged: JudgedMove, thoughts: readonly Thought[]): Judgement {
  const { playable: { game, roster }, coach, state, seat, move, isPreset } = judged;
  const played = thoughts.find(({ action }) => game.formatAction(state, action) === move);
  const rivals = isPreset ? [played] : thoughts;
  const [top] = rivals;
  if (!hasScore(top) || !hasScore(played)) {
    const bestLine = top ? lineText(game, state, top) : [move];
    return { best: bestLine[0], ...UNSCORED, bestLine, playedLine: [move] };
  }
  const best = top.score > played.score ? top : played;
  // A move that is only estimated might yet be the best, unless the best cannot be bettered.
  const exact = played.exact && best.exact &&
    (best.score === coach.topScore || rivals.every((rival) => rival?.exact));
  const choice = { game, state, played, best };
  const severity = severityOf(choice, exact, judged);
  const grade = gradeOf(severity);
  const score = forSeat(seat, best.score);
  const hadChoice = !isPreset && game.actions(state).length > 1 &&
    !wasHopeless(roster, { seat, score, exact });
  return {
    best: game.formatAction(state, best.action),
    loss: Math.min(best.score - played.score, coach.greatestLoss ?? Infinity),
    score,
    exact,
    accuracy: hadChoice ? accuracyOf(severity) : null,
    grade,
    reason: (grade && coach.reason(choice)) ?? null,
    bestLine: lineText(game, state, best),
    playedLine: lineText(game, state, played),
  };
}

function severityOf(choice: Choice, exact: boolean, { playable, coach }: JudgedMove): number {
  const { game, played, best } = choice;
  const { decisiveScore } = playable.roster;
  if (played === best) return 0;
  if (coach.severity) return coach.severity(choice);
  return game.solo
    ? (best.score - played.score) / decisiveScore
    : swing(best.score, played.score, exact, decisiveScore);
}

/** A move's line as far as the first deal, beyond which nobody can see. */
export function lineText(
  game: Game,
  start: unknown,
  { action, line = [action] }: Thought,
): string[] {
  const moves: string[] = [];
  for (let state = start; moves.length < line.length && game.turn(state).kind === "seat";) {
    const step = line[moves.length];
    moves.push(game.formatAction(state, step));
    state = game.play(state, step);
  }
  return moves;
}
