/** What sets the levels apart: how far each looks, and which moves tempt it. */
import type { Random } from "../../games/random.ts";
import { flippedBy, listSquares, SIDE } from "../../games/reversi/bitboard.ts";
import { discCount, PASS, reversi, type ReversiState } from "../../games/reversi/rules.ts";
import { type Level, type Limits, nodeBudget } from "../bot.ts";
import { DISC } from "./kernel/layout.ts";
import type { Candidate } from "./root-search.ts";

/** Besides the node budget, each figure is the number of discs by which a move is overrated. */
interface Style {
  readonly nodes: number;
  /** For each disc that it flips: the beginner's usual mistake. */
  readonly greed: number;
  /** For lying on an edge. */
  readonly edgeLove: number;
  /** The deviation of a random misjudgement. */
  readonly blur: number;
}

const STYLES: Readonly<Record<Level, Style>> = {
  easy: { nodes: 1, greed: 14, edgeLove: 14, blur: 14 },
  medium: { nodes: 1, greed: 3, edgeLove: 3, blur: 3.5 },
  hard: { nodes: 60, greed: 1.25, edgeLove: 1.5, blur: 3 },
  expert: { nodes: 2_000, greed: 0, edgeLove: 0, blur: 1.25 },
  master: { nodes: 12_000_000, greed: 0, edgeLove: 0, blur: 0 },
};

/** Every level varies its first few moves a little, so that no two games need be alike. */
const OPENING_DISCS = 12;
const OPENING_BLUR = 0.75;

/** Any of `depth`, `nodes` and `time` replaces the level's own budget. Only `master` has the book. */
export function limitsOf(level: Level, limits: Limits): Limits {
  const levelNodes = limits.depth === undefined ? STYLES[level].nodes : Infinity;
  const book = level === "master" && limits.book !== false;
  return { ...limits, nodes: nodeBudget(limits, levelNodes), book };
}

export function plainCandidates(state: ReversiState): Candidate[] {
  return reversi.actions(state).map((action) => ({ action, appeal: 0 }));
}

/** The legal moves as a level sees them, shuffled so that equal moves take turns. */
export function candidatesOf(level: Level, state: ReversiState, random: Random): Candidate[] {
  const { greed, edgeLove, blur } = STYLES[level];
  const deviation = discCount(state, 0) + discCount(state, 1) < OPENING_DISCS
    ? Math.max(blur, OPENING_BLUR)
    : blur;
  return random.shuffled(reversi.actions(state)).map((action) => {
    if (action === PASS) return { action, appeal: 0 };
    const flips = listSquares(flippedBy(action, state.mover, state.opponent)).length;
    const discs = greed * flips + (isEdge(action) ? edgeLove : 0) + deviation * random.gaussian();
    return { action, appeal: Math.round(discs * DISC) };
  });
}

function isEdge(square: number): boolean {
  return [square % SIDE, Math.floor(square / SIDE)].some((line) => line % (SIDE - 1) === 0);
}
