/** The points that renju forbids to Black. */
import { emptiesIn, lift, place, shapesAt, stepOf, stepsTo, threatAt, windowAt } from "./board.ts";
import {
  CLOSED_FOUR,
  FIVE,
  FOUL_ROW,
  OPEN_FOUR,
  OPEN_THREE,
  RENJU,
  WINNING_FOUR,
} from "./layout.ts";
import { linesWith, rule, shapeOn } from "./shapes.ts";

/** @inline */
export function canFoul(side: i32): bool {
  return rule === RENJU && side === 0;
}

/** @inline */
export function isForbidden(cell: i32, side: i32): bool {
  return canFoul(side) && isFoul(cell);
}

/** Whether stones elsewhere decide if this cell is forbidden. @inline */
export function looksLikeDoubleThree(cell: i32): bool {
  return linesWith(shapesAt(cell), 0, OPEN_THREE) > 1;
}

/** Whether the three through this black stone can become an open four on an allowed point. */
function isRealThree(cell: i32, axis: i32): bool {
  for (let open = emptiesIn(windowAt(cell, axis)); open !== 0; open &= open - 1) {
    const point = cell + stepsTo(open) * stepOf(axis);
    const opensFour = shapeOn(shapesAt(point), 0, axis) === OPEN_FOUR;
    if (opensFour && threatAt(point, 0) === WINNING_FOUR && !isFoul(point)) return true;
  }
  return false;
}

function isFoul(cell: i32): bool {
  if (threatAt(cell, 0) === FIVE) return false;
  const shapes = shapesAt(cell);
  const fours = linesWith(shapes, 0, CLOSED_FOUR) + linesWith(shapes, 0, OPEN_FOUR);
  if (fours > 1 || linesWith(shapes, 0, FOUL_ROW) > 0) return true;
  if (!looksLikeDoubleThree(cell)) return false;
  let threes = 0;
  place(cell, 0);
  for (let axis = 0; axis < 4 && threes < 2; axis++) {
    if (shapeOn(shapes, 0, axis) === OPEN_THREE && isRealThree(cell, axis)) threes++;
  }
  lift(0);
  return threes > 1;
}
