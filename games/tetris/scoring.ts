import type { Award, Spin, TetrisState } from "./state.ts";

export const ROWS_PER_LEVEL = 10;
export const PERFECT_CLEAR_ATTACK = 10;
/** Indexed by the combo count. Longer combos send as much as the last. */
export const COMBO_ATTACK: readonly number[] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/** These tables are indexed by the number of rows cleared. */
export const CLEAR_ATTACK: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
const CLEAR_POINTS: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_CLEAR_POINTS = [0, 800, 1200, 1800, 2000];

const PERFECT_BACK_TO_BACK_POINTS = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;
const MOST_ROWS = 4;

export function levelOf({ cleared, rules }: TetrisState): number {
  return Math.max(rules.startLevel, 1 + Math.floor(cleared / ROWS_PER_LEVEL));
}

export function isDifficult(rows: number, spin: Spin): boolean {
  return rows === MOST_ROWS || (rows > 0 && spin !== "none");
}

/** What clearing `rows` earns from this state. Outside the modern rules a row is a point. */
export function awardFor(state: TetrisState, rows: number, spin: Spin, perfect: boolean): Award {
  if (state.rules.style !== "modern") return { points: rows, attack: 0, backToBack: false };
  const backToBack = state.backToBack && isDifficult(rows, spin);
  const combo = rows > 0 ? state.streak : 0;
  let points = CLEAR_POINTS[spin][rows] * (backToBack ? BACK_TO_BACK_FACTOR : 1);
  points += COMBO_POINTS * combo;
  let attack = CLEAR_ATTACK[spin][rows] + (backToBack ? 1 : 0);
  attack += COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)];
  if (perfect) {
    const isTopAward = backToBack && rows === MOST_ROWS;
    points += isTopAward ? PERFECT_BACK_TO_BACK_POINTS : PERFECT_CLEAR_POINTS[rows];
    attack = PERFECT_CLEAR_ATTACK;
  }
  return { points: points * levelOf(state), attack, backToBack };
}
