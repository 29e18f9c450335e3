/**
 * The computer's part in a Swap2 opening. One player lays three stones: black, white, black. The
 * other takes a colour, or lays two more and leaves the choice to the first. White then moves.
 */
import type { Seat } from "../../games/game.ts";
import { gomoku, type GomokuState } from "../../games/gomoku/rules.ts";
import type { Random } from "../../games/random.ts";
import type { Limits, Thinking } from "../bot.ts";
import { analyze } from "./engine.ts";

const STARTS_TRIED = 12;
/** Stones are laid within this many cells of the first, in each direction. */
const REACH = 3;
/** Between these scores neither colour is worth taking. */
const LEVEL = 0.08;
const LIMITS = { sieve: { nodes: 2000 }, verdict: { nodes: 60_000 } };

/** For the side to move, from -1 to 1. */
function scoreOf(state: GomokuState, limits: Limits, { random, stop }: Thinking): number {
  return analyze(state, "master", limits, { random, stop, focus: { best: 1 } })[0].score;
}

function randomStones(start: GomokuState, count: number, random: Random): number[] {
  const { width } = start;
  const anchor = start.lastMove ?? random.pick(gomoku.actions(start));
  const isClose = (cell: number): boolean =>
    Math.abs(cell % width - anchor % width) <= REACH &&
    Math.abs(Math.floor(cell / width) - Math.floor(anchor / width)) <= REACH;
  return random.shuffled(gomoku.actions(start).filter(isClose)).slice(0, count);
}

/**
 * The next `count` moves, sides alternating, that leave the game as level as can be found: three
 * from the empty board, or two more. The board must hold too few stones for a foul or a five.
 */
export function levelStones(start: GomokuState, count: number, thinking: Thinking): number[] {
  const tilt = (stones: number[], limits: Limits): number =>
    Math.abs(scoreOf(stones.reduce(gomoku.play, start), limits, thinking));
  const mostLevel = (choices: number[][], limits: Limits): number[][] =>
    choices.map((stones) => ({ stones, tilt: tilt(stones, limits) }))
      .sort((first, second) => first.tilt - second.tilt).map(({ stones }) => stones);
  const drawn = Array.from(
    { length: STARTS_TRIED },
    () => randomStones(start, count, thinking.random),
  );
  return mostLevel(mostLevel(drawn, LIMITS.sieve).slice(0, 3), LIMITS.verdict)[0];
}

/** The colour to take. Where it `mayDefer` and the game is level, undefined: lay two more stones. */
export function preferredSeat(
  state: GomokuState,
  mayDefer: boolean,
  thinking: Thinking,
): Seat | undefined {
  const score = scoreOf(state, LIMITS.verdict, thinking);
  if (mayDefer && Math.abs(score) < LEVEL) return undefined;
  return (score >= 0 ? state.toMove : 1 - state.toMove) as Seat;
}
