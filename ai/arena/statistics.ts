/** Means, rates and their 95% intervals. */
import { Random } from "../../games/random.ts";

export const Z_95 = 1.959963984540054;
/** The chance of missing on each side of a 95% interval. */
export const TAIL = 0.025;

/** An end is null where the data sets no bound. */
export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

export interface Estimate extends Interval {
  readonly mean: number;
}

export interface Stats extends Estimate {
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly lowerQuartile: number;
  readonly upperQuartile: number;
}

const RESAMPLES = 2000;
/** With fewer values the bootstrap is erratic; with more it is slow, and agrees with Student. */
const BOOTSTRAP_SIZES = { min: 10, max: 5000 };
/** For one to four degrees of freedom, where the series in `studentT` is poor. */
const FIRST_T_VALUES = [12.706205, 4.302653, 3.182446, 2.776445];
const ERF_SERIES = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

/** The standard normal distribution, to 1e-7 (Abramowitz and Stegun 7.1.26). */
export function normalCdf(z: number): number {
  if (z === 0) return 0.5;
  const t = 1 / (1 + 0.3275911 * Math.abs(z) / Math.SQRT2);
  const tail = ERF_SERIES.reduce((series, term) => (series + term) * t, 0) * Math.exp(-z * z / 2) /
    2;
  return z > 0 ? 1 - tail : tail;
}

/** The 97.5th percentile of Student's t (Abramowitz and Stegun 26.7.5). */
export function studentT(freedom: number): number {
  if (freedom <= FIRST_T_VALUES.length) return FIRST_T_VALUES[freedom - 1];
  const z = Z_95;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160,
  ];
  return sum(terms.map((term, power) => term / freedom ** power));
}

/** Sorting first makes every figure independent of the order in which games finished. */
function sorted(values: ArrayLike<number>): Float64Array {
  return Float64Array.from(values).sort();
}

function quantile(ascending: Float64Array, fraction: number): number {
  const place = fraction * (ascending.length - 1);
  const below = ascending[Math.floor(place)];
  return below + (ascending[Math.ceil(place)] - below) * (place % 1);
}

function meanAndError(values: Float64Array): { mean: number; error: number } {
  const size = values.length;
  const mean = sum(values) / size;
  let squares = 0;
  for (let at = 0; at < size; at++) squares += (values[at] - mean) ** 2;
  return { mean, error: Math.sqrt(squares / (size - 1) / size) };
}

/** The interval allows the sample's mean to be as many standard errors off as `misses` do. */
function meanEstimate(values: Float64Array, misses = new Float64Array(1)): Estimate {
  const { mean, error } = meanAndError(values);
  if (values.length < 2) return { mean, low: null, high: null };
  const student = studentT(values.length - 1);
  return {
    mean,
    low: mean - error * Math.max(student, quantile(misses, 1 - TAIL)),
    high: mean + error * Math.max(student, -quantile(misses, TAIL)),
  };
}

/** Null with no values. */
export function statsOf(values: readonly number[]): Stats | null {
  if (values.length === 0) return null;
  const ascending = sorted(values);
  return {
    ...meanEstimate(ascending),
    median: quantile(ascending, 0.5),
    min: ascending[0],
    max: ascending[ascending.length - 1],
    lowerQuartile: quantile(ascending, 0.25),
    upperQuartile: quantile(ascending, 0.75),
  };
}

/** The mean of `first[i] - second[i]`, with Student's interval widened by a bootstrap for skew. */
export function pairedDifference(first: readonly number[], second: readonly number[]): Estimate {
  const differences = sorted(first.map((value, at) => value - second[at]));
  const { min, max } = BOOTSTRAP_SIZES;
  const isResampled = differences.length >= min && differences.length <= max;
  return meanEstimate(differences, isResampled ? resampledMisses(differences) : undefined);
}

/** How far the means of resamples are off, each in its own standard errors, in ascending order. */
function resampledMisses(values: Float64Array): Float64Array<ArrayBuffer> {
  const random = new Random(values.length);
  const truth = meanAndError(values).mean;
  const resample = new Float64Array(values.length);
  return new Float64Array(RESAMPLES).map(() => {
    for (let at = 0; at < values.length; at++) resample[at] = values[random.below(values.length)];
    const { mean, error } = meanAndError(resample);
    return error > 0 ? (mean - truth) / error : 0;
  }).sort();
}

/** For `exposure / events`, where events come at a steady rate (Byar's Poisson interval). */
export function waitInterval(exposure: number, events: number): Interval {
  const bound = (count: number, z: number): number =>
    count * (1 - 1 / (9 * count) + z / (3 * Math.sqrt(count))) ** 3;
  return {
    low: exposure / bound(events + 1, Z_95),
    high: events === 0 ? null : exposure / bound(events, -Z_95),
  };
}

/** Bin `i` counts the values from `start + i * width` up to the next bin. */
export interface Histogram {
  readonly start: number;
  readonly width: number;
  readonly counts: readonly number[];
}

const MAX_BINS = 20;

/** Of whole numbers, in bins of a round width. */
export function histogramOf(values: readonly number[]): Histogram {
  if (values.length === 0) return { start: 0, width: 1, counts: [] };
  const min = values.reduce((least, value) => Math.min(least, value));
  const max = values.reduce((most, value) => Math.max(most, value));
  const width = roundStep(Math.max(1, (max - min) / (MAX_BINS - 1)));
  const start = Math.floor(min / width) * width;
  const binOf = (value: number): number => Math.floor((value - start) / width);
  const counts = new Array<number>(binOf(max) + 1).fill(0);
  for (const value of values) counts[binOf(value)]++;
  return { start, width, counts };
}

/** The least of 1, 2 or 5 times a power of ten that reaches `size`. */
export function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}
