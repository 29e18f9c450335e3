/** Runs one game between bots: it asks the players, and a `Contest` does the rest. */
import { Contest } from "../../../games/contest.ts";
import type { ContestEvent, Terms } from "../../../games/contest/terms.ts";
import { type Seat, SEATS } from "../../../games/game.ts";
import type { Note } from "../../../games/tree/note.ts";
import { NEVER_STOPPED, type Thought } from "../../bot.ts";
import { type Player, situationOf } from "../../player.ts";
import { Forfeit, forfeitEvent, outOfTime } from "../../protocols/forfeit.ts";
import { type GameOutcome, outcomeOf } from "../outcome.ts";
import type { Fixture } from "../schedule.ts";
import { OUT_OF_TIME } from "../../../games/contest/forfeit.ts";

const LATE = ["timeout", OUT_OF_TIME];

/** What all the games of a run share. */
export interface Conditions
  extends Pick<Terms, "game" | "setup" | "clock" | "maxMoves" | "inRounds" | "keeps"> {
  /** By bot. */
  readonly contestants: Terms["contestants"];
  /** By bot: whether what it says of its moves is kept. */
  readonly noted?: readonly boolean[];
}

/**
 * `players` are by bot. They are asked one at a time, so that neither takes the other's core, and
 * waited for only where they need it: an `await` costs more than a fast bot's move.
 */
export async function referee(
  conditions: Conditions,
  fixture: Fixture,
  players: readonly Player[],
): Promise<{ contest: Contest; outcome: GameOutcome }> {
  const { setup, clock, inRounds, noted } = conditions;
  const { index, bots, botSeed: seed, round } = fixture;
  const contest = new Contest(termsOf(conditions, fixture));
  const turns = bots.map(() => 0);
  const spentMs = bots.map(() => 0);
  const slowestMs = bots.map(() => 0);

  // The events of a round wait until both seats have been asked.
  const waiting: ContestEvent[] = [];
  const feed = (event: ContestEvent): void =>
    void (inRounds ? waiting.push(event) : contest.apply(event));

  for (const seat of SEATS.slice(0, bots.length)) {
    try {
      const beginning = players[bots[seat]].begin({ setup, seat, seed, round, clock });
      if (beginning) await beginning;
    } catch (error) {
      feed(forfeitEvent(seat, error));
      if (!inRounds) break;
    }
  }
  if (inRounds) contest.applyTogether(waiting.splice(0));

  for (let step = 0, due: Seat | undefined; (due = contest.dueSeat) !== undefined; step++) {
    const seat = inRounds ? SEATS[step % 2] : due;
    const situation = situationOf(contest, seat);
    const readying = players[bots[seat]].ready?.();
    if (readying) await readying;
    const started = performance.now();
    try {
      const answer = players[bots[seat]].choose(situation, NEVER_STOPPED);
      const thought = answer instanceof Promise ? await answer : answer;
      const ms = performance.now() - started;
      if (clock) feed(timeEvent(contest, seat, ms));
      const note = noted?.[bots[seat]] ? noteOf(thought) : undefined;
      feed({ kind: "move", seat, action: thought.action, note });
      turns[seat]++;
      spentMs[seat] += ms;
      slowestMs[seat] = Math.max(slowestMs[seat], ms);
    } catch (error) {
      // A move that never came in time is the slowest of all.
      if (error instanceof Forfeit && LATE.includes(error.reason)) {
        slowestMs[seat] = Math.max(slowestMs[seat], performance.now() - started);
      }
      feed(forfeitEvent(seat, error));
    }
    if (inRounds && seat === 1) contest.applyTogether(waiting.splice(0));
  }

  const [microseconds, slowest] = [spentMs, slowestMs].map((bySeat) =>
    bySeat.map((ms) => Math.round(ms * 1000))
  );
  const outcome = outcomeOf(contest, { index, turns, microseconds, slowest });
  for (const bot of bots) {
    const ending = players[bot].end(outcome.scores);
    if (ending) await ending;
  }
  return { contest, outcome };
}

function termsOf(conditions: Conditions, { seed, bots, opening }: Fixture): Terms {
  const { game, setup, clock, maxMoves, inRounds, keeps } = conditions;
  const contestants = bots.map((bot) => conditions.contestants[bot]);
  const moves = opening.match(/\S+/g) ?? [];
  return { game, setup, seed, contestants, clock, opening: moves, maxMoves, inRounds, keeps };
}

/** An answer that comes too late fails in the same words as one that never comes. */
function timeEvent({ msLeft }: Contest, seat: Seat, ms: number): ContestEvent {
  if (ms >= msLeft![seat]) throw outOfTime(msLeft![seat]);
  return { kind: "time", ms, seat };
}

function noteOf({ score, info }: Thought): Note | undefined {
  return score !== undefined || info ? { score, info } : undefined;
}
