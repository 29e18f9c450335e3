/** A prospect is a colour's best window on a track, with what it would take to finish it. */
import { CELL_COUNT, Cells, common, meet, none, only, spread, union, without } from "./cells.ts";
import { cellOn, TRACK_COUNT, windowOn } from "./geometry.ts";
import { NO_KIND, patternAt } from "./patterns.ts";
import { NO_BALL, Position } from "./position.ts";
import { findRegions, visitorsOf } from "./regions.ts";

/** Nine cells hold two balls each of at most four colours. */
export const MAX_PROSPECTS = 4 * TRACK_COUNT;
/** A prospect is ripe when it needs no more moves than this. */
export const RIPE_MOVES = 2;

@unmanaged
export class Prospect {
  window: v128;
  /** Balls of the colour, outside the window, that can reach one of its holes. */
  suppliers: v128;
  colour: i32;
  track: i32;
  pattern: i32;
  /** Empty cells, and cells of other colours, that no supplier can reach. */
  starvedGaps: i32;
  starvedBlockers: i32;
  /** Holes with a supplier so close that a deal is unlikely to cut it off. */
  closeHoles: i32;
}

const PROSPECT_BYTES = 64;
const PROSPECTS = heap.alloc(MAX_PROSPECTS * PROSPECT_BYTES);
export let prospectCount = 0;
/** Balls that belong to a ripe prospect, and to more than one. */
export let committed = none();
export let contested = none();
/** The suppliers of ripe prospects. */
export let wanted = none();

const WITHIN_TWO_STEPS = new StaticArray<v128>(CELL_COUNT);
for (let cell = 0; cell < CELL_COUNT; cell++) WITHIN_TWO_STEPS[cell] = spread(spread(only(cell)));

/** @inline */
export function prospectAt(index: i32): Prospect {
  return changetype<Prospect>(PROSPECTS + index * PROSPECT_BYTES);
}

/** @inline */
function traceSupply(position: Position, prospect: Prospect, spares: Cells): void {
  const pattern = patternAt(prospect.pattern);
  let suppliers = none();
  let starvedGaps = 0, starvedBlockers = 0, closeHoles = 0;
  for (let holes = i32(pattern.holes) << pattern.start; holes; holes &= holes - 1) {
    const cell = cellOn(prospect.track, ctz(holes));
    const visitors = common(visitorsOf(cell), spares);
    const isStarved = i32(!v128.any_true(visitors));
    const isGap = i32(position.colourAt(cell) === NO_BALL);
    suppliers = union(suppliers, visitors);
    starvedGaps += isStarved & isGap;
    starvedBlockers += isStarved & ~isGap;
    closeHoles += i32(meet(visitors, WITHIN_TWO_STEPS[cell]));
  }
  prospect.suppliers = suppliers;
  prospect.starvedGaps = starvedGaps;
  prospect.starvedBlockers = starvedBlockers;
  prospect.closeHoles = closeHoles;
}

/** Finds a position's regions and its prospects, which come in order of colour. */
export function survey(position: Position): void {
  findRegions(position);
  prospectCount = 0;
  committed = contested = wanted = none();
  for (let colour = 1; colour <= position.colours; colour++) {
    const own = position.ballsOf(colour);
    for (let tracks = position.tracksWith(colour, 2); tracks; tracks &= tracks - 1) {
      const track = i32(ctz(tracks));
      const index = position.pattern(track, colour);
      const pattern = patternAt(index);
      if (pattern.kind === NO_KIND) continue;
      const prospect = prospectAt(prospectCount++);
      const window = windowOn(track, pattern.start);
      prospect.window = window;
      prospect.colour = colour;
      prospect.track = track;
      prospect.pattern = index;
      traceSupply(position, prospect, without(own, window));
      if (i32(pattern.movesNeeded) > RIPE_MOVES) continue;
      contested = union(contested, common(committed, common(own, window)));
      committed = union(committed, common(own, window));
      wanted = union(wanted, prospect.suppliers);
    }
  }
}
