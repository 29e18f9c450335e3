/** Every move of a game beside the best one. */
import { InputError } from "../games/errors.ts";
import type { Seat } from "../games/game.ts";
import { Match } from "../games/match.ts";
import { Random } from "../games/random.ts";
import type { GameRecord } from "../games/record.ts";
import { checkSetup } from "../games/setup.ts";
import { isStopped, type Playable, type Roster } from "./bot.ts";
import { type BotSpec, parseAnalystSpec, readyEngine } from "./bot-spec.ts";

export interface ReviewedMove {
  /** How many moves come before it. */
  readonly ply: number;
  readonly seat: Seat;
  readonly move: string;
  /** The move itself, where none is better. */
  readonly best: string;
  /** What the move cost its player, in the roster's unit. */
  readonly loss: number;
  /** For seat 0, before the move, with best play. */
  readonly score: number;
  /** Whether both the score and the loss are proven. */
  readonly exact: boolean;
}

export interface ReviewRequest {
  readonly record: GameRecord;
  /** The roster's reviewer if left out. */
  readonly bot?: BotSpec;
  readonly stop: Int32Array;
}

export interface ReviewJobs {
  /** Reports each move as it is ready. Once stopped, it returns those that are. */
  review(request: ReviewRequest, report: (move: ReviewedMove) => void): Promise<ReviewedMove[]>;
}

const MAX_TURNING_POINTS = 5;
/** The least `swing` that is worth pointing at. */
const MIN_SWING = 0.15;

export function reviewJobs(find: (game: string) => Playable): ReviewJobs {
  return { review: (request, report) => review(find(request.record.game), request, report) };
}

async function review(
  playable: Playable,
  { record, bot, stop }: ReviewRequest,
  report: (move: ReviewedMove) => void,
): Promise<ReviewedMove[]> {
  const { game, roster } = playable;
  if (roster.reviewer === undefined) throw new InputError(`${game.title} games have no review`);
  const { name, limits } = bot ?? parseAnalystSpec(roster.reviewer, playable);
  const engine = await readyEngine(roster, limits.threads);
  const match = new Match(game, checkSetup(game, record), record.seed);
  const reviewed: ReviewedMove[] = [];
  for (const [ply, move] of record.moves.entries()) {
    const { state } = match;
    match.playText(move);
    const scored = await engine.analyze(state, name, limits, { random: new Random(0, ply), stop });
    if (isStopped(stop)) break;
    const { seat } = game.turn(state) as { seat: Seat };
    const [top] = scored;
    const played = scored.find(({ action }) => game.formatAction(state, action) === move)!;
    const loss = top.score - played.score;
    const best = loss > 0 ? game.formatAction(state, top.action) : move;
    const score = forSeat(seat, top.score);
    reviewed.push({ ply, seat, move, best, loss, score, exact: top.exact && played.exact });
    report(reviewed[ply]);
  }
  return reviewed;
}

/** Turns a score for seat 0 into one for `seat`, or back. */
function forSeat(seat: Seat, score: number): number {
  return seat === 0 ? score : 0 - score;
}

/** The score for seat 0 that the move left. */
export function scoreAfter({ seat, score, loss }: ReviewedMove): number {
  return score - forSeat(seat, loss);
}

/** The few moves that changed the game most, in the order played. */
export function turningPoints<Move extends ReviewedMove>(
  moves: readonly Move[],
  { decisiveScore }: Pick<Roster, "decisiveScore">,
): Move[] {
  const isDuel = moves.some(({ seat }) => seat === 1);
  const weigh = (move: ReviewedMove): number =>
    isDuel ? swing(move, decisiveScore) : move.loss / decisiveScore;
  return moves.filter((move) => weigh(move) >= MIN_SWING)
    .sort((first, second) => weigh(second) - weigh(first))
    .slice(0, MAX_TURNING_POINTS)
    .sort((first, second) => first.ply - second.ply);
}

/** A loss counts for less in a game that is decided, and for most where it changes the result. */
function swing({ seat, score, loss, exact }: ReviewedMove, decisiveScore: number): number {
  const before = forSeat(seat, score);
  const after = before - loss;
  const changesResult = exact && Math.sign(before) !== Math.sign(after);
  return Math.tanh(before / decisiveScore) - Math.tanh(after / decisiveScore) +
    Number(changesResult);
}
