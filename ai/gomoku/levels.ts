import type { Level } from "../bot.ts";
import { type Ladder, styleOf } from "../players/scale.ts";
import scale from "./scale.json" with { type: "json" };

/** How a bot plays. Its errors are a person's: it overlooks moves, and does not see far. */
export interface Style {
  /** The budget of a search. */
  readonly nodes: number;
  /** One over the number of moves that it weighs. At 1 it plays its first idea, unsearched. */
  readonly haste: number;
  /** How far its ideas stray from the likeliest move. */
  readonly temperature: number;
  /** The share of its moves on which it sees only its own rows, and so misses a three. */
  readonly absorption: number;
  /** The share of those on which it misses even a four. */
  readonly blindness: number;
}

const STYLES: Readonly<Record<Level, Style>> = {
  easy: { nodes: 20, haste: 1, temperature: 1.5, absorption: 0.5, blindness: 0.3 },
  medium: { nodes: 40, haste: 0.75, temperature: 1.25, absorption: 0.02, blindness: 0 },
  hard: { nodes: 165, haste: 0.43, temperature: 0.8, absorption: 0, blindness: 0 },
  expert: { nodes: 850, haste: 0.2, temperature: 0.66, absorption: 0, blindness: 0 },
  master: { nodes: 300_000, haste: 0, temperature: 0.5, absorption: 0, blindness: 0 },
};

/** After a change here, or to the engine, check the scale: see docs/engines.md. */
export const LADDER: Ladder<Style> = {
  levels: STYLES,
  rungs: [
    { nodes: 20, haste: 1, temperature: 6, absorption: 0.75, blindness: 0.6 },
    STYLES.easy,
    { nodes: 20, haste: 1, temperature: 1.46, absorption: 0.2, blindness: 0.1 },
    { nodes: 20, haste: 1, temperature: 1.34, absorption: 0.08, blindness: 0 },
    STYLES.medium,
    { nodes: 65, haste: 0.605, temperature: 1.15, absorption: 0.007, blindness: 0 },
    { nodes: 90, haste: 0.525, temperature: 0.88, absorption: 0, blindness: 0 },
    STYLES.hard,
    { nodes: 400, haste: 0.3, temperature: 0.71, absorption: 0, blindness: 0 },
    STYLES.expert,
    { nodes: 1300, haste: 0.16, temperature: 0.62, absorption: 0, blindness: 0 },
    { nodes: 2800, haste: 0.08, temperature: 0.55, absorption: 0, blindness: 0 },
    { nodes: 5800, haste: 0, temperature: 0.5, absorption: 0, blindness: 0 },
    { nodes: 70_000, haste: 0, temperature: 0.5, absorption: 0, blindness: 0 },
    STYLES.master,
  ],
};

export function styleNamed(name: string): Style {
  return styleOf(name, LADDER, scale);
}
