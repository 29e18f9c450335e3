/** The moves worth trying, and how likely the network thinks each is to be best. */
import { EMPTY_CELLS, frame, threatAt, toMove } from "./board.ts";
import { channelsAt, positive, trackAt } from "./channels.ts";
import { CELL_SET_BYTES, FRAME_BYTES, KILLER, LAST_MOVE, MOVES, NEAR_STONES } from "./frame.ts";
import {
  CELL_BITS,
  CELLS,
  FIVE,
  NO_CELL,
  NO_MORE_MOVES,
  RATING_UNIT,
  THREAT_KINDS,
} from "./layout.ts";
import { FEATURE_RATINGS, rateFeatures, sumOfLanes } from "./network.ts";
import { canMake, listDefences, listThreats } from "./threats.ts";
import {
  CHANNEL_UNIT,
  LAYER_UNIT,
  offsetRatings,
  pairRatings,
  ROW_BYTES,
  widePlace,
} from "./weights.ts";

const PRODUCT_SHIFT = ctz(CHANNEL_UNIT * LAYER_UNIT / RATING_UNIT);

/** A history is a rating with this many more bits. */
const HISTORY_SHIFT = 4;
const BEST_HISTORY = 3 * RATING_UNIT / 2 << HISTORY_SHIFT;
const KILLER_BONUS = RATING_UNIT / 2;
export const HISTORY_BYTES = 2 * CELLS * 4;
/** For each side and cell, how well a stone there has done in this search. */
export const HISTORY = i32(memory.data(HISTORY_BYTES, 16));

/** @inline */
export function cellOf(move: i32): i32 {
  return move & (1 << CELL_BITS) - 1;
}

/** @inline */
export function ratingOf(move: i32): i32 {
  return move >> CELL_BITS;
}

/** Lists the empty cells near the stones, or all the others. Returns the end of the list. */
export function listEmpties(near: bool): i32 {
  let end = frame + MOVES;
  for (let at = 0; at < CELL_SET_BYTES; at += 8) {
    const nearStones = load<u64>(frame + at, NEAR_STONES);
    let cells = load<u64>(at, EMPTY_CELLS) & (near ? nearStones : ~nearStones);
    for (; cells !== 0; cells &= cells - 1, end += 4) store<i32>(end, at * 8 + i32(ctz(cells)));
  }
  return end;
}

/** Lists blocks of a five, or else defences if they are needed, or else the cells near stones. */
export function listMoves(isThreatened: bool): i32 {
  if (canMake(toMove ^ 1, FIVE)) return listThreats(frame + MOVES, toMove ^ 1, FIVE);
  return isThreatened ? listDefences(frame + MOVES) : listEmpties(true);
}

/** What eight features, which lie `at` bytes into a row, add to a rating. @inline */
function weighed(features: v128, at: i32): v128 {
  return i32x4.dot_i16x8_s(features, v128.load(at, FEATURE_RATINGS));
}

/** @inline */
function weighedChannels(channels: i32, at: i32): v128 {
  return weighed(positive(v128.load(channels + at)), at);
}

/** @inline */
function meanOfTwo(first: i32, second: i32, at: i32): v128 {
  return i16x8.avgr_u(positive(v128.load(first + at)), positive(v128.load(second + at)));
}

/** @inline */
function featureRating(cell: i32): i32 {
  const channels = channelsAt(cell);
  const row = trackAt(frame, cell, 0), column = trackAt(frame, cell, 1);
  const rising = trackAt(frame, cell, 2), falling = trackAt(frame, cell, 3);
  const first = i16x8.avgr_u(meanOfTwo(row, column, 0), meanOfTwo(rising, falling, 0));
  const second = i16x8.avgr_u(meanOfTwo(row, column, 16), meanOfTwo(rising, falling, 16));
  const tracks = i32x4.add(weighed(first, ROW_BYTES), weighed(second, ROW_BYTES + 16));
  const low = i32x4.add(weighedChannels(channels, 0), weighedChannels(channels, 16));
  const high = i32x4.add(weighedChannels(channels, 32), weighedChannels(channels, 48));
  return sumOfLanes(i32x4.add(tracks, i32x4.add(low, high))) >> PRODUCT_SHIFT;
}

/** Turns the listed cells into rated moves. */
export function rateMoves(end: i32, isThreatened: bool): void {
  rateFeatures(isThreatened);
  const side = toMove;
  const pairs = pairRatings(i32(isThreatened));
  const last = load<i32>(frame, LAST_MOVE);
  const before = load<i32>(frame - FRAME_BYTES, LAST_MOVE);
  const fromLast = offsetRatings(0) - 2 * widePlace(last);
  const fromBefore = offsetRatings(1) - 2 * widePlace(before);
  const killer = load<i32>(frame, KILLER);
  for (let move = frame + MOVES; move < end; move += 4) {
    const cell = load<i32>(move);
    let rating = featureRating(cell);
    rating += load<i16>(
      pairs + (threatAt(cell, side) * THREAT_KINDS + threatAt(cell, side ^ 1)) * 2,
    );
    if (last !== NO_CELL) rating += load<i16>(fromLast + 2 * widePlace(cell));
    if (before !== NO_CELL) rating += load<i16>(fromBefore + 2 * widePlace(cell));
    rating += load<i32>((side * CELLS + cell) * 4, HISTORY) >> HISTORY_SHIFT;
    if (cell === killer) rating += KILLER_BONUS;
    store<i32>(move, rating << CELL_BITS | cell);
  }
  v128.store(end, i32x4.splat(NO_MORE_MOVES));
}

/** The best rated move that is worse than `previous`. */
export function nextMove(end: i32, previous: i32): i32 {
  const none = i32x4.splat(NO_MORE_MOVES);
  const limit = i32x4.splat(previous);
  let best = none;
  for (let at = frame + MOVES; at < end; at += 16) {
    const moves = v128.load(at);
    best = i32x4.max_s(best, v128.bitselect(moves, none, i32x4.lt_s(moves, limit)));
  }
  best = i32x4.max_s(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
  return max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
}

/** @inline */
export function bestMove(end: i32): i32 {
  return nextMove(end, i32.MAX_VALUE);
}

/** Moves a cell's history a share of the way, in 256ths, to its best or its worst. */
function nudgeHistory(cell: i32, share: i32): void {
  const address = HISTORY + (toMove * CELLS + cell) * 4;
  const old = load<i32>(address);
  store<i32>(address, old + (share * BEST_HISTORY - abs(share) * old) / 256);
}

/** Raises the rating of a move that was good enough, and lowers that of the one tried first. */
export function noteRefutation(cell: i32, firstCell: i32, depth: i32): void {
  const share = min(8 + depth / 4, 64);
  store<i32>(frame, cell, KILLER);
  nudgeHistory(cell, share);
  if (firstCell !== cell) nudgeHistory(firstCell, -share);
}
