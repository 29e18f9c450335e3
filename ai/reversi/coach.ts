/** Why a Reversi move was worse than the best. Every reason compares the two moves' lines. */
import { otherSeat } from "../../games/game.ts";
import { cellName } from "../../games/grid.ts";
import {
  flippedBy,
  has,
  legalSquares,
  listSquares,
  SIDE,
  SQUARE_COUNT,
} from "../../games/reversi/bitboard.ts";
import {
  discCount,
  emptyCount,
  PASS,
  reversi,
  type ReversiState,
} from "../../games/reversi/rules.ts";
import { count } from "../../games/text.ts";
import type { ScoredMove } from "../bot.ts";
import { type Coach, type Explanations, firstReason } from "../coach.ts";
import { resultName, swing } from "../grades.ts";
import { emptyCornerBeside, frontierLeft, isCorner, isEdge, regionOf } from "./features.ts";
import { reversiRoster } from "./roster.ts";

/** A move and the play expected after it. Passes count, so the opponent's moves are the odd ones. */
interface Branch {
  readonly move: number;
  readonly line: readonly number[];
  /** The state after each move of the line. */
  readonly states: readonly ReversiState[];
  /** "win", "draw" or "loss", where that is proven. */
  readonly result?: string;
}

interface Facts {
  readonly state: ReversiState;
  readonly played: Branch;
  readonly best: Branch;
  /** The names of the side that moved, and of the other. */
  readonly own: string;
  readonly rival: string;
}

const OPENING_EMPTIES = 41;
const ENDING_EMPTIES = 20;
/** However one-sided the game, this many discs have a severity of 1. */
const RUINOUS_LOSS = 60;
/** Further down a line than this, a lost corner cannot be laid at one move's door. */
const CORNER_HORIZON = 8;
const FEW_MOVES = 4;
/** A difference in moves or frontier discs that is worth a learner's notice. */
const CLEAR_GAP = 3;
const LARGEST_PARITY_REGION = 6;

const nameOf = (square: number): string => square === PASS ? "a pass" : cellName(square, SIDE);
const movesText = (moves: number): string => moves === 0 ? "no move" : count(moves, "move");

function branchOf(start: ReversiState, { action, line, score, exact }: ScoredMove<number>): Branch {
  let state = start;
  const states = line.map((step) => state = reversi.play(state, step));
  const result = exact ? resultName(score) : undefined;
  return { move: action, line, states, result };
}

function cornersLost({ line }: Branch): number[] {
  return line.filter((square, at) => at % 2 === 1 && isCorner(square));
}

/** The moves of each side once the opponent has answered, if the line goes that far. */
function mobilityOf({ states }: Branch): { own: number; rival: number } | undefined {
  const state = states.at(1);
  if (!state) return undefined;
  const rival = listSquares(legalSquares(state.opponent, state.mover)).length;
  return { own: listSquares(state.legal).length, rival };
}

function edgeDiscsLost({ line: [, reply = PASS], states: [{ mover, opponent }] }: Branch): number {
  return reply === PASS ? 0 : listSquares(flippedBy(reply, mover, opponent)).filter(isEdge).length;
}

function isWipedOut({ states }: Branch, { toMove }: ReversiState): boolean {
  return discCount(states.at(-1)!, toMove) === 0;
}

/** Whether the opponent fills the last of these squares. False if the line leaves any empty. */
function losesLastMove({ line }: Branch, region: readonly number[]): boolean {
  return region.every((square) => line.includes(square)) &&
    line.findLastIndex((square) => region.includes(square)) % 2 === 1;
}

