/** Every move of a game beside the best one. */
import { InputError } from "../games/errors.ts";
import { isSolo, type Seat } from "../games/game.ts";
import { choiceOf, Match } from "../games/match.ts";
import { Random } from "../games/random.ts";
import type { GameRecord } from "../games/record.ts";
import { checkSetup } from "../games/setup.ts";
import { openAnalyst, parseAnalyst } from "./analyst.ts";
import { isStopped, type Playable, type ScoredMove } from "./bot.ts";
import { type Coach, type Phase, PHASES, type Reason } from "./coach.ts";
import type { Grade } from "./grades.ts";
import type { PlayerSpec } from "./player-spec.ts";
import { ponder, type PonderRequest } from "./ponder.ts";
import { verdictOn } from "./verdict.ts";
import type { StartWorker } from "./workers.ts";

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
  /** From 0 to 100. Null where the player had no choice: the move was forced, or preset. */
  readonly accuracy: number | null;
  readonly grade: Grade | null;
  /** Only a graded move has one. */
  readonly reason: Reason | null;
  /** The play expected after the best move, and after the one played. Each starts with its move. */
  readonly bestLine: readonly string[];
  readonly playedLine: readonly string[];
}

export interface ScoredReview extends ReviewedMove {
  readonly loss: number;
  readonly score: number;
}

export interface ReviewRequest {
  readonly record: GameRecord;
  /** The roster's reviewer if left out. */
  readonly bot?: PlayerSpec;
  /** The ply to start from, for a review that was interrupted. */
  readonly from?: number;
  /** Whose moves to review, if not everyone's. */
  readonly seats?: readonly Seat[];
  readonly stop: Int32Array;
}

export interface ReviewJobs {
  /** Reports each move as it is ready. Once stopped, it returns those that are. */
  review(request: ReviewRequest, report: (move: ReviewedMove) => void): Promise<ReviewedMove[]>;
  /** Reports ever better scores for one position, until it is stopped or has no more to learn. */
  ponder(request: PonderRequest, report: (moves: ScoredMove[]) => void): Promise<void>;
}

const NO_COACH: Coach = { reason: () => undefined };

export function reviewJobs(
  find: (game: string) => Playable,
  startWorker?: StartWorker,
): ReviewJobs {
  return {
    review: (request, report) => review(find(request.record.game), request, report, startWorker),
    ponder: (request, report) => ponder(find(request.game), request, report),
  };
}

async function review(
  playable: Playable,
  { record, bot, from = 0, seats, stop }: ReviewRequest,
  report: (move: ReviewedMove) => void,
  startWorker?: StartWorker,
): Promise<ReviewedMove[]> {
  const { game, roster } = playable;
  if (roster.reviewer === undefined) throw new InputError(`${game.title} games have no review`);
  const coach = await roster.coach?.() ?? NO_COACH;
  const match = new Match(game, checkSetup(game, record), record.seed);
  const spec = bot ?? parseAnalyst(coach.reviewer?.(match.state) ?? roster.reviewer, playable);
  const analyst = await openAnalyst(playable, spec, match.setup, startWorker);
  const reviewed: ReviewedMove[] = [];
  try {
    for (const [ply, text] of record.moves.entries()) {
      const { state } = match;
      match.playText(text);
      const { seat } = game.turn(state) as { seat: Seat };
      if (ply < from || seats?.includes(seat) === false) continue;
      const played = choiceOf(game, state, game.parseAction(state, text));
      const move = played === undefined ? text : game.formatAction(state, played);
      const focus = { best: 1, played, proves: bot === undefined };
      const situation = { state, moves: isSolo(game) ? [] : record.moves.slice(0, ply) };
      const thoughts = played === undefined ? [] : await analyst.analyze(situation, {
        random: new Random(0, ply),
        stop,
        focus,
      });
      if (isStopped(stop)) break;
      const isPreset = ply < (record.preset ?? 0);
      const verdict = verdictOn({ playable, coach, state, seat, move, isPreset }, thoughts);
      const phase = coach.phase?.(state) ??
        PHASES[Math.floor(PHASES.length * ply / record.moves.length)];
      reviewed.push({ ply, seat, move, ...verdict, phase });
      report(reviewed.at(-1)!);
    }
  } finally {
    await analyst.dismiss();
  }
  return reviewed;
}
