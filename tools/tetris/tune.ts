/**
 * Tunes one of the Tetris evaluations and writes its weights into ai/tetris/. The same command
 * carries on from the log. Usage: tune.ts stack|attack LOG [SEED]
 */
import { existsSync } from "node:fs";
import { choose, InputError, wholeNumber } from "../../games/errors.ts";
import { deriveSeed, MAX_SEED, Random } from "../../games/random.ts";
import { blend, evolve, type Generation, mapWeights, type Weights } from "./evolution.ts";
import { type Trial, TRIALS } from "./trials.ts";

/** Steps shrink steadily to this share of their first size. */
const LAST_STEP = 0.6;
/** The result averages this share of the generations, which cancels much of their noise. */
const AVERAGED = 0.25;
const LOG_VERSION = 1;

function startColumn({ start }: Trial, column: 0 | 1): Weights {
  return Object.fromEntries(Object.entries(start).map(([name, pair]) => [name, pair[column]]));
}

function nextGeneration(trial: Trial, done: readonly Generation[], seed: number): Generation {
  const scale = LAST_STEP ** (done.length / trial.generations);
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

const [given = "", path, seedText = "1"] = Deno.args;
const name = choose("evaluation", given, Object.keys(TRIALS));
if (path === undefined) throw new InputError("Usage: tune.ts stack|attack LOG [SEED]");
const seed = wholeNumber("SEED", seedText, 0, MAX_SEED);
const trial = TRIALS[name];
const run = `version ${LOG_VERSION}, ${name}, seed ${seed}`;
const generations = readLog(path, run);
while (generations.length < trial.generations) {
  const generation = nextGeneration(trial, generations, seed);
  generations.push(generation);
  Deno.writeTextFileSync(`${path}.part`, JSON.stringify({ run, generations }));
  Deno.renameSync(`${path}.part`, path);
  console.log(`generation ${generations.length}: ${generation.score.toPrecision(4)} ${trial.unit}`);
}
const last = generations.slice(-Math.ceil(AVERAGED * trial.generations)).map(({ mean }) => mean);
const tuned = mapWeights(blend(last, last.map(() => 1)), (weight) => Number(weight.toFixed(3)));
Deno.writeTextFileSync(`ai/tetris/${name}-weights.json`, `${JSON.stringify(tuned, null, 2)}\n`);
