/** The puzzles of every game of rows: forced wins, and only defences. */
import type { MnkState } from "../../games/mnk/rules.ts";
import type { ScoredMove } from "../bot.ts";
import { type Find, keepers, MAX_SOLUTIONS, type Tutor, type Workshop } from "../training/tutor.ts";

type Shop = Workshop<MnkState, number>;
type Moves = readonly ScoredMove<number>[];

/** A level is the number of moves that the attack takes. */
const LEVELS = { min: 2, max: 6 };
const LIMITS = { nodes: 100_000 };
/** Enough to tell which positions are worth the full budget. */
const GLANCE = { nodes: 4000 };
/** How many moves before the end of a game are looked at. */
const HORIZON = 16;
const DEFENCE_SHARE = 0.35;
/** A move that scores beyond this, either way, may be decided although that is not proven. */
const DOUBTFUL = 0.9;

const isWin = ({ exact, score }: ScoredMove): boolean => exact && score > 0;
const isLoss = ({ exact, score }: ScoredMove): boolean => exact && score < 0;

/** The positions of a game between casual players, who leave each other chances. */
async function casualGame({ game, setup, moveOf }: Shop): Promise<MnkState[]> {
  const states: MnkState[] = [];
  for (let state = game.start(setup); game.turn(state).kind === "seat";) {
    states.push(state);
    state = game.play(state, await moveOf("medium", state));
  }
  return states.slice(1).slice(-HORIZON);
}

function suits(attackLength: number, level: number): boolean {
  return attackLength >= Math.max(level, LEVELS.min) && (level === 0 || attackLength <= level + 1);
}

function winIn(moves: Moves, level: number): Moves | undefined {
  if (!isWin(moves[0]) || !suits(Math.ceil(moves[0].line.length / 2), level)) return undefined;
  const solutions = keepers(moves);
  return (moves[solutions.length]?.score ?? 1) < DOUBTFUL ? solutions : undefined;
}

/** Every other move must be proven to lose. */
function defenceIn(moves: Moves, level: number): Moves | undefined {
  const solutions = moves.filter((move) => !isLoss(move));
  const longest = Math.max(...moves.filter(isLoss).map(({ line }) => Math.floor(line.length / 2)));
  const isOpen = solutions.every(({ score }) => Math.abs(score) < DOUBTFUL);
  return solutions.length > 0 && isOpen && suits(Math.min(longest, level || longest), level)
    ? solutions
    : undefined;
}

async function* search(shop: Shop, level: number): AsyncIterable<Find<MnkState, number>> {
  const isDefence = shop.random.fraction() < DEFENCE_SHARE;
  const solutionsIn = isDefence ? defenceIn : winIn;
  for (const state of await casualGame(shop)) {
    const glance = await shop.analyze(state, GLANCE, { best: MAX_SOLUTIONS + 1 });
    const third = glance.at(MAX_SOLUTIONS);
    if (!third || isWin(third) || !solutionsIn(glance, isDefence ? 0 : level)) continue;
    const solutions = solutionsIn(await shop.analyze(state, LIMITS), level);
    if (!solutions || solutions.length > MAX_SOLUTIONS) continue;
    yield { state, solutions, theme: isDefence ? "defence" : "win" };
  }
}

export const tutor: Tutor<MnkState, number> = {
  levels: LEVELS,
  limits: LIMITS,
  lessons: [],
  search,
};
