/** Tunes the stacker's weights and writes them into ai/tetris/. It carries on from its log. */
import { existsSync } from "node:fs";
import { bestDrop } from "../../ai/tetris/stacker.ts";
import type { StackWeights } from "../../ai/tetris/weights.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { InputError } from "../../words/errors.ts";
import type { Setup } from "../../games/game.ts";
import { advance, openingPosition } from "../../games/position.ts";
import { deriveSeed, Random } from "../../games/math/random.ts";
import { tetris } from "../../games/tetris/rules.ts";
import { blend, evolve, type Generation, mapWeights, type Weights } from "../lib/evolution.ts";
import { runTool } from "../lib/tool.ts";

const GENERATIONS = 22;
const PAIRS = 14;
/** Steps shrink to `share` in this many generations. */
const COOLING = { share: 0.6, generations: 40 };
/** The result averages this share of the generations, which cancels much of their noise. */
const AVERAGED = 0.25;
const LOG_VERSION = 1;
/** Games in a well this low end often enough to tell weights apart. */
const LOW_WELL: Setup = { variant: "research", size: { width: 10, height: 8 } };
const PIECES_A_TRIAL = 120_000;

/** The published DT-10 weights, with the further features at nothing. */
const START: Record<keyof StackWeights, readonly [weight: number, deviation: number]> = {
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

function startColumn(column: 0 | 1): Weights {
  return Object.fromEntries(Object.entries(START).map(([name, pair]) => [name, pair[column]]));
}

/** Starts again after each loss, so that every set of weights costs the same to score. */
function piecesALoss(weights: Weights, seed: number): number {
  let losses = 0;
  for (let left = PIECES_A_TRIAL; left > 0;) {
    let position = openingPosition(tetris, LOW_WELL, deriveSeed(seed, losses));
    while (!position.state.end && position.state.pieces < left) {
      position = advance(tetris, position, bestDrop(position.state, weights));
    }
    left -= position.state.pieces;
    if (position.state.end) losses++;
  }
  return PIECES_A_TRIAL / (losses + 1);
}

function nextGeneration(done: readonly Generation[], seed: number): Generation {
  const scale = COOLING.share ** (done.length / COOLING.generations);
  const deviations = mapWeights(startColumn(1), (deviation) => deviation * scale);
  const mean = done.at(-1)?.mean ?? startColumn(0);
  const gameSeed = deriveSeed(seed, done.length);
  const random = new Random(seed, done.length);
  return evolve(mean, deviations, PAIRS, random, (weights) => piecesALoss(weights, gameSeed));
}

function readLog(path: string, run: string): Generation[] {
  if (!existsSync(path)) return [];
  const log = JSON.parse(Deno.readTextFileSync(path));
  if (log.run !== run) throw new InputError(`${path} is the log of another run`);
  return log.generations;
}

await runTool({
  operands: "LOG",
  options: { seed: GAME_OPTIONS.seed },
  run([path], { seed = 1 }) {
    const run = `version ${LOG_VERSION}, stack, seed ${seed}`;
    const generations = readLog(path, run);
    while (generations.length < GENERATIONS) {
      const generation = nextGeneration(generations, seed);
      generations.push(generation);
      writeWhole(path, JSON.stringify({ run, generations }));
      console.log(`generation ${generations.length}: ${generation.score.toFixed(0)} pieces a loss`);
    }
    const last = generations.slice(-Math.ceil(AVERAGED * GENERATIONS)).map(({ mean }) => mean);
    const tuned = mapWeights(blend(last, last.map(() => 1)), (weight) => Number(weight.toFixed(3)));
    writeWhole("ai/tetris/stack-weights.json", `${JSON.stringify(tuned, null, 2)}\n`);
  },
});