const EXPLANATIONS: Explanations<Facts> = {
  wipeout: ({ state, played, best, rival }) =>
    isWipedOut(played, state) && !isWipedOut(best, state)
      ? `lets ${rival} take every disc`
      : undefined,

  corner({ played, best, rival }) {
    const corner = cornersLost(played).find((square) =>
      played.line.indexOf(square) < CORNER_HORIZON && !cornersLost(best).includes(square)
    );
    if (corner === undefined || cornersLost(played).length <= cornersLost(best).length) return;
    if (!has(played.states[0].legal, corner)) {
      return `lets ${rival} win the corner ${nameOf(corner)}`;
    }
    return has(best.states[0].legal, corner) ? undefined : `gives up the corner ${nameOf(corner)}`;
  },

  "missed-corner": ({ played, best }) =>
    isCorner(best.move) && !isCorner(played.move) &&
      !played.line.some((square, at) => square === best.move && at % 2 === 0)
      ? `passes up the corner ${nameOf(best.move)}`
      : undefined,

  parity({ state, played, best, rival }) {
    const region = regionOf(state, played.move);
    const isSmallAndEven = region.length <= LARGEST_PARITY_REGION && region.length % 2 === 0;
    const isBestOdd = regionOf(state, best.move).length % 2 === 1;
    return emptyCount(state) <= ENDING_EMPTIES && isSmallAndEven && isBestOdd &&
        losesLastMove(played, region)
      ? `loses parity: ${rival} gets the last of these ${region.length} squares`
      : undefined;
  },

  "x-square"({ state, played, best }) {
    const corner = emptyCornerBeside(state, played.move);
    const isRisky = corner !== undefined && emptyCornerBeside(state, best.move) === undefined;
    return isRisky && !isEdge(played.move) && emptyCount(state) > ENDING_EMPTIES
      ? `takes the X-square beside the empty corner ${nameOf(corner)}`
      : undefined;
  },

  mobility({ played, best, own }) {
    const [left, kept] = [mobilityOf(played), mobilityOf(best)];
    if (!left || !kept || left.own > FEW_MOVES || left.own >= kept.own) return;
    const deficit = left.rival - left.own;
    if (deficit < CLEAR_GAP || deficit - (kept.rival - kept.own) < CLEAR_GAP) return;
    const reply = nameOf(played.line[1]);
    return `leaves ${own} ${movesText(left.own)} against ${left.rival} after ${reply}`;
  },

  edge: ({ played, best, rival }) =>
    edgeDiscsLost(played) >= edgeDiscsLost(best) + 2
      ? `lets ${rival} take ${edgeDiscsLost(played)} edge discs with ${nameOf(played.line[1])}`
      : undefined,

  "opens-moves"({ played, best, rival }) {
    const [given, needed] = [played, best].map(({ states }) => listSquares(states[0].legal).length);
    return given - needed >= CLEAR_GAP
      ? `gives ${rival} ${given} moves, where ${nameOf(best.move)} allows ${needed}`
      : undefined;
  },

  frontier({ state, played, best }) {
    const [exposed, needed] = [played, best].map(({ states }) => frontierLeft(states[0]));
    return exposed - needed >= CLEAR_GAP && emptyCount(state) > ENDING_EMPTIES
      ? `leaves ${exposed} discs on the frontier, where ${nameOf(best.move)} leaves ${needed}`
      : undefined;
  },

  "fewer-moves"({ played, best, own }) {
    const [left, kept] = [mobilityOf(played), mobilityOf(best)];
    return left && kept && kept.own - left.own >= CLEAR_GAP
      ? `leaves ${own} ${movesText(left.own)} after ${nameOf(played.line[1])}, ` +
        `where ${nameOf(best.move)} keeps ${kept.own}`
      : undefined;
  },

  "key-square": ({ played, best, rival }) =>
    played.line[1] === best.move ? `lets ${rival} play ${nameOf(best.move)} first` : undefined,

  greed({ state, played, best }) {
    const [taken, needed] = [played, best].map(({ move }) =>
      listSquares(flippedBy(move, state.mover, state.opponent)).length
    );
    return taken - needed >= CLEAR_GAP && emptyCount(state) > ENDING_EMPTIES
      ? `flips ${taken} discs this early, where ${nameOf(best.move)} flips only ${needed}`
      : undefined;
  },

  result({ played, best }) {
    const [from, to] = [best.result, played.result];
    return from && to && from !== to ? `turns a ${from} into a ${to}` : undefined;
  },
};

export const coach: Coach<ReversiState, number> = {
  topScore: SQUARE_COUNT,
  phase(state) {
    const empties = emptyCount(state);
    return empties >= OPENING_EMPTIES ? "opening" : empties > ENDING_EMPTIES ? "middle" : "ending";
  },
  severity: ({ played, best }) =>
    Math.max(
      swing(best.score, played.score, best.exact && played.exact, reversiRoster.decisiveScore),
      (best.score - played.score) / RUINOUS_LOSS,
    ),
  reason: ({ state, played, best }) =>
    firstReason(EXPLANATIONS, {
      state,
      played: branchOf(state, played),
      best: branchOf(state, best),
      own: reversi.seats[state.toMove],
      rival: reversi.seats[otherSeat(state.toMove)],
    }),
};
