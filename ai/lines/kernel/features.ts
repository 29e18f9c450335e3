/**
 * Describes a position to the network, as one list of features for each colour and one for the
 * board. All colours share their features, so swapping two colours changes nothing.
 */
import { BLOCK_COUNT, BLOCK_SHAPE_COUNT, blockShape } from "./blocks.ts";
import { CELL_COUNT, Cells, common, hasAny, meet, sizeOf, spread, without } from "./cells.ts";
import { classOf, TRACK_CLASSES } from "./geometry.ts";
import { KIND_COUNT, patternAt, SHAPE_COUNT } from "./patterns.ts";
import { BALLS_PER_DEAL, MAX_COLOURS, Position, VARIANT_COUNT } from "./position.ts";
import {
  committed,
  contested,
  MAX_PROSPECTS,
  Prospect,
  prospectAt,
  prospectCount,
  RIPE_MOVES,
  survey,
  wanted,
} from "./prospects.ts";
import { mainRegion, mainShore, MAX_REGIONS, regionCount, REGIONS, SHORES } from "./regions.ts";

/** A stage is a variant, with the player to move or with a deal due. */
export const STAGE_COUNT = 2 * VARIANT_COUNT;
/** The board's list. The others go by their colour. */
export const BOARD = 0;
/** Counts of cells or balls stop one short of this. */
const MANY = 16;
const CROWDING_STEP = 12;
const CROWDING_LEVELS = 6;

/** Where each family of features begins. The sizes are those of the `digit` calls below. */
const CONTEXT = 0;
const ROOM = CONTEXT + STAGE_COUNT * (BALLS_PER_DEAL + 1) * CROWDING_LEVELS;
/** Every list has one feature from before here. */
export const BASE_FEATURE_COUNT = ROOM + STAGE_COUNT * (CELL_COUNT + 1);
const STOCK = BASE_FEATURE_COUNT;
const SUPPLY = STOCK + MANY * 6 * 6;
const RIVALRY = SUPPLY + KIND_COUNT * 4 * 3 * 5;
const SETTING = RIVALRY + KIND_COUNT * 3 * 4 * 3;
const EMPTY = SETTING + KIND_COUNT * TRACK_CLASSES * 2 * 2 * 2;
const CUT_OFF = EMPTY + CELL_COUNT + 1;
const STRANDED = CUT_OFF + CELL_COUNT + 1;
const POCKET = STRANDED + CELL_COUNT + 1;
const BLOCK = POCKET + MANY * 6;
const SHAPE = BLOCK + BLOCK_SHAPE_COUNT;
export const FEATURE_COUNT = SHAPE + SHAPE_COUNT;

/** All the lists, end to end. List `n` runs from `LIST_STARTS[n]` to `LIST_STARTS[n + 1]`. */
export const FEATURES = new StaticArray<i32>(
  4 + MAX_REGIONS + BLOCK_COUNT + 2 * MAX_COLOURS + 4 * MAX_PROSPECTS,
);
export const LIST_STARTS = new StaticArray<i32>(MAX_COLOURS + 2);
let featureCount = 0;

/** @inline */
function add(feature: i32): void {
  FEATURES[featureCount++] = feature;
}

/** Appends a digit to a mixed-radix number. Larger values count as the highest digit. @inline */
function digit(number: i32, radix: i32, value: i32): i32 {
  return number * radix + min(value, radix - 1);
}

/** @inline */
export function stageOf(position: Position): i32 {
  return 2 * position.variant + i32(position.dealDue);
}

function describeBoard(position: Position): void {
  add(ROOM + digit(stageOf(position), CELL_COUNT + 1, position.emptyCount));
  add(EMPTY + position.emptyCount);
  add(CUT_OFF + sizeOf(without(position.empty, mainRegion)));
  add(STRANDED + sizeOf(without(position.balls, mainShore)));
  for (let region = 0; region < regionCount; region++) {
    if (meet(REGIONS[region], mainRegion)) continue;
    const gates = sizeOf(common(SHORES[region], mainShore));
    add(POCKET + digit(digit(0, MANY, sizeOf(REGIONS[region])), 6, gates));
  }
  const balls = changetype<usize>(position) + offsetof<Position>("balls");
  for (let block = 0; block < BLOCK_COUNT; block++) add(BLOCK + blockShape(balls, block));
}

/** @inline */
function describeColour(position: Position, colour: i32): void {
  const context = digit(stageOf(position), BALLS_PER_DEAL + 1, position.incoming(colour));
  add(CONTEXT + digit(context, CROWDING_LEVELS, position.emptyCount / CROWDING_STEP));
  const own = position.ballsOf(colour);
  let stock = digit(0, MANY, sizeOf(own));
  stock = digit(stock, 6, sizeOf(without(own, mainShore)));
  stock = digit(stock, 6, sizeOf(without(common(own, mainShore), committed)));
  add(STOCK + stock);
}

/** Whether the balls to finish a prospect are there and can arrive. @inline */
function supplyOf(prospect: Prospect, kind: i32): i32 {
  let supply = digit(kind, 4, prospect.starvedGaps);
  supply = digit(supply, 3, prospect.starvedBlockers);
  return digit(supply, 5, sizeOf(prospect.suppliers));
}

/** How far a prospect competes with others for its balls, and how near the spare ones are. @inline */
function rivalryOf(prospect: Prospect, kind: i32, own: Cells): i32 {
  const isRipe = i32(patternAt(prospect.pattern).movesNeeded) <= RIPE_MOVES;
  let rivalry = digit(kind, 3, sizeOf(common(own, isRipe ? contested : committed)));
  rivalry = digit(rivalry, 4, sizeOf(without(prospect.suppliers, committed)));
  return digit(rivalry, 3, prospect.closeHoles);
}

/** Where a prospect lies, and whether its blockers are able and willing to leave. @inline */
function settingOf(prospect: Prospect, kind: i32, blockers: Cells, empty: Cells): i32 {
  const stuck = without(blockers, spread(without(empty, prospect.window)));
  let setting = digit(kind, TRACK_CLASSES, classOf(prospect.track));
  setting = digit(setting, 2, i32(meet(blockers, wanted)));
  setting = digit(setting, 2, i32(meet(blockers, committed)));
  return digit(setting, 2, i32(hasAny(stuck)));
}

/** @inline */
function describeProspect(position: Position, prospect: Prospect): void {
  const pattern = patternAt(prospect.pattern);
  const own = common(prospect.window, position.ballsOf(prospect.colour));
  const blockers = without(common(prospect.window, position.balls), own);
  add(SHAPE + pattern.shape);
  add(SUPPLY + supplyOf(prospect, pattern.kind));
  add(RIVALRY + rivalryOf(prospect, pattern.kind, own));
  add(SETTING + settingOf(prospect, pattern.kind, blockers, position.empty));
}

export function listFeatures(position: Position): void {
  survey(position);
  featureCount = 0;
  describeBoard(position);
  let next = 0;
  for (let colour = 1; colour <= position.colours; colour++) {
    LIST_STARTS[colour] = featureCount;
    describeColour(position, colour);
    for (; next < prospectCount && prospectAt(next).colour === colour; next++) {
      describeProspect(position, prospectAt(next));
    }
  }
  LIST_STARTS[position.colours + 1] = featureCount;
}
