/**
 * A pattern is one track as one colour sees it: a number in base three, with a digit a cell, added
 * to the first pattern of the track's length.
 */
import { SIDE } from "./cells.ts";
import { WINDOW, WINDOW_PLACES } from "./geometry.ts";

export const OWN = 1;
export const BLOCKER = 2;
export const POWERS: StaticArray<i32> = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];
export const PATTERN_COUNT = 243 + 729 + 2187 + 6561 + 19683;

/** A window is promising with two to four balls of a colour and at most two of others. */
const FEWEST_OWN = 2;
const MOST_BLOCKERS = 2;
/** Four balls leave no room for a second blocker. */
export const KIND_COUNT = (WINDOW - FEWEST_OWN) * (MOST_BLOCKERS + 1) - 1;
export const NO_KIND = KIND_COUNT;

@unmanaged
export class Pattern {
  /** Counts the promising patterns, a pattern and its mirror image as one. */
  shape: u16;
  /** The places of a finished line, as bits. */
  line: u16;
  /** The rest describes the window that is closest to a line. */
  kind: u8;
  start: u8;
  movesNeeded: u8;
  /** The window's places that lack the colour, as bits counted from `start`. */
  holes: u8;
}

const PATTERNS = heap.alloc(PATTERN_COUNT * offsetof<Pattern>());
export const MIRRORS = new StaticArray<u16>(PATTERN_COUNT);

/** @inline */
export function patternAt(index: i32): Pattern {
  return changetype<Pattern>(PATTERNS + index * offsetof<Pattern>());
}

export function firstPattern(length: i32): i32 {
  return (POWERS[length] - POWERS[WINDOW]) / 2;
}

/** The places that hold `digit`, as bits. */
export function placesOf(digits: i32, digit: i32): i32 {
  let places = 0;
  for (let place = 0; digits > 0; place++, digits /= 3) {
    places |= i32(digits % 3 === digit) << place;
  }
  return places;
}

export function countInWindow(places: i32, start: i32): i32 {
  return popcnt((places >> start) & WINDOW_PLACES);
}

export function kindOf(own: i32, blockers: i32): i32 {
  if (own < FEWEST_OWN || own === WINDOW || blockers > MOST_BLOCKERS) return NO_KIND;
  return (own - FEWEST_OWN) * (MOST_BLOCKERS + 1) + blockers;
}

/** Ranks windows by the moves they need, then by fewer blockers, then by nearness to the middle. */
function describe(pattern: Pattern, length: i32, own: i32, blockers: i32): void {
  let bestRank = i32.MAX_VALUE;
  pattern.kind = u8(NO_KIND);
  for (let start = 0; start + WINDOW <= length; start++) {
    const ownCount = countInWindow(own, start);
    const blockerCount = countInWindow(blockers, start);
    if (ownCount === WINDOW) pattern.line = u16(i32(pattern.line) | WINDOW_PLACES << start);
    const kind = kindOf(ownCount, blockerCount);
    const movesNeeded = WINDOW - ownCount + blockerCount;
    const rank = (movesNeeded * SIDE + blockerCount) * SIDE + abs(2 * start + WINDOW - length);
    if (kind === NO_KIND || rank >= bestRank) continue;
    bestRank = rank;
    pattern.kind = u8(kind);
    pattern.start = u8(start);
    pattern.movesNeeded = u8(movesNeeded);
    pattern.holes = u8((~own >> start) & WINDOW_PLACES);
  }
}

function mirrored(digits: i32, length: i32): i32 {
  let result = 0;
  for (let place = 0; place < length; place++, digits /= 3) result = result * 3 + digits % 3;
  return result;
}

function describeAll(): i32 {
  let shapes = 0;
  for (let length = WINDOW; length <= SIDE; length++) {
    for (let digits = 0; digits < POWERS[length]; digits++) {
      const index = firstPattern(length) + digits;
      const mirror = firstPattern(length) + mirrored(digits, length);
      const pattern = patternAt(index);
      MIRRORS[index] = u16(mirror);
      describe(pattern, length, placesOf(digits, OWN), placesOf(digits, BLOCKER));
      if (pattern.kind === NO_KIND) continue;
      pattern.shape = mirror < index ? patternAt(mirror).shape : u16(shapes++);
    }
  }
  return shapes;
}

export const SHAPE_COUNT = describeAll();
