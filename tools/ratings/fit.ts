/** From the matches between neighbouring rungs to a scale. */
import { expectedScore } from "../../ai/arena/elo.ts";
import { fitRatings } from "../../ai/arena/ratings.ts";
import { LEVELS } from "../../ai/bot.ts";
import type { Ladder, Scale } from "../../ai/scale.ts";
import { InputError } from "../../games/errors.ts";

/** What a rung earned against the one below it. */
export interface Step {
  readonly points: number;
  readonly games: number;
}

const LOWEST = 200;
const EASY = 400;
/** No rating is known more closely than this. */
const GRAIN = 10;
/** Rungs are chosen to be about 200 apart. That counts as a few games, to steady the dearest. */
const PRIOR = { games: 8, score: expectedScore(200) };

export function fitScale<Style>({ levels, rungs }: Ladder<Style>, steps: readonly Step[]): Scale {
  const encounters = steps.map(({ points, games }, below) => ({
    a: below + 1,
    b: below,
    points: points + PRIOR.games * PRIOR.score,
    games: games + PRIOR.games,
  }));
  const fitted = fitRatings(rungs.length, encounters);
  const easy = fitted[rungs.indexOf(levels.easy)];
  const ratings = fitted.map((rating) => EASY + GRAIN * Math.round((rating - easy) / GRAIN));
  const flat = ratings.findIndex((rating, rung) => rating <= ratings[rung - 1]);
  if (flat >= 0) {
    throw new InputError(`rung ${flat} did not beat the one below: play more games, or drop it`);
  }
  if (ratings[0] > LOWEST) {
    throw new InputError(`the first rung is rated ${ratings[0]}: weaken it to ${LOWEST} or less`);
  }
  const named = LEVELS.map((level) => [level, ratings[rungs.indexOf(levels[level])]]);
  return { min: LOWEST, max: ratings.at(-1)!, levels: Object.fromEntries(named), rungs: ratings };
}
