/** Plays the modern rules for garbage sent, by a beam search through the preview and hold. */
import { pieceAfterHold, type Placement, type TetrisState } from "../../games/tetris/state.ts";
import { kernel, listedPlacements, loadWell, pack, VALUE_SCALE, weightLoader } from "./kernel.ts";
import { AttackFeature, MAX_BEAM, MAX_BEAM_PLIES, MAX_ROWS } from "./kernel/layout.ts";
import { type Effort, isOver, type Rated } from "./search.ts";
import type { AttackWeights } from "./weights.ts";

/** About how many placements the two pieces on offer have between them. */
const BRANCHING = 45;
const FIRST_TIMED_BEAM = 4;

const loadWeights = weightLoader("ATTACK_WEIGHTS", AttackFeature);

function searchBeam(
  state: TetrisState,
  placements: readonly Placement[],
  width: number,
  effort: Effort,
): Rated {
  const [current, other] = [state.queue[0], pieceAfterHold(state)];
  kernel.startBeam(width, state.streak, state.backToBack, state.pendingGarbage);
  for (const first of placements) {
    kernel.addRoot(pack(first), first.piece === current ? other : current);
  }
  for (const next of state.queue.slice(state.held === null ? 2 : 1).slice(0, effort.depth - 1)) {
    if (isOver(effort) || !kernel.deepen(next)) break;
  }
  const line = listedPlacements(kernel.listBestLine());
  const score = kernel.bestValue() / VALUE_SCALE;
  return {
    action: line[0],
    score,
    exact: false,
    depth: line.length,
    nodes: kernel.beamNodes(),
    line,
  };
}

function beamFor({ nodes, depth }: Effort): number {
  const expansions = Math.max(1, Math.min(depth, MAX_BEAM_PLIES) - 1);
  return Math.max(1, Math.min(MAX_BEAM, Math.floor(nodes / expansions / BRANCHING)));
}

/** Against a clock, the beam doubles for as long as the next search is likely to finish. */
function searchInTime(state: TetrisState, placements: readonly Placement[], effort: Effort): Rated {
  const widest = beamFor(effort);
  let best: Rated | undefined;
  for (let width = FIRST_TIMED_BEAM;; width *= 2) {
    const started = performance.now();
    const found = searchBeam(state, placements, Math.min(width, widest), effort);
    if (isOver(effort)) return best ?? found;
    best = found;
    const now = performance.now();
    if (width >= widest || now + 2 * (now - started) > effort.deadline) return best;
  }
}

/** The best line that starts with one of `placements`. */
export function bestAttack(
  state: TetrisState,
  placements: readonly Placement[],
  weights: AttackWeights,
  effort: Effort,
): Rated {
  loadWeights(weights);
  loadWell(state, MAX_ROWS);
  if (effort.deadline < Infinity) return searchInTime(state, placements, effort);
  return searchBeam(state, placements, beamFor(effort), effort);
}
