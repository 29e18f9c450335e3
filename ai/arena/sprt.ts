/** The sequential probability ratio test, with the exact log-likelihood ratio. */
import {
  expectedScore,
  gamesPerOutcome,
  NORMALIZED_ELO_SCALE,
  outcomeScores,
  scoreMoments,
} from "./elo.ts";
import { sum } from "./statistics.ts";

export const SPRT_MODELS = ["logistic", "normalized"] as const;

export interface SprtTest {
  readonly elo0: number;
  readonly elo1: number;
  readonly model: typeof SPRT_MODELS[number];
}

export interface SprtFigures extends SprtTest {
  readonly llr: number;
  /** The test ends when `llr` reaches this, or its negative. */
  readonly bound: number;
  readonly verdict: "H0" | "H1" | "undecided";
}

/** Counted for the first bot, which wins a deal by outscoring the second on it. */
export interface DealSprtFigures extends SprtFigures {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
/** Stands for a count of zero, so that every outcome stays possible. */
const TRACE = 0.001;
const BISECTIONS = 60;
const NORMALIZING_ROUNDS = 10;

export function sprtFigures(counts: readonly number[], test: SprtTest): SprtFigures {
  const llr = sum(counts) === 0 ? 0 : logLikelihoodRatio(counts, test);
  const verdict = llr >= BOUND ? "H1" : llr <= -BOUND ? "H0" : "undecided";
  return { llr, verdict, bound: BOUND, ...test };
}

/**
 * The test for one-player games. It counts deals won and ignores the margins: scores have so long a
 * tail that a test of their mean would hang on the few games that are rarest.
 */
export class DealSprt {
  /** Losses, draws and wins. */
  readonly #deals = [0, 0, 0];

  constructor(readonly test: SprtTest) {}

  add(firstScore: number, secondScore: number): void {
    this.#deals[1 + Math.sign(firstScore - secondScore)]++;
  }

  figures(): DealSprtFigures {
    const [losses, draws, wins] = this.#deals;
    return { ...sprtFigures(this.#deals, this.test), wins, draws, losses };
  }
}

function logLikelihoodRatio(counts: readonly number[], { elo0, elo1, model }: SprtTest): number {
  const padded = counts.map((count) => count || TRACE);
  const shares = padded.map((count) => count / sum(padded));
  const likeliest = model === "logistic" ? likeliestLogistic : likeliestNormalized;
  const under0 = likeliest(shares, elo0);
  const under1 = likeliest(shares, elo1);
  return sum(padded.map((count, outcome) => count * Math.log(under1[outcome] / under0[outcome])));
}

function likeliestLogistic(shares: readonly number[], elo: number): number[] {
  return likeliestWithZeroMean(
    shares,
    outcomeScores(shares).map((score) => score - expectedScore(elo)),
  );
}

/** The constraint depends on the answer's own mean and deviation, so it is iterated. */
function likeliestNormalized(shares: readonly number[], elo: number): number[] {
  const lead = elo * Math.sqrt(gamesPerOutcome(shares)) / NORMALIZED_ELO_SCALE;
  let fitted = shares.map(() => 1 / shares.length);
  for (let round = 0; round < NORMALIZING_ROUNDS; round++) {
    const { mean, variance } = scoreMoments(fitted);
    const offsets = outcomeScores(shares).map((score) =>
      score - 0.5 - lead * Math.sqrt(variance) / 2 * (1 + (score - mean) ** 2 / variance)
    );
    fitted = likeliestWithZeroMean(shares, offsets);
  }
  return fitted;
}

/** Of the distributions under which `offsets` average zero, the one that best explains `shares`. */
function likeliestWithZeroMean(shares: readonly number[], offsets: readonly number[]): number[] {
  const tilted = (theta: number, outcome: number): number =>
    shares[outcome] / (1 + theta * offsets[outcome]);
  let low = -1 / Math.max(...offsets);
  let high = -1 / Math.min(...offsets);
  for (let step = 0; step < BISECTIONS; step++) {
    const theta = (low + high) / 2;
    let mean = 0;
    for (let at = 0; at < shares.length; at++) mean += tilted(theta, at) * offsets[at];
    if (mean > 0) low = theta;
    else high = theta;
  }
  return shares.map((_, outcome) => tilted((low + high) / 2, outcome));
}
