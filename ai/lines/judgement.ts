/** Which evaluation suits a board, and the cost of every move by it. */
import { NO_BALL } from "../../games/lines/board.ts";
import { lines } from "../../games/lines/rules.ts";
import { BALLS_PER_DEAL, type LinesState } from "../../games/lines/state.ts";
import { type Candidate, decodeMove, encodeMove, type Kernel, type Slot } from "./kernel.ts";

/** About how many more balls it takes to add one to a board's danger. */
export const BALLS_PER_DANGER = 4;
/** With fewer balls no move is dangerous, so the network cannot tell good from aimless. */
const FEWEST_BALLS_FOR_NETWORK = 16;

export function suitsNetwork({ cells }: LinesState): boolean {
  return cells.filter((colour) => colour !== NO_BALL).length >= FEWEST_BALLS_FOR_NETWORK;
}

function judgeAll(kernel: Kernel, root: Slot, state: LinesState, learned: boolean): Candidate[] {
  return lines.actions(state).map(encodeMove)
    .map((move) => ({ move, cost: kernel.costAfter(root, move, learned) }));
}

function cheapest(candidates: readonly Candidate[]): number {
  return Math.min(...candidates.map(({ cost }) => cost));
}

/**
 * The heuristic's judgement, on the network's scale so that a game's graph has no step. It is tuned
 * for a player who always clears when it can, so those moves go first, by the deal that they save.
 */
function judgeOpenBoard(kernel: Kernel, root: Slot, state: LinesState): Candidate[] {
  const clears = ({ move }: Candidate): boolean =>
    lines.play(state, decodeMove(move)).cleared > state.cleared;
  const judged = judgeAll(kernel, root, state, false);
  const clearing = judged.filter(clears);
  const others = judged.filter((candidate) => !clearing.includes(candidate));
  const danger = cheapest(judgeAll(kernel, root, state, true));
  const rescaled = (group: Candidate[], handicap: number): Candidate[] => {
    const least = cheapest(group);
    return group.map(({ move, cost }) => (
      { move, cost: danger + (handicap + cost - least) / BALLS_PER_DANGER }
    ));
  };
  return [...rescaled(clearing, 0), ...rescaled(others, clearing.length > 0 ? BALLS_PER_DEAL : 0)];
}

/** Best first. `root` holds the state. */
export function judgeEveryMove(kernel: Kernel, root: Slot, state: LinesState): Candidate[] {
  const judged = suitsNetwork(state)
    ? judgeAll(kernel, root, state, true)
    : judgeOpenBoard(kernel, root, state);
  return judged.sort((a, b) => a.cost - b.cost);
}
