/** Every move of a game beside the best one. */
import type { Seat } from "../../games/game.ts";
import { choiceOf } from "../../games/position.ts";
import { MoveTree } from "../../games/tree.ts";
import type { GameRecord } from "../../games/record.ts";
import { checkSetup } from "../../games/setup.ts";
import { openAnalyst } from "./open-analyst.ts";
import { isStopped, type ScoredMove } from "../bot.ts";
import type { FindPlayable, Playable } from "../roster.ts";
import { PHASES } from "./coach.ts";
import type { ReviewedMove } from "./reviewed-move.ts";
import { type Court, type HeardMove, Hearing, searchAhead } from "./hearing.ts";
import { checkReviewable, coachOf, hintFor, judgeOf } from "./judge.ts";
import {
  canBeScouted,
  newTaken,
  type Scouted,
  type ScoutJobs,
  Scouts,
  type Taken,
  takeOn,
} from "./scouts.ts";
import { isOutside, type PlayerSpec } from "../players/player-spec.ts";
import { ponder, type PonderRequest } from "../workers/ponder.ts";
import type { StartWorker } from "../workers/workers.ts";

export interface ReviewRequest {
  readonly record: GameRecord;
  /** The roster's reviewer if left out. */
  readonly bot?: PlayerSpec;
  /** The ply to start from, for a review that was interrupted. */
  readonly from?: number;
  /** Whose moves to review, if not everyone's. */
  readonly seats?: readonly Seat[];
  /** Whether the moves are tries at an exercise, where any shortfall turns one down. */
  readonly isTry?: boolean;
  /** How long a built-in judge thinks about each move, in place of its usual budget. */
  readonly thinkMs?: number;
  /** What earlier requests with `thinkMs` found. */
  readonly known?: Court["known"];
  /** How many workers may search at once, the one asked included. The review is the same. */
  readonly workers?: number;
  readonly stop: Int32Array;
}

export interface ReviewJobs extends ScoutJobs<ReviewRequest> {
  /** Reports each move as it is ready. Once stopped, it returns those that are. */
  review(request: ReviewRequest, report: (move: ReviewedMove) => void): Promise<ReviewedMove[]>;
  /** A move that the review will not mark. */
  hint(request: PonderRequest): Promise<ScoredMove>;
  /** Reports ever better scores for one position, until it is stopped or has no more to learn. */
  ponder(request: PonderRequest, report: (moves: ScoredMove[]) => void): Promise<void>;
}

/** About what it takes to start a worker. */
const HEAD_START_MS = 200;

export function reviewJobs(
  find: FindPlayable,
  startWorker?: StartWorker,
  headStartMs = HEAD_START_MS,
): ReviewJobs {
  return {
    async review(request, report) {
      const { record, workers = 1 } = request;
      const [court, judge] = await openCourt(await find(record.game), request, startWorker);
      let scouts: Scouts<ReviewRequest> | undefined;
      if (startWorker && workers > 1 && canBeScouted(judge)) {
        const taken = newTaken(record.moves.length);
        const own = scout(court, request, taken);
        scouts = new Scouts({ request, taken, own, count: workers - 1, startWorker, headStartMs });
      }
      try {
        return await review(court, request, report, scouts);
      } finally {
        scouts?.dismiss();
        await court.analyst.dismiss();
      }
    },
    async scout({ request, taken }, report) {
      const [court] = await openCourt(await find(request.record.game), request);
      for await (const found of scout(court, request, taken)) report(found);
    },
    hint: async ({ game, state, stop }) => hintFor(await find(game), state, stop),
    ponder: async (request, report) => ponder(await find(request.game), request, report),
  };
}

function startOf({ game }: Playable, record: GameRecord): MoveTree {
  return new MoveTree(game, checkSetup(game, record), record.seed);
}

async function openCourt(
  playable: Playable,
  { record, bot, thinkMs, known, stop }: ReviewRequest,
  startWorker?: StartWorker,
): Promise<[Court, judge: PlayerSpec]> {
  checkReviewable(playable);
  const coach = await coachOf(playable);
  const { state, setup } = startOf(playable, record);
  const usual = bot ?? judgeOf(playable, coach, state);
  const judge = thinkMs === undefined || isOutside(usual)
    ? usual
    : { ...usual, limits: { time: thinkMs, book: false, threads: usual.limits.threads } };
  const court = {
    playable,
    coach: bot && !isOutside(bot) && coach.judgedBy?.(bot.name) || coach,
    analyst: await openAnalyst(playable, judge, setup, startWorker),
    givesHints: !bot && thinkMs === undefined,
    solves: !bot && coach.solvesHalfProofs === true,
    givesEvidence: thinkMs !== undefined,
    known,
    moves: record.moves,
    stop,
  };
  return [court, judge];
}

function* stepsOf(
  playable: Playable,
  { record, from = 0, seats }: ReviewRequest,
): Generator<[ply: number, HeardMove, isWanted: boolean]> {
  const { game } = playable;
  const tree = startOf(playable, record);
  for (const [ply, text] of record.moves.entries()) {
    const { state } = tree;
    tree.playText(text);
    const { seat } = game.turn(state) as { seat: Seat };
    const played = choiceOf(game, state, game.parseAction(state, text));
    const move = played === undefined ? text : game.formatAction(state, played);
    const step = { state, seat, move, played, isPreset: ply < (record.preset ?? 0) };
    yield [ply, step, ply >= from && seats?.includes(seat) !== false];
  }
}

async function* scout(court: Court, request: ReviewRequest, taken: Taken): AsyncGenerator<Scouted> {
  for (const [ply, step, isWanted] of stepsOf(court.playable, request)) {
    if (isStopped(court.stop)) return;
    if (isWanted && takeOn(taken, ply)) yield { ply, ...await searchAhead(court, ply, step) };
  }
}

async function review(
  court: Court,
  request: ReviewRequest,
  report: (move: ReviewedMove) => void,
  scouts?: Scouts<ReviewRequest>,
): Promise<ReviewedMove[]> {
  const { playable, coach, moves, stop } = court;
  const hearing = new Hearing(court);
  const reviewed: ReviewedMove[] = [];
  for (const [ply, step, isWanted] of stepsOf(playable, request)) {
    hearing.add(step);
    if (!isWanted) continue;
    const ready = await scouts?.searchesAt(ply);
    const judgement = await hearing.judgementAt(ply, request.isTry ?? false, ready);
    if (isStopped(stop)) break;
    const { state, seat, move } = step;
    const phase = coach.phase?.(state) ?? PHASES[Math.floor(PHASES.length * ply / moves.length)];
    reviewed.push({ ply, seat, move, ...judgement, phase });
    report(reviewed.at(-1)!);
  }
  return reviewed;
}
