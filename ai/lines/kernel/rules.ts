/** Moves and deals. A turn is split where chance enters: previewed balls land with the move. */
import {
  CELL_COUNT,
  Cells,
  firstOf,
  hasAny,
  meet,
  NO_CELL,
  none,
  only,
  union,
  without,
  withoutFirst,
} from "./cells.ts";
import { AXIS_COUNT, cellsOn, NO_TRACK, placeOf, trackThrough } from "./geometry.ts";
import { patternAt } from "./patterns.ts";
import { BALLS_PER_DEAL, NO_BALL, Position } from "./position.ts";

/** A move is the cell it leaves in the second byte and the cell it reaches in the first. @inline */
export function moveOf(from: i32, to: i32): i32 {
  return from << 8 | to;
}

/** @inline */
export function fromOf(move: i32): i32 {
  return move >> 8;
}

/** @inline */
export function toOf(move: i32): i32 {
  return move & 0xff;
}

/** The balls in finished lines through the ball on `cell`. */
function linesThrough(position: Position, cell: i32): Cells {
  const colour = position.colourAt(cell);
  let lined = none();
  for (let axis = 0; axis < AXIS_COUNT; axis++) {
    const track = trackThrough(cell, axis);
    if (track === NO_TRACK) continue;
    const places = i32(patternAt(position.pattern(track, colour)).line);
    if (places >> placeOf(cell, axis) & 1) lined = union(lined, cellsOn(track, places));
  }
  return lined;
}

/** Returns whether any line passed through one of `arrivals`. */
function clearLines(position: Position, arrivals: Cells): bool {
  let lined = none();
  for (; hasAny(arrivals); arrivals = withoutFirst(arrivals)) {
    lined = union(lined, linesThrough(position, firstOf(arrivals)));
  }
  for (let rest = lined; hasAny(rest); rest = withoutFirst(rest)) position.take(firstOf(rest));
  return hasAny(lined);
}

/** Puts down each previewed ball whose cell is free, and returns those cells. */
export function landPreviewed(position: Position): Cells {
  let landed = none();
  for (let ball = 0; ball < BALLS_PER_DEAL; ball++) {
    const cell = position.nextCell(ball);
    if (cell === NO_CELL || position.colourAt(cell) !== NO_BALL) continue;
    position.put(cell, position.nextColour(ball));
    position.setNext(ball, NO_BALL, NO_CELL);
    landed = union(landed, only(cell));
  }
  return landed;
}

export function settlePreviewed(position: Position): void {
  if (position.previewsCells) clearLines(position, landPreviewed(position));
}

function beginDeal(position: Position): void {
  position.dealDue = true;
  settlePreviewed(position);
}

/** Moves the ball and nothing else. @inline */
export function shift(position: Position, move: i32): void {
  const colour = position.colourAt(fromOf(move));
  position.take(fromOf(move));
  position.put(toOf(move), colour);
}

/** Returns whether the moved ball made a line. */
export function play(position: Position, move: i32): bool {
  shift(position, move);
  const cleared = clearLines(position, only(toOf(move)));
  if (!cleared || !hasAny(position.balls)) beginDeal(position);
  return cleared;
}

let luck: u32 = 0;

/** The Mulberry32 generator. */
function below(bound: i32): i32 {
  luck += 0x6d2b79f5;
  let mixed = (luck ^ luck >> 15) * (luck | 1);
  mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61);
  return i32(u64(mixed ^ mixed >> 14) * u64(bound) >> 32);
}

/** Trying cells until one is free makes boards that differ a little agree on most deals. */
function pickCell(free: Cells, wish: i32, seed: u32): i32 {
  if (!hasAny(free)) return NO_CELL;
  luck = seed;
  let cell = wish;
  while (cell === NO_CELL || !meet(free, only(cell))) cell = below(CELL_COUNT);
  return cell;
}

/** The cells that a deal tries first: for landing, or for the preview if the variant has one. */
export const WISHES = new StaticArray<i32>(BALLS_PER_DEAL).fill(NO_CELL);

function landAtRandom(position: Position, seed: u32): void {
  let landed = none();
  for (let ball = 0; ball < BALLS_PER_DEAL; ball++) {
    if (position.nextColour(ball) === NO_BALL) continue;
    const wish = position.previewsCells ? NO_CELL : WISHES[ball];
    const cell = pickCell(position.empty, wish, seed + ball);
    if (cell === NO_CELL) break;
    position.put(cell, position.nextColour(ball));
    landed = union(landed, only(cell));
  }
  clearLines(position, landed);
}

function drawPreview(position: Position, seed: u32): void {
  let free = position.previewsCells ? position.empty : none();
  for (let ball = 0; ball < BALLS_PER_DEAL; ball++) {
    luck = ~(seed + ball);
    const colour = 1 + below(position.colours);
    const cell = pickCell(free, WISHES[ball], seed + ball);
    position.setNext(ball, colour, cell);
    if (cell !== NO_CELL) free = without(free, only(cell));
  }
}

/** Finishes the deal that is due. */
export function deal(position: Position, seed: u32): void {
  for (; position.dealDue; seed += 2 * BALLS_PER_DEAL) {
    landAtRandom(position, seed);
    drawPreview(position, seed + BALLS_PER_DEAL);
    position.dealDue = false;
    if (!hasAny(position.balls)) beginDeal(position);
  }
}

/** Adds one ball that the rules would not: training's way to reach crowded boards. */
export function dropStray(position: Position, seed: u32): void {
  if (position.emptyCount <= 1) return;
  const cell = pickCell(position.empty, NO_CELL, seed);
  position.put(cell, 1 + below(position.colours));
  if (hasAny(linesThrough(position, cell))) position.take(cell);
}
