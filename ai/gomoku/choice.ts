/** A bot's move. */
import { otherSeat } from "../../games/game.ts";
import { gomoku, type GomokuState } from "../../games/gomoku/rules.ts";
import type { Random } from "../../games/random.ts";
import { EMPTY } from "../../games/stones.ts";
import type { Thought } from "../bot.ts";
import type { Budget } from "./budget.ts";
import { deepen, type Finding } from "./deepening.ts";
import { buildOwnRow, drawByRating, nearCentre } from "./instinct.ts";
import type { Kernel } from "./kernel.ts";
import { PROVEN, WINNING_FOUR } from "./kernel/layout.ts";
import type { Style } from "./levels.ts";
import { verdictOf } from "./scores.ts";
import { fivesOf, lineOf, quickest, seekWin } from "./wins.ts";

/** The share of the budget that goes to the search by threats alone. */
const THREAT_SHARE = 0.04;
/** A move that is forced is searched only for a score to show. */
const FORCED_DEPTH = 4;

function byInstinct(kernel: Kernel, state: GomokuState, style: Style, random: Random): number {
  const moves = kernel.ratedMoves();
  const win = moves.find(({ cell }) => kernel.threatAt(cell, state.toMove) === WINNING_FOUR);
  if (win) return win.cell;
  if (moves.length === 0) return buildOwnRow(state, random);
  return drawByRating(moves, style.temperature, random);
}

/** Undefined where the level takes its time. */
function unthinkingMove(
  kernel: Kernel,
  state: GomokuState,
  style: Style,
  random: Random,
): number | undefined {
  if (state.cells.every((stone) => stone === EMPTY)) return nearCentre(state, random);
  const facesFour = fivesOf(kernel, state, otherSeat(state.toMove)).length > 0;
  const absorption = style.absorption * (facesFour ? style.blindness : 1);
  if (random.fraction() < absorption) return buildOwnRow(state, random);
  return random.fraction() < style.haste ? byInstinct(kernel, state, style, random) : undefined;
}

function searched(budget: Budget, state: GomokuState, maxDepth?: number): Finding | undefined {
  const { kernel } = budget;
  const isForced = kernel.ratedMoves().length === 1;
  if (maxDepth === undefined && !isForced) {
    budget.spendUpTo(THREAT_SHARE);
    seekWin(kernel);
  }
  budget.spendUpTo(1);
  kernel.bar([]);
  const found = deepen(kernel, isForced ? FORCED_DEPTH : maxDepth);
  return found && found.score >= PROVEN ? quickest(kernel, state, found) : found;
}

export function choose(
  state: GomokuState,
  style: Style,
  budget: Budget,
  random: Random,
  maxDepth?: number,
): Thought<number> {
  const { kernel } = budget;
  kernel.setPosition(state);
  const [five] = fivesOf(kernel, state);
  if (five !== undefined) return { action: five, score: 1, exact: true, line: [five] };
  const unthinking = unthinkingMove(kernel, state, style, random);
  if (unthinking !== undefined) return { action: unthinking };
  const found = searched(budget, state, maxDepth);
  const { nodes } = budget;
  if (!found) return { action: kernel.ratedMoves()[0]?.cell ?? gomoku.actions(state)[0], nodes };
  const line = lineOf(kernel, state, found);
  return { action: found.cell, ...verdictOf(found.score), depth: found.depth, nodes, line };
}
