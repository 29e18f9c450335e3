/** The search for a win in which every move is a four, so that every reply is forced. */
import { frame, lift, place, threatAt, toMove } from "./board.ts";
import { spendNode } from "./budget.ts";
import { isForbidden } from "./fouls.ts";
import { CHANGE_BYTES, CHANGES, CHANGES_END } from "./frame.ts";
import { FIVE, FOUR, FOUR_AND_PROMISE, NO_CELL, RENJU } from "./layout.ts";
import { rule } from "./shapes.ts";
import { canMake, findThreat, settledScore } from "./threats.ts";

export const MAX_FOURS = 20;

/** The first move of the win that was last found. */
export let firstFour = NO_CELL;

/** A four that prepares nothing leads nowhere, unless its block may be a foul. @inline */
function weakestUseful(): i32 {
  return rule === RENJU && toMove === 1 ? FOUR : FOUR_AND_PROMISE;
}

/** Goes on from the cells that the last four changed, whose frame is `lastFour`. */
function followUp(lastFour: i32, foursLeft: i32): i32 {
  const settled = settledScore();
  if (settled !== 0 || foursLeft === 0) return max(settled, 0);
  if (canMake(toMove ^ 1, FIVE)) {
    const block = findThreat(toMove ^ 1, FIVE, 0);
    return threatAt(block, toMove) >= FOUR ? tryFour(block, foursLeft) : 0;
  }
  const weakest = weakestUseful();
  if (!canMake(toMove, weakest)) return 0;
  const end = load<i32>(lastFour, CHANGES_END);
  for (let change = lastFour + CHANGES; change < end; change += CHANGE_BYTES) {
    const cell = i32(load<u16>(change));
    const score = threatAt(cell, toMove) >= weakest ? tryFour(cell, foursLeft) : 0;
    if (score !== 0) return score;
  }
  return 0;
}

function tryFour(cell: i32, foursLeft: i32): i32 {
  const side = toMove;
  if (isForbidden(cell, side) || spendNode()) return 0;
  place(cell, side);
  let score = -settledScore();
  if (score === 0) {
    const four = frame;
    place(findThreat(side, FIVE, 0), side ^ 1);
    score = followUp(four, foursLeft - 1);
    lift(side ^ 1);
  }
  lift(side);
  if (score > 0) firstFour = cell;
  return max(score, 0);
}

/** The score of such a win, or 0 if none is found. Neither side may have a five to make. */
export function winByFours(maxFours: i32): i32 {
  const weakest = weakestUseful();
  if (!canMake(toMove, weakest)) return 0;
  for (let cell = findThreat(toMove, weakest, 0); cell !== NO_CELL;) {
    const score = tryFour(cell, maxFours);
    if (score !== 0) return score;
    cell = findThreat(toMove, weakest, cell + 1);
  }
  return 0;
}
