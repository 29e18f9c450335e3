/**
 * Picks the few moves worth evaluating out of a thousand. A move's appeal is what lifting its ball
 * does to the tracks and paths around it, plus what dropping it does, so each is worked out once.
 */
import {
  CELL_COUNT,
  Cells,
  common,
  firstOf,
  hasAny,
  meet,
  NO_CELL,
  none,
  only,
  sizeOf,
  spread,
  union,
  without,
  withoutFirst,
} from "./cells.ts";
import {
  AXIS_COUNT,
  beside,
  cellOn,
  NO_TRACK,
  placeOf,
  RING,
  trackThrough,
  WINDOW,
} from "./geometry.ts";
import { BLOCKER, OWN, PATTERN_COUNT, patternAt, POWERS } from "./patterns.ts";
import { MAX_COLOURS, NO_BALL, Position } from "./position.ts";
import { prospectAt, prospectCount, RIPE_MOVES, survey } from "./prospects.ts";
import { findRegions, mainShore, reachOf, visitorsOf } from "./regions.ts";
import { landPreviewed, moveOf } from "./rules.ts";
import { bar, offer } from "./shortlist.ts";

/** A filter's weights begin with the patterns, once for plentiful and once for scarce colours. */
const SCARCE = PATTERN_COUNT;
const RING_SHAPES = 3 << RING;
const MOST_JOINED = 15;
const LIFT_RING = SCARCE + PATTERN_COUNT;
const LIFT_OPENING = LIFT_RING + RING_SHAPES;
const DROP_RING = LIFT_OPENING + (RIPE_MOVES + 1) * (MOST_JOINED + 1);
const DROP_ON_PREVIEW = DROP_RING + RING_SHAPES;
export const FILTER_SIZE = DROP_ON_PREVIEW + 2;

/** The position with its previewed balls landed, which is the board that a move has to suit. */
export const VIEW = Position.create();
/** Where in the weights each colour's patterns begin, and each cell's other terms lie. */
export const PATTERN_BASES = new StaticArray<i32>(MAX_COLOURS + 1);
export const RING_TERMS = new StaticArray<i32>(CELL_COUNT);
export const PATH_TERMS = new StaticArray<i32>(CELL_COUNT);

/** By moves needed, the balls that stand between a ripe prospect and its spare balls. */
const GATES = new StaticArray<v128>(RIPE_MOVES + 1);
const LIFTS = new StaticArray<f32>(CELL_COUNT);
const DROPS = new StaticArray<f32>((MAX_COLOURS + 1) * CELL_COUNT);
const BEST_DROPS = new StaticArray<f32>(MAX_COLOURS + 1);

/** @inline */
function digitOf(ball: i32, colour: i32): i32 {
  return select(OWN, BLOCKER, ball === colour) * i32(ball !== NO_BALL);
}

/** Which of the eight cells around are taken, and how many edges the cell touches. */
function ringShape(cell: i32): i32 {
  let taken = 0, offBoard = 0;
  for (let side = 0; side < RING; side++) {
    const other = beside(cell, side);
    offBoard += i32(other === NO_CELL);
    taken |= (i32(other === NO_CELL) | i32(VIEW.colourAt(other) !== NO_BALL)) << side;
  }
  return offBoard / 2 << RING | taken;
}

function findGates(): void {
  GATES.fill(none());
  for (let index = 0; index < prospectCount; index++) {
    const prospect = prospectAt(index);
    const pattern = patternAt(prospect.pattern);
    const needed = i32(pattern.movesNeeded);
    if (needed > RIPE_MOVES || prospect.starvedGaps + prospect.starvedBlockers === 0) continue;
    const spares = without(VIEW.ballsOf(prospect.colour), prospect.window);
    const frontier = without(spread(union(spares, reachOf(spares))), prospect.window);
    for (let holes = i32(pattern.holes) << pattern.start; holes; holes &= holes - 1) {
      const visitors = visitorsOf(cellOn(prospect.track, ctz(holes)));
      if (!meet(visitors, spares)) GATES[needed] = union(GATES[needed], common(visitors, frontier));
    }
  }
}

/** Which prospect, and how many balls, lifting this one would connect. */
function openingOf(cell: i32): i32 {
  const ball = only(cell);
  const gate = meet(GATES[1], ball) ? 1 : meet(GATES[2], ball) ? 2 : 0;
  const joined = meet(mainShore, ball) ? 1 + sizeOf(without(visitorsOf(cell), mainShore)) : 0;
  return gate * (MOST_JOINED + 1) + min(joined, MOST_JOINED);
}

