/** The race through garbage. Its rows always lie at the foot of the well. */
import type { Dig, TetrisState } from "./state.ts";

/** More than this at once would leave no room to play. */
const MOST_ROWS_IN_WELL = 10;

function rowsLeft({ inWell, toCome }: Dig): number {
  return inWell + toCome;
}

/** Tops the garbage up, with rows that the coming deal brings in. */
function refilled(state: TetrisState, { inWell, toCome }: Dig): TetrisState {
  const rows = Math.max(0, Math.min(toCome, MOST_ROWS_IN_WELL - inWell));
  return { ...state, enteringGarbage: rows, dig: { inWell: inWell + rows, toCome: toCome - rows } };
}

/** A position that does not say which rows are garbage has no others, and none to come. */
export function startDig(state: TetrisState, goal: number): TetrisState {
  const inWell = state.well.rows.length;
  if (state.dig) return rowsLeft(state.dig) > 0 ? state : { ...state, end: "goal" };
  if (inWell === 0) return refilled(state, { inWell, toCome: goal });
  return { ...state, dig: { inWell: Math.min(inWell, goal), toCome: 0 } };
}

/** Follows a lock. As ever, garbage enters only after a piece that clears nothing. */
export function afterDigging(state: TetrisState, before: Dig): TetrisState {
  const { clearedRows } = state.lastLock!;
  if (clearedRows.length === 0) return state.end ? state : refilled(state, before);
  const inWell = before.inWell - clearedRows.filter((y) => y < before.inWell).length;
  const dig = { ...before, inWell };
  return { ...state, dig, end: rowsLeft(dig) === 0 ? "goal" : null };
}

/** How many rows count towards the goal so far. */
export function rowsDone({ rules, dig, cleared }: TetrisState): number {
  return dig ? rules.goalGarbage! - rowsLeft(dig) : cleared;
}
