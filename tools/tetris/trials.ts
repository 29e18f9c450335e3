/** For each evaluation: where its tuning starts, and the games that score a set of weights. */
import { newStopFlag } from "../../ai/bot.ts";
import { bestAttack } from "../../ai/tetris/attacker.ts";
import { bestDrop } from "../../ai/tetris/stacker.ts";
import type { AttackWeights, StackWeights } from "../../ai/tetris/weights.ts";
import type { Setup } from "../../games/game.ts";
import { advance, openingPosition } from "../../games/match.ts";
import { deriveSeed, Random } from "../../games/random.ts";
import { legalPlacements, tetris } from "../../games/tetris/rules.ts";
import type { TetrisAction, TetrisState } from "../../games/tetris/state.ts";
import type { Weights } from "../lib/evolution.ts";

type Start<Table> = Record<keyof Table, readonly [weight: number, deviation: number]>;

export interface Trial {
  readonly start: Start<Weights>;
  readonly generations: number;
  /** Steps shrink by two fifths in this many generations. */
  readonly cooling: number;
  readonly pairs: number;
  /** What `score` counts. */
  readonly unit: string;
  score(weights: Weights, seed: number): number;
}

/** Starts again after each loss, so that every set of weights costs the same to score. */
function playPieces(
  setup: Setup,
  pieces: number,
  seed: number,
  act: (state: TetrisState) => TetrisAction,
): { losses: number; attack: number } {
  let [losses, attack] = [0, 0];
  while (pieces > 0) {
    let position = openingPosition(tetris, setup, deriveSeed(seed, losses));
    while (!position.state.end && position.state.pieces < pieces) {
      position = advance(tetris, position, act(position.state));
    }
    pieces -= position.state.pieces;
    attack += position.state.attack;
    if (position.state.end) losses++;
  }
  return { losses, attack };
}

/** Games in a well this low end often enough to tell weights apart. */
const LOW_WELL: Setup = { variant: "research", size: { width: 10, height: 8 } };
const STACK_PIECES = 120_000;

/** The published DT-10 weights, with the further features at nothing. */
const STACK_START: Start<StackWeights> = {
  landingHalfRows: [-1.09, 0.4],
  erodedCells: [2.42, 1],
  rowTransitions: [-2.17, 0.5],
  columnTransitions: [-3.31, 0.8],
  holes: [0.95, 0.8],
  wells: [-2.22, 0.5],
  holeDepth: [-0.81, 0.3],
  rowsWithHoles: [-9.65, 1.5],
  flatStep: [1.27, 1.2],
  singleSteps: [1.27, 0.8],
  doubleSteps: [1.27, 0.7],
  bumpiness: [0, 0.3],
  cliffs: [0, 0.8],
  deepWells: [0, 1.5],
  squaredHeights: [0, 0.03],
  nearTop: [0, 0.4],
};

function scoreStack(weights: Weights, seed: number): number {
  const { losses } = playPieces(LOW_WELL, STACK_PIECES, seed, (state) => bestDrop(state, weights));
  return STACK_PIECES / (losses + 1);
}

const ATTACK_PIECES = 800;
const ATTACK_EFFORT = { depth: 4, nodes: 600, deadline: Infinity, stop: newStopFlag() };
/** Half of the pieces are played under this chance of an attack of one to `LARGEST_ATTACK` rows. */
const ATTACK_CHANCE = 0.11;
const LARGEST_ATTACK = 6;
const LOSS_IN_ROWS = 25;

const ATTACK_START: Start<AttackWeights> = {
  rowsSent: [8, 2],
  easyClear: [-10, 4],
  easyRows: [-2, 2],
  spinSingle: [-4, 5],
  spinDouble: [6, 6],
  wastedT: [-12, 4],
  backToBack: [8, 4],
  heldT: [3, 3],
  height: [-2, 0.8],
  overHalf: [-8, 2],
  overThreeQuarters: [-30, 4],
  holes: [-8, 2],
  rowsWithHoles: [-14, 4],
  holeDepth: [-1.5, 0.5],
  rowTransitions: [-1, 0.5],
  bumpiness: [-1.5, 0.6],
  squaredBumpiness: [-0.5, 0.15],
  readyRows: [4, 1.5],
  wellAtWall: [-2, 3],
  wellBesideWall: [-4, 3],
  emptySlot: [0, 5],
  singleSlot: [8, 5],
  doubleSlot: [22, 6],
};

function scoreAttack(weights: Weights, seed: number): number {
  const random = new Random(seed);
  const rowsSent = (chance: number): number => {
    const { attack, losses } = playPieces(
      { variant: "modern" },
      ATTACK_PIECES,
      random.uint32(),
      (state) =>
        random.fraction() < chance
          ? { kind: "garbage", rows: 1 + random.below(LARGEST_ATTACK) }
          : bestAttack(state, legalPlacements(state), weights, ATTACK_EFFORT).action,
    );
    return attack - LOSS_IN_ROWS * losses;
  };
  return (rowsSent(0) + rowsSent(ATTACK_CHANCE)) / (2 * ATTACK_PIECES);
}

export const TRIALS: Readonly<Record<string, Trial>> = {
  stack: {
    start: STACK_START,
    generations: 22,
    cooling: 40,
    pairs: 14,
    unit: "pieces a loss",
    score: scoreStack,
  },
  attack: {
    start: ATTACK_START,
    generations: 24,
    cooling: 24,
    pairs: 12,
    unit: "rows a piece",
    score: scoreAttack,
  },
};
