/**
 * Tunes one of the Tetris evaluations and writes its weights into ai/tetris/. The same command
 * carries on from the log. Usage: tune.ts stack|attack LOG [--seed N]
 */
import { existsSync } from "node:fs";
import { GAME_OPTIONS } from "../../cli/options.ts";
import { choose } from "../../games/choices.ts";
import { InputError } from "../../games/errors.ts";
import { deriveSeed, Random } from "../../games/random.ts";
import { blend, evolve, type Generation, mapWeights, type Weights } from "../lib/evolution.ts";
import { saveWhole } from "../lib/files.ts";
import { runTool } from "../lib/tool.ts";
import { type Trial, TRIALS } from "./trials.ts";

const COOLED_STEP = 0.6;
/** The result averages this share of the generations, which cancels much of their noise. */
const AVERAGED = 0.25;
const LOG_VERSION = 1;

function startColumn({ start }: Trial, column: 0 | 1): Weights {
  return Object.fromEntries(Object.entries(start).map(([name, pair]) => [name, pair[column]]));
}

function nextGeneration(trial: Trial, done: readonly Generation[], seed: number): Generation {
  const scale = COOLED_STEP ** (done.length / trial.cooling);
  const deviations = mapWeights(startColumn(trial, 1), (deviation) => deviation * scale);
  const mean = done.at(-1)?.mean ?? startColumn(trial, 0);
  const gameSeed = deriveSeed(seed, done.length);
  return evolve(
    mean,
    deviations,
    trial.pairs,
    new Random(seed, done.length),
    (weights) => trial.score(weights, gameSeed),
  );
}

function readLog(path: string, run: string): Generation[] {
  if (!existsSync(path)) return [];
  const log = JSON.parse(Deno.readTextFileSync(path));
  if (log.run !== run) throw new InputError(`${path} is the log of another run`);
  return log.generations;
}

function tune(name: string, path: string, seed: number): void {
  const trial = TRIALS[name];
  const run = `version ${LOG_VERSION}, ${name}, seed ${seed}`;
  const generations = readLog(path, run);
  while (generations.length < trial.generations) {
    const generation = nextGeneration(trial, generations, seed);
    generations.push(generation);
    saveWhole(path, JSON.stringify({ run, generations }));
    console.log(
      `generation ${generations.length}: ${generation.score.toPrecision(4)} ${trial.unit}`,
    );
  }
  const last = generations.slice(-Math.ceil(AVERAGED * trial.generations)).map(({ mean }) => mean);
  const tuned = mapWeights(blend(last, last.map(() => 1)), (weight) => Number(weight.toFixed(3)));
  saveWhole(`ai/tetris/${name}-weights.json`, `${JSON.stringify(tuned, null, 2)}\n`);
}

await runTool({
  name: "tune.ts",
  operands: "stack|attack LOG",
  options: { seed: GAME_OPTIONS.seed },
  run: ([name, path], { seed = 1 }) =>
    tune(choose("evaluation", name, Object.keys(TRIALS)), path, seed),
});
