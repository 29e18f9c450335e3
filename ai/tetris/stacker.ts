/** Plays to stay alive, knowing only the piece in play. */
import type { Placement, TetrisState } from "../../games/tetris/state.ts";
import { kernel, loadWeights, loadWell, pack, rootValues, unpack, VALUE_SCALE } from "./kernel.ts";
import { LOSS, MAX_DROP_PLIES } from "./kernel/layout.ts";
import { bestFirst, type Effort, isOver, type Rated } from "./search.ts";
import type { StackWeights } from "./weights.ts";

/** How many of the best-looking moves are averaged over the pieces to come. */
export const CANDIDATES = 6;

function load(state: TetrisState, weights: StackWeights): void {
  loadWeights(weights);
  loadWell(state, state.rules.height);
}

/** The first of `rateOnSight`, found without leaving the kernel. Only for the research rules. */
export function bestDrop(state: TetrisState, weights: StackWeights): Placement {
  load(state, weights);
  return unpack(kernel.bestDrop(state.queue[0]));
}

function rated(action: Placement, value: number, depth: number): Rated {
  return { action, score: value / VALUE_SCALE, exact: false, depth, line: [action] };
}

/** Scores placements by the stack that each leaves, best first. */
export function rateOnSight(
  state: TetrisState,
  placements: readonly Placement[],
  weights: StackWeights,
): Rated[] {
  load(state, weights);
  const values = rootValues(placements);
  return bestFirst(placements.map((action, index) => rated(action, values[index], 1)));
}

/**
 * Rescores moves that `rateOnSight` has just given, one unknown piece deeper at a time. A depth
 * that the effort does not cover is thrown away.
 */
export function rateAhead(moves: Rated[], effort: Effort): Rated[] {
  kernel.takeDropCount();
  let nodes = 0;
  for (let depth = 2; depth <= Math.min(effort.depth, MAX_DROP_PLIES); depth++) {
    const deeper: Rated[] = [];
    for (const move of moves) {
      if (nodes >= effort.nodes || isOver(effort)) return moves;
      const { action, score } = move;
      deeper.push(
        score === LOSS / VALUE_SCALE
          ? move
          : rated(action, kernel.rootExpectation(pack(action), depth - 1), depth),
      );
      nodes += kernel.takeDropCount();
    }
    moves = bestFirst(deeper);
  }
  return moves;
}
