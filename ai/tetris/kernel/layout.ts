/** What the kernel and its host must agree on. Both compile this file. */

/** The kernel sees no higher. A column's word keeps bits spare, to be shifted up and negated. */
export const MAX_ROWS = 30;
/** The value of a placement that sticks out of the well. */
export const LOSS = -1_000_000_000;
export const MAX_DROP_PLIES = 4;
export const MAX_BEAM_PLIES = 6;
export const MAX_BEAM = 4096;
/** The attack table holds no to four rows for each kind of spin. */
export const ROWS_PER_SPIN = 5;
/** Room for every placement of two pieces: at most every other row is a resting place. */
export const MAX_PLACEMENTS = 1600;
export const MAX_FEATURES = 32;

/** docs/tetris-bots.md describes the features. */
export enum StackFeature {
  landingHalfRows,
  erodedCells,
  rowTransitions,
  columnTransitions,
  holes,
  wells,
  holeDepth,
  rowsWithHoles,
  flatStep,
  singleSteps,
  doubleSteps,
  bumpiness,
  cliffs,
  deepWells,
  squaredHeights,
  nearTop,
}

export enum AttackFeature {
  rowsSent,
  easyClear,
  easyRows,
  spinSingle,
  spinDouble,
  wastedT,
  backToBack,
  heldT,
  height,
  overHalf,
  overThreeQuarters,
  holes,
  rowsWithHoles,
  holeDepth,
  rowTransitions,
  bumpiness,
  squaredBumpiness,
  readyRows,
  wellAtWall,
  wellBesideWall,
  emptySlot,
  singleSlot,
  doubleSlot,
}