function weighLift(weights: StaticArray<f32>, cell: i32): void {
  RING_TERMS[cell] = LIFT_RING + ringShape(cell);
  PATH_TERMS[cell] = LIFT_OPENING + openingOf(cell);
  const ball = VIEW.colourAt(cell);
  let appeal = weights[RING_TERMS[cell]] + weights[PATH_TERMS[cell]];
  for (let axis = 0; axis < AXIS_COUNT; axis++) {
    const track = trackThrough(cell, axis);
    if (track === NO_TRACK) continue;
    const power = POWERS[placeOf(cell, axis)];
    for (let colour = 1; colour <= VIEW.colours; colour++) {
      const now = PATTERN_BASES[colour] + VIEW.pattern(track, colour);
      appeal += weights[now - power * select(OWN, BLOCKER, ball === colour)] - weights[now];
    }
  }
  LIFTS[cell] = appeal;
}

function weighDrops(weights: StaticArray<f32>, cell: i32): void {
  const previewed = VIEW.colourAt(cell);
  RING_TERMS[cell] = DROP_RING + ringShape(cell);
  PATH_TERMS[cell] = DROP_ON_PREVIEW + i32(previewed !== NO_BALL);
  let asBlocker = weights[RING_TERMS[cell]] + weights[PATH_TERMS[cell]];
  for (let colour = 1; colour <= VIEW.colours; colour++) {
    const replaced = digitOf(previewed, colour);
    let asOwn: f32 = 0, blocking: f32 = 0;
    for (let axis = 0; axis < AXIS_COUNT; axis++) {
      const track = trackThrough(cell, axis);
      if (track === NO_TRACK) continue;
      const power = POWERS[placeOf(cell, axis)];
      const now = PATTERN_BASES[colour] + VIEW.pattern(track, colour);
      const blocked = weights[now + power * (BLOCKER - replaced)];
      blocking += blocked - weights[now];
      asOwn += weights[now + power * (OWN - replaced)] - blocked;
    }
    asBlocker += blocking;
    DROPS[colour * CELL_COUNT + cell] = asOwn;
  }
  for (let colour = 1; colour <= VIEW.colours; colour++) {
    const appeal = DROPS[colour * CELL_COUNT + cell] + asBlocker;
    DROPS[colour * CELL_COUNT + cell] = appeal;
    if (appeal > BEST_DROPS[colour]) BEST_DROPS[colour] = appeal;
  }
}

/** Corrects the appeal of a move along a track, whose drop counted on the ball that was lifted. */
function slideCorrection(weights: StaticArray<f32>, from: i32, to: i32, colour: i32): f32 {
  for (let axis = 0; axis < AXIS_COUNT; axis++) {
    const track = trackThrough(from, axis);
    if (track === NO_TRACK || track !== trackThrough(to, axis)) continue;
    const now = PATTERN_BASES[colour] + VIEW.pattern(track, colour);
    const lift = OWN * POWERS[placeOf(from, axis)];
    const drop = (OWN - digitOf(VIEW.colourAt(to), colour)) * POWERS[placeOf(to, axis)];
    return weights[now - lift + drop] - weights[now - lift] - weights[now + drop] + weights[now];
  }
  return 0;
}

function offerMovesOf(weights: StaticArray<f32>, from: i32): void {
  const colour = VIEW.colourAt(from);
  if (LIFTS[from] + BEST_DROPS[colour] <= bar) return;
  const reach = reachOf(only(from));
  for (let half = 0; half < 2; half++) {
    let cells = half ? i64x2.extract_lane(reach, 1) : i64x2.extract_lane(reach, 0);
    for (; cells; cells &= cells - 1) {
      const to = half * 64 + i32(ctz(cells));
      const appeal = LIFTS[from] + DROPS[colour * CELL_COUNT + to];
      if (appeal > bar) {
        offer(moveOf(from, to), appeal + slideCorrection(weights, from, to, colour));
      }
    }
  }
}

/** Offers the legal moves to the shortlist, keyed by their appeal. */
export function offerAppealingMoves(position: Position, weights: StaticArray<f32>): void {
  VIEW.copy(position);
  landPreviewed(VIEW);
  survey(VIEW);
  findGates();
  for (let colour = 1; colour <= VIEW.colours; colour++) {
    const stock = sizeOf(VIEW.ballsOf(colour)) + VIEW.incoming(colour);
    PATTERN_BASES[colour] = stock < WINDOW ? SCARCE : 0;
    BEST_DROPS[colour] = -Infinity;
  }
  const movable: Cells = common(position.balls, spread(position.empty));
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (position.colourAt(cell) === NO_BALL) weighDrops(weights, cell);
    else if (meet(movable, only(cell))) weighLift(weights, cell);
  }
  if (position.previewsCells) findRegions(position);
  for (let rest = movable; hasAny(rest); rest = withoutFirst(rest)) {
    offerMovesOf(weights, firstOf(rest));
  }
}

/** Makes a filter that judges by the worth of patterns alone. */
export function fillFilter(weights: StaticArray<f32>, worth: StaticArray<f32>): void {
  for (let pattern = 0; pattern < PATTERN_COUNT; pattern++) {
    weights[pattern] = weights[SCARCE + pattern] = worth[pattern];
  }
}
