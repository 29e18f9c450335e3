/** The play that a search expects after one of its moves. */
import { PASS, reversi, type ReversiState } from "../../games/reversi/rules.ts";
import type { ScoredMove } from "../bot.ts";
import type { Kernel } from "./kernel.ts";
import { DISC, EXACT_SURPLUS } from "./kernel/layout.ts";
import type { RootMove, RootSearch } from "./root-search.ts";

export function describe(root: RootSearch, move: RootMove, exact: boolean): ScoredMove<number> {
  const depth = Math.min(move.depth, root.empties);
  const line = [move.action];
  for (let state = reversi.play(root.state, move.action); line.length < depth;) {
    const actions = reversi.actions(state);
    const action = actions.includes(PASS) ? PASS : root.kernel.rememberedMove(state);
    if (!actions.includes(action)) break;
    line.push(action);
    state = reversi.play(state, action);
  }
  return { action: move.action, score: move.score / DISC, exact, depth, line };
}

/** Perfect play to the end, after a move that was solved. The table holds nearly all of the proof. */
export function perfectLine({ kernel, state: start }: RootSearch, move: RootMove): number[] {
  const line = [move.action];
  const { shouldStop } = kernel;
  kernel.shouldStop = () => false;
  let state = reversi.play(start, move.action);
  for (let score = -move.score; reversi.turn(state).kind !== "over"; score = -score) {
    line.push(moveThatKeeps(kernel, state, score));
    state = reversi.play(state, line.at(-1)!);
  }
  kernel.shouldStop = shouldStop;
  return line;
}

function moveThatKeeps(kernel: Kernel, state: ReversiState, score: number): number {
  const known = kernel.rememberedMove(state);
  const actions = reversi.actions(state).sort((a, b) => Number(b === known) - Number(a === known));
  const depth = kernel.setPosition(state) + EXACT_SURPLUS;
  return actions.find((action) => kernel.searchMove(action, depth, score - 1, score) >= score)!;
}
