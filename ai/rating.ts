/** A person's rating on a game's scale, worked out from their results against rated bots. */
import { expectedScore } from "./arena/elo.ts";
import type { Scale } from "./scale.ts";

export interface RatedGame {
  readonly opponent: number;
  /** 1 for a win, a half for a draw. */
  readonly score: number;
}

export interface Rating {
  readonly value: number;
  /** The true rating is within this of the value, two times in three. */
  readonly deviation: number;
  readonly games: number;
}

/**
 * The belief is a weight for every rating in these steps. Unlike a bell curve's, it can cross a
 * scale of three thousand points in a few games.
 */
const STEP = 10;
/** A person may be weaker or stronger than every bot. */
const OVERHANG = 200;
/** Before any game, each rise of this many points is thought half as likely. */
const HALVING = 600;
/** The share of each weight that moves a step either way, a few times a game: people change. */
const DRIFT = { share: 0.25, rounds: 4 };
/** By then, the drift has left nothing of the games before. */
const REMEMBERED_GAMES = 500;

function drifted(weights: readonly number[]): number[] {
  return weights.map((weight, at) =>
    weight + DRIFT.share * ((weights[at - 1] ?? weight) + (weights[at + 1] ?? weight) - 2 * weight)
  );
}

function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** The rating before the first game, and after each one. The games come earliest first. */
export function ratingHistory(
  games: readonly RatedGame[],
  { min, max }: Pick<Scale, "min" | "max">,
): Rating[] {
  const lowest = min - OVERHANG;
  const ratings = Array.from(
    { length: (max + OVERHANG - lowest) / STEP + 1 },
    (_, at) => lowest + at * STEP,
  );
  let weights = normalised(ratings.map((rating) => 2 ** (-rating / HALVING)));
  const estimate = (games: number): Rating => {
    let below = 0;
    const value = ratings[weights.findIndex((weight) => (below += weight) >= 0.5)];
    const variance = weights.reduce(
      (sum, weight, at) => sum + weight * (ratings[at] - value) ** 2,
      0,
    );
    return { value, deviation: Math.round(Math.sqrt(variance)), games };
  };
  const forgotten = Math.max(0, games.length - REMEMBERED_GAMES);
  return [
    estimate(forgotten),
    ...games.slice(forgotten).map(({ opponent, score }, index) => {
      for (let round = 0; round < DRIFT.rounds; round++) weights = drifted(weights);
      weights = normalised(weights.map((weight, at) => {
        const chance = expectedScore(ratings[at] - opponent);
        return weight * chance ** score * (1 - chance) ** (1 - score);
      }));
      return estimate(forgotten + index + 1);
    }),
  ];
}
