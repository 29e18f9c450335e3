/** Plays the modern rules to outlast a rival, by a beam search through the preview and hold. */
import { I_PIECE, type Piece, PIECES, T_PIECE } from "../../games/tetris/pieces.ts";
import { pieceAfterHold, type Placement, type TetrisState } from "../../games/tetris/state.ts";
import { kernel, listedPlacements, loadWell, pack, VALUE_SCALE } from "./kernel.ts";
import { LONGEST_WAIT, MAX_BEAM, MAX_ROWS, NO_RIVAL, UNKNOWN_PIECE } from "./kernel/layout.ts";
import "./network.ts";
import { type Effort, isOver, type Rated } from "./search.ts";

/** About how many new positions the two pieces on offer lead to. */
const BRANCHING = 45;
/** Where garbage comes from a rival who is out of sight, its stack is taken to be this high. */
const UNSEEN_RIVAL_HEIGHT = 7;
/** The share of its time that a search plans to use. */
const PLANNED_TIME = 0.9;
const SHORTEST_MS = 0.01;

/** The speed of the latest search, which matters only on a clock. */
let nodesPerMs = 500;

function rivalHeight(state: TetrisState, rival: TetrisState | undefined): number {
  if (rival) return rival.well.rows.length + rival.pendingGarbage;
  return state.garbageHole === null && state.pendingGarbage === 0 ? NO_RIVAL : UNSEEN_RIVAL_HEIGHT;
}

/** How many pieces from now `piece` comes: by the preview, or on average by counting the bag. */
function waitFor(piece: Piece, preview: readonly Piece[], bag: readonly Piece[]): number {
  const unseen = bag.includes(piece) ? (bag.length + 1) / 2 : bag.length + (PIECES.length + 1) / 2;
  return Math.min(preview.indexOf(piece) + 1 || preview.length + Math.ceil(unseen), LONGEST_WAIT);
}

function lookAhead(preview: readonly Piece[], bag: readonly Piece[]): void {
  const [untilT, untilI] = [T_PIECE, I_PIECE].map((piece) => waitFor(piece, preview, bag));
  kernel.setOutlook(preview[0] ?? UNKNOWN_PIECE, untilT, untilI);
}

/**
 * How many positions to keep from the ply that is about to be searched, given the plies to follow.
 * On a clock they share the time that this one leaves.
 */
function widthFor(effort: Effort, plies: number, later: number, kept: number): number {
  if (later === 0) return 1;
  const inTime = (effort.deadline - performance.now()) * PLANNED_TIME * nodesPerMs;
  const width = Math.min(effort.nodes / plies / BRANCHING, (inTime / BRANCHING - kept) / later);
  return Math.max(1, Math.min(MAX_BEAM, Math.floor(width)));
}

/** The best line that starts with one of `placements`. Ten points are worth a row of garbage. */
export function bestAttack(
  state: TetrisState,
  placements: readonly Placement[],
  effort: Effort,
  rival?: TetrisState,
): Rated {
  const started = performance.now();
  const [current, other] = [state.queue[0], pieceAfterHold(state)];
  const preview = state.queue.slice(state.held === null ? 2 : 1);
  const plies = Math.min(preview.length, effort.depth - 1);
  loadWell(state, MAX_ROWS);
  kernel.setRivalHeight(rivalHeight(state, rival));
  lookAhead(preview, state.bag);
  let kept = Math.min(placements.length, widthFor(effort, plies, plies, 0));
  kernel.startBeam(kept, state.streak, state.backToBack, state.pendingGarbage);
  for (const first of placements) {
    kernel.addRoot(pack(first), first.piece === current ? other : current);
  }
  for (let ply = 1; ply <= plies && !isOver(effort); ply++) {
    kept = widthFor(effort, plies, plies - ply, kept);
    lookAhead(preview.slice(ply), state.bag);
    if (!kernel.deepen(preview[ply - 1], kept)) break;
    nodesPerMs = kernel.beamNodes() / Math.max(performance.now() - started, SHORTEST_MS);
  }
  const line = listedPlacements(kernel.listBestLine());
  const score = kernel.bestValue() / VALUE_SCALE;
  const nodes = kernel.beamNodes();
  return { action: line[0], score, exact: false, depth: line.length, nodes, line };
}
