/** The depths that iterative deepening goes through. */
import { EXACT_SURPLUS } from "./kernel/layout.ts";

/** With this few empty squares, an exact search costs no more than preparing for one. */
const INSTANT_EMPTIES = 12;
/** Midgame searches are cheap, but tell little more once they are this near the end. */
const ENDGAME_LEAP = 2;

function midgameDepths(deepest: number): number[] {
  const depths = [1];
  for (let depth = 2 + deepest % 2; depth <= deepest; depth += 2) depths.push(depth);
  return depths;
}

/** Selective passes fill the table with good moves. Larger trees repay more of them. */
function endgameSurpluses(empties: number): number[] {
  if (empties <= 17) return [EXACT_SURPLUS];
  if (empties <= 23) return [0, 2, EXACT_SURPLUS];
  return [0, 1, 2, 3, EXACT_SURPLUS];
}

/** Ends with the exact search, unless `limit` falls short of the end of the game. */
export function depthSchedule(empties: number, limit = Infinity): number[] {
  if (limit < empties) return midgameDepths(limit);
  const midgame = empties <= INSTANT_EMPTIES ? [1] : midgameDepths(empties - ENDGAME_LEAP);
  return [...midgame, ...endgameSurpluses(empties).map((surplus) => empties + surplus)];
}
