import * as v from "valibot";
import type { Contest } from "../../games/contest.ts";
import { FORFEIT_FIELDS } from "../../games/contest/forfeit.ts";
import { amount, whole } from "../../games/stored.ts";
import { SEATS, winnerOf } from "../../games/game.ts";
import { FORFEIT_REASONS } from "../protocols/forfeit.ts";

const FORFEIT = v.object({ ...FORFEIT_FIELDS, reason: v.picklist(FORFEIT_REASONS) });

export const OUTCOME = v.object({
  /** The game's place in the schedule. */
  index: whole(),
  /** By seat, as the game scores them. A forfeit is 1 to 0, and a capped duel 0 to 0. */
  scores: v.array(amount()),
  /** By seat: how many moves the bot chose, and how long it took over them. */
  turns: v.array(whole()),
  microseconds: v.array(whole()),
  /** By seat: the microseconds of its slowest move. Logs of 1.1.0 lack it. */
  slowest: v.optional(v.array(whole())),
  capped: v.optional(v.boolean()),
  forfeit: v.optional(FORFEIT),
  /** In a versus game, where both seats can forfeit in one round. */
  secondForfeit: v.optional(FORFEIT),
  /** In a versus game, by seat: its tally's `attack`. */
  attacks: v.optional(v.array(whole())),
  tally: v.optional(v.object({
    score: whole(),
    moves: whole(),
    cleared: whole(),
    attack: v.optional(whole()),
    lost: v.boolean(),
  })),
});

/** How one game went. */
export type GameOutcome = v.InferOutput<typeof OUTCOME>;

/** The contest must be over. */
export function outcomeOf(
  contest: Contest,
  { index, turns, microseconds, slowest }: Pick<
    GameOutcome,
    "index" | "turns" | "microseconds" | "slowest"
  >,
): GameOutcome {
  const { game: { solo }, boards, terms: { inRounds } } = contest;
  const { scores, winner } = contest.result!;
  const tallies = solo && boards.map(({ state }) => solo.tally(state));
  const [forfeit, secondForfeit] = contest.forfeits as readonly GameOutcome["forfeit"][];
  return {
    index,
    scores: inRounds ? SEATS.map((seat) => Number(seat === winner)) : [...scores],
    turns,
    microseconds,
    slowest,
    tally: inRounds ? undefined : tallies?.[0],
    attacks: inRounds ? tallies?.map(({ attack = 0 }) => attack) : undefined,
    capped: contest.isCapped || undefined,
    forfeit,
    secondForfeit,
  };
}

export function forfeitsOf(
  { forfeit, secondForfeit }: GameOutcome,
): NonNullable<GameOutcome["forfeit"]>[] {
  return [forfeit, secondForfeit].filter((each) => each !== undefined);
}

/** 2 for a win, and 1 for a draw. */
export function halfPointsOf({ scores }: GameOutcome, seat: number): number {
  const winner = winnerOf(scores);
  return winner === null ? 1 : 2 * Number(winner === seat);
}

/** An outcome as it is counted. Its moves are reduced to a hash, so a long run stays small. */
export interface GameResult extends GameOutcome {
  readonly fingerprint: number;
}
