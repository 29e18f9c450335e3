/**
 * The computer's part in a Swap2 opening. One player lays three stones: black, white, black. The
 * other takes a colour, or lays two more and leaves the choice to the first. White then moves.
 */
import type { Seat } from "../../games/game.ts";
import { gomoku, type GomokuState } from "../../games/gomoku/rules.ts";
import type { Random } from "../../games/random.ts";
import type { Limits } from "../bot.ts";

/** The engine's score for the side to move, from -1 to 1. A screen gets it from a worker. */
export type Judge = (state: GomokuState, limits: Limits) => Promise<number>;

const STARTS_TRIED = 12;
/** Stones are laid within this many cells of the first, in each direction. */
const REACH = 3;
/** Between these scores neither colour is worth taking. */
const LEVEL = 0.08;
const LIMITS = { sieve: { nodes: 2000 }, verdict: { nodes: 60_000 } };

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
export async function levelStones(
  start: GomokuState,
  count: number,
  judge: Judge,
  random: Random,
): Promise<number[]> {
  const mostLevel = async (choices: number[][], limits: Limits): Promise<number[][]> => {
    const judged: { stones: number[]; tilt: number }[] = [];
    for (const stones of choices) {
      const score = await judge(stones.reduce(gomoku.play, start), limits);
      judged.push({ stones, tilt: Math.abs(score) });
    }
    return judged.sort((first, second) => first.tilt - second.tilt).map(({ stones }) => stones);
  };
  const drawn = Array.from({ length: STARTS_TRIED }, () => randomStones(start, count, random));
  const sieved = await mostLevel(drawn, LIMITS.sieve);
  return (await mostLevel(sieved.slice(0, 3), LIMITS.verdict))[0];
}

/** The colour to take. Where it `mayDefer` and the game is level, undefined: lay two more stones. */
export async function preferredSeat(
  state: GomokuState,
  mayDefer: boolean,
  judge: Judge,
): Promise<Seat | undefined> {
  const score = await judge(state, LIMITS.verdict);
  if (mayDefer && Math.abs(score) < LEVEL) return undefined;
  return (score >= 0 ? state.toMove : 1 - state.toMove) as Seat;
}
