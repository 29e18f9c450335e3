/** One ply: shortlist the moves of a position, and evaluate what each leaves. */
import { Cells, common, firstOf, hasAny, none, only, union, withoutFirst } from "./cells.ts";
import { FILTER_SIZE, offerAppealingMoves } from "./filter.ts";
import { cellOn, TRACK_LENGTH, WINDOW } from "./geometry.ts";
import { heuristicCost } from "./heuristic.ts";
import { danger } from "./network.ts";
import { OWN, patternAt, POWERS } from "./patterns.ts";
import { NO_BALL, Position } from "./position.ts";
import { findRegions, visitorsOf } from "./regions.ts";
import { moveOf, play } from "./rules.ts";
import { clearShortlist, MAX_MOVES, moveCount, MOVES, offer } from "./shortlist.ts";

/** The danger of a full board. */
export const LOST: f32 = 12;

export const HEURISTIC_FILTER = new StaticArray<f32>(FILTER_SIZE);
/** Two learned filters: for variants without previewed cells, then for those with them. */
export const LEARNED_FILTERS = new StaticArray<f32>(2 * FILTER_SIZE);
/** For each move on the shortlist, lower being better. */
export const COSTS = new StaticArray<f32>(MAX_MOVES);
/** Whether the shortlist came from a filter, and not from the moves that clear. */
export let wasFiltered = false;

let evaluations = 0;
const CHILD = Position.create();

export function learnedFilter(position: Position): StaticArray<f32> {
  const start = position.previewsCells ? FILTER_SIZE * sizeof<f32>() : 0;
  return changetype<StaticArray<f32>>(changetype<usize>(LEARNED_FILTERS) + start);
}

/** The empty cells where one more ball of a colour makes a line. */
function finishingCells(position: Position, colour: i32): Cells {
  let cells = none();
  for (let tracks = position.tracksWith(colour, WINDOW - 1); tracks; tracks &= tracks - 1) {
    const track = i32(ctz(tracks));
    for (let place = 0; place < i32(TRACK_LENGTH[track]); place++) {
      const cell = cellOn(track, place);
      if (position.colourAt(cell) !== NO_BALL) continue;
      const filled = patternAt(position.pattern(track, colour) + OWN * POWERS[place]);
      if (i32(filled.line) >> place & 1) cells = union(cells, only(cell));
    }
  }
  return cells;
}

function offerClearingMoves(position: Position): void {
  for (let colour = 1; colour <= position.colours; colour++) {
    let targets = finishingCells(position, colour);
    if (hasAny(targets)) findRegions(position);
    for (; hasAny(targets); targets = withoutFirst(targets)) {
      const to = firstOf(targets);
      let balls = common(visitorsOf(to), position.ballsOf(colour));
      for (; hasAny(balls); balls = withoutFirst(balls)) {
        const move = moveOf(firstOf(balls), to);
        CHILD.copy(position);
        if (play(CHILD, move)) offer(move, 0);
      }
    }
  }
}

export function dangerOf(position: Position): f32 {
  evaluations++;
  return position.emptyCount === 0 ? LOST : danger(position);
}

export function costAfter(position: Position, move: i32, learned: bool): f32 {
  CHILD.copy(position);
  play(CHILD, move);
  return learned ? dangerOf(CHILD) : heuristicCost(CHILD);
}

/**
 * Fills the shortlist with up to `width` moves and returns the place of the best. A move that
 * clears costs no turn, so where there is one, no other is considered.
 */
export function weighMoves(position: Position, width: i32, learned: bool): i32 {
  clearShortlist(width);
  offerClearingMoves(position);
  wasFiltered = moveCount === 0;
  if (wasFiltered) {
    offerAppealingMoves(position, learned ? learnedFilter(position) : HEURISTIC_FILTER);
  }
  let best = 0;
  for (let place = 0; place < moveCount; place++) {
    COSTS[place] = costAfter(position, MOVES[place], learned);
    if (COSTS[place] < COSTS[best]) best = place;
  }
  return best;
}

/** Plays the network's choice and returns the danger it leaves. */
export function playBest(position: Position, width: i32): f32 {
  if (position.emptyCount === 0) return dangerOf(position);
  const best = weighMoves(position, width, true);
  play(position, MOVES[best]);
  return COSTS[best];
}

/** Plays the network's choices until a deal is due, and returns the danger they leave. */
export function playTurn(position: Position, width: i32): f32 {
  let result = playBest(position, width);
  while (!position.dealDue && position.emptyCount > 0) result = playBest(position, width);
  return result;
}

/** How many positions `dangerOf` has judged since the last call. */
export function takeEvaluations(): i32 {
  const count = evaluations;
  evaluations = 0;
  return count;
}
