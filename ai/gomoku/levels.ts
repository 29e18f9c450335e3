import type { Level } from "../bot.ts";
import { type Ladder, styleOf } from "../scale.ts";
import scale from "./scale.json" with { type: "json" };

/** How a bot plays. Its errors are a person's: now and then it fails to look. */
export interface Style {
  /** The budget of a search. */
  readonly nodes: number;
  /** The share of its moves that it makes by instinct, with no search. */
  readonly haste: number;
  /** How far its instinct strays from the likeliest move. */
  readonly temperature: number;
  /** The share of its moves on which it sees only its own rows, and so misses a three. */
  readonly absorption: number;
  /** The share of those on which it misses even a four. */
  readonly blindness: number;
}

const STYLES: Readonly<Record<Level, Style>> = {
  easy: { nodes: 2000, haste: 1, temperature: 1.5, absorption: 0.5, blindness: 0.3 },
  medium: { nodes: 2000, haste: 1, temperature: 1.3, absorption: 0.15, blindness: 0 },
  hard: { nodes: 2000, haste: 0.8, temperature: 0.9, absorption: 0.03, blindness: 0 },
  expert: { nodes: 3000, haste: 0.2, temperature: 0.6, absorption: 0, blindness: 0 },
  master: { nodes: 300_000, haste: 0, temperature: 0.5, absorption: 0, blindness: 0 },
};

/** After a change here, or to the engine, calibrate again: see docs/ratings.md. */
export const LADDER: Ladder<Style> = {
  levels: STYLES,
  rungs: [
    { nodes: 2000, haste: 1, temperature: 1.7, absorption: 0.8, blindness: 0.5 },
    STYLES.easy,
    { nodes: 2000, haste: 1, temperature: 1.4, absorption: 0.3, blindness: 0.15 },
    STYLES.medium,
    { nodes: 2000, haste: 0.92, temperature: 1.1, absorption: 0.08, blindness: 0 },
    STYLES.hard,
    { nodes: 2400, haste: 0.5, temperature: 0.72, absorption: 0.005, blindness: 0 },
    STYLES.expert,
    { nodes: 6000, haste: 0, temperature: 0.5, absorption: 0, blindness: 0 },
    { nodes: 30_000, haste: 0, temperature: 0.5, absorption: 0, blindness: 0 },
    STYLES.master,
  ],
};

export function styleNamed(name: string): Style {
  return styleOf(name, LADDER, scale);
}
