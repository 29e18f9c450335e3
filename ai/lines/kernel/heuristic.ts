/** The heuristic evaluation: five-cell windows, marked down where balls cannot reach them. */
import { SIDE, sizeOf, without } from "./cells.ts";
import { WINDOW } from "./geometry.ts";
import {
  BLOCKER,
  countInWindow,
  firstPattern,
  KIND_COUNT,
  kindOf,
  NO_KIND,
  OWN,
  PATTERN_COUNT,
  patternAt,
  placesOf,
  POWERS,
} from "./patterns.ts";
import { Position } from "./position.ts";
import { prospectAt, prospectCount, survey } from "./prospects.ts";
import { mainRegion, mainShore } from "./regions.ts";

/** The terms begin with the worth of each kind of window, and go on with these. */
const OVERLAP_SHARE = KIND_COUNT;
const STARVED_SHARE = OVERLAP_SHARE + 1;
const SHORT_SHARE = STARVED_SHARE + 1;
const POCKET_COST = SHORT_SHARE + 1;
const STRANDED_COST = POCKET_COST + 1;
export const TERMS = new StaticArray<f32>(STRANDED_COST + 1);

export const PATTERN_WORTH = new StaticArray<f32>(PATTERN_COUNT);

/** A track's best window counts in full. The others mostly hold the same balls, so count less. */
function trackWorth(length: i32, own: i32, blockers: i32): f32 {
  let best: f32 = 0, total: f32 = 0;
  for (let start = 0; start + WINDOW <= length; start++) {
    const ownCount = countInWindow(own, start);
    if (ownCount === WINDOW) return f32(WINDOW);
    const kind = kindOf(ownCount, countInWindow(blockers, start));
    if (kind === NO_KIND) continue;
    best = max(best, TERMS[kind]);
    total += TERMS[kind];
  }
  return best + TERMS[OVERLAP_SHARE] * (total - best);
}

export function tabulateWorth(): void {
  for (let length = WINDOW; length <= SIDE; length++) {
    for (let digits = 0; digits < POWERS[length]; digits++) {
      const worth = trackWorth(length, placesOf(digits, OWN), placesOf(digits, BLOCKER));
      PATTERN_WORTH[firstPattern(length) + digits] = worth;
    }
  }
}

/** The balls on the board, less the worth of its prospects, plus a charge for whatever is cut off. */
export function heuristicCost(position: Position): f32 {
  survey(position);
  let cost = f32(sizeOf(position.balls)) +
    TERMS[POCKET_COST] * f32(sizeOf(without(position.empty, mainRegion))) +
    TERMS[STRANDED_COST] * f32(sizeOf(without(position.balls, mainShore)));
  for (let index = 0; index < prospectCount; index++) {
    const prospect = prospectAt(index);
    const missing = popcnt(i32(patternAt(prospect.pattern).holes)) - sizeOf(prospect.suppliers);
    let worth = PATTERN_WORTH[prospect.pattern];
    if (prospect.starvedGaps + prospect.starvedBlockers > 0) worth *= TERMS[STARVED_SHARE];
    for (let ball = 0; ball < missing; ball++) worth *= TERMS[SHORT_SHARE];
    cost -= worth;
  }
  return cost;
}
