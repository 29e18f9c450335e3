/** Reachability. A region is a connected group of empty cells; its shore is the balls beside it. */
import {
  CELL_COUNT,
  Cells,
  common,
  firstOf,
  hasAny,
  mark,
  meet,
  none,
  only,
  sizeOf,
  spread,
  union,
  without,
} from "./cells.ts";
import { beside } from "./geometry.ts";
import { Position } from "./position.ts";

/** A chequered board has the most. */
export const MAX_REGIONS = (CELL_COUNT + 1) / 2;

export const REGIONS = new StaticArray<v128>(MAX_REGIONS);
export const SHORES = new StaticArray<v128>(MAX_REGIONS);
export let regionCount = 0;
/** The largest region. */
export let mainRegion = none();
export let mainShore = none();

/** By cell, the balls that can leave it or pass through it. `NO_CELL` has none. */
const PASSERS = new StaticArray<v128>(CELL_COUNT + 1);

/** @inline */
function flood(seed: Cells, empty: Cells): Cells {
  let region = seed;
  do {
    seed = region;
    region = common(spread(common(spread(seed), empty)), empty);
  } while (hasAny(v128.xor(region, seed)));
  return region;
}

/** Everything else here describes the position last given to this. */
export function findRegions(position: Position): void {
  const empty = position.empty;
  let mainRank = 0;
  regionCount = 0;
  mainRegion = mainShore = none();
  for (let cell = 0; cell < CELL_COUNT; cell++) PASSERS[cell] = only(cell);
  for (let rest = empty; hasAny(rest); regionCount++) {
    const region = flood(only(firstOf(rest)), empty);
    const shore = common(spread(region), position.balls);
    REGIONS[regionCount] = region;
    SHORES[regionCount] = shore;
    mark(PASSERS, region, shore);
    rest = without(rest, region);
    const rank = sizeOf(region) * CELL_COUNT + sizeOf(shore);
    if (rank <= mainRank) continue;
    mainRank = rank;
    mainRegion = region;
    mainShore = shore;
  }
}

/** The balls that can reach a cell, or could if the ball on it were gone. @inline */
export function visitorsOf(cell: i32): Cells {
  return union(
    union(PASSERS[beside(cell, 0)], PASSERS[beside(cell, 1)]),
    union(PASSERS[beside(cell, 2)], PASSERS[beside(cell, 3)]),
  );
}

/** The empty cells that any of `balls` can reach. */
export function reachOf(balls: Cells): Cells {
  let reach = none();
  for (let region = 0; region < regionCount; region++) {
    if (meet(SHORES[region], balls)) reach = union(reach, REGIONS[region]);
  }
  return reach;
}
