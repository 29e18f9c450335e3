/**
 * Elo figures from counts of outcomes, worst first: five for pairs of games (no points to two), or
 * three for single games.
 */
import { normalCdf, sum, TAIL, Z_95 } from "./statistics.ts";

export const NORMALIZED_ELO_SCALE = 800 / Math.LN10;

/** A figure is null where it is unbounded. */
export interface EloFigures {
  readonly elo: number | null;
  readonly eloLow: number | null;
  readonly eloHigh: number | null;
  /** Normalized Elo: the lead in standard deviations, on Elo's scale. */
  readonly nElo: number | null;
  /** The likelihood of superiority, from 0 to 1. */
  readonly los: number;
}

const NO_FIGURES: EloFigures = { elo: null, eloLow: null, eloHigh: null, nElo: null, los: 0.5 };

/** The share of the points that each outcome earns. */
export function outcomeScores(counts: readonly number[]): number[] {
  return counts.map((_, outcome) => outcome / (counts.length - 1));
}

export function gamesPerOutcome(counts: readonly number[]): number {
  return (counts.length - 1) / 2;
}

export function scoreMoments(counts: readonly number[]): { mean: number; variance: number } {
  const scores = outcomeScores(counts);
  const average = (values: number[]): number =>
    sum(values.map((value, outcome) => value * counts[outcome])) / sum(counts);
  const mean = average(scores);
  return { mean, variance: average(scores.map((score) => (score - mean) ** 2)) };
}

export function expectedScore(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

function eloOf(score: number): number | null {
  return score > 0 && score < 1 ? 400 * Math.log10(score / (1 - score)) : null;
}

export function eloFigures(counts: readonly number[]): EloFigures {
  const size = sum(counts);
  if (size === 0) return NO_FIGURES;
  const { mean, variance } = scoreMoments(counts);
  if (variance === 0) return unvariedFigures(mean, size);
  const error = Math.sqrt(variance / size);
  return {
    elo: eloOf(mean),
    eloLow: eloOf(mean - Z_95 * error),
    eloHigh: eloOf(mean + Z_95 * error),
    nElo: NORMALIZED_ELO_SCALE * (mean - 0.5) / Math.sqrt(gamesPerOutcome(counts) * variance),
    los: normalCdf((mean - 0.5) / error),
  };
}

/**
 * Every outcome was the same, so there is no variance to go by. The interval allows the largest
 * share of other outcomes that could have stayed unseen, all at the worst or all at the best.
 */
function unvariedFigures(mean: number, size: number): EloFigures {
  const unseen = 1 - TAIL ** (1 / size);
  return {
    elo: eloOf(mean),
    eloLow: eloOf(mean * (1 - unseen)),
    eloHigh: eloOf(mean + (1 - mean) * unseen),
    nElo: null,
    // The chance that a coin of unknown bias, having fallen one way `size` times, leans that way.
    los: 0.5 + Math.sign(mean - 0.5) * (0.5 - 0.5 ** (size + 1)),
  };
}
