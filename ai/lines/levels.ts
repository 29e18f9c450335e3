import { exp } from "../../games/math/portable-math.ts";
import type { Level } from "../bot.ts";

export interface Style {
  /** Whether the network judges the moves, or the heuristic. */
  readonly learned: boolean;
  /** How many moves are judged. */
  readonly width: number;
  /** The deviation, in balls, of the error in judging each. */
  readonly blur: number;
  /** The most evaluations to spend on sampled deals, when the board is at its most dangerous. */
  readonly nodes: number;
}

export const STYLES: Readonly<Record<Level, Style>> = {
  easy: { learned: false, width: 64, blur: 2.5, nodes: 0 },
  medium: { learned: false, width: 32, blur: 0.7, nodes: 0 },
  hard: { learned: false, width: 32, blur: 0, nodes: 0 },
  expert: { learned: true, width: 12, blur: 0, nodes: 0 },
  master: { learned: true, width: 48, blur: 0, nodes: 8000 },
};

/** Analysis looks ahead on every board, dangerous or not. */
export const ANALYSIS_NODES: Readonly<Record<Level, number>> = {
  easy: 0,
  medium: 0,
  hard: 0,
  expert: 2000,
  master: 6000,
};

/** The danger from which a variant gets the whole budget. */
const ALARMS: Readonly<Record<string, number>> = { classic: -4.5, klines: -2.9, lines98: -6 };
/** Search saves a share of the risk, with falling returns, so effort follows a power of it. */
const EFFORT_POWER = 0.7;
/** Less effort than this samples too few deals to overrule the network. */
const LEAST_EFFORT = 0.025;

/** The share of its budget that a bot spends on a board. */
export function effortFor(variant: string, danger: number): number {
  const share = exp(EFFORT_POWER * Math.min(0, danger - ALARMS[variant]));
  return share < LEAST_EFFORT ? 0 : share;
}
