/**
 * Learns the Lines network from nothing, by self-play, and writes `weights.bin.gz` in the folder.
 * Run it again with the same folder to carry on.
 */
import { gzip } from "../../ai/weights/gzip.ts";
import { type Kernel, newKernel } from "../../ai/lines/kernel.ts";
import { encodeWeights, weightsOf } from "../../ai/lines/weights.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { Random } from "../../games/math/random.ts";
import { restoreCheckpoint, saveCheckpoint } from "../lib/checkpoint.ts";
import { runTool } from "../lib/tool.ts";
import { initialize, type Progress, Trainer } from "./trainer.ts";

const ROUND_MOVES = 250_000;
const DEFAULT_ROUNDS = 90;

/** All that a round changes, in place and at full precision. */
function stateOf(kernel: Kernel): Uint8Array[] {
  const { memory, SIGHTINGS, FEATURE_COUNT } = kernel;
  const sightings = new Float64Array(memory.buffer, SIGHTINGS.value, FEATURE_COUNT.value + 1);
  return [...weightsOf(kernel), sightings]
    .map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
}

/** The rates fall slowly throughout, then to nothing over the last third. */
function paceOf(round: number, rounds: number): number {
  return Math.min(1, 3 * (rounds - round) / rounds) / Math.sqrt(1 + round / 2);
}

function describe({ moves, deaths, squaredError }: Progress): string {
  const survival = Object.keys(moves).map((name) =>
    `${name} ${Math.round(moves[name] / Math.max(1, deaths[name]))}`
  );
  const error = Math.sqrt(squaredError / ROUND_MOVES).toFixed(3);
  return `moves per death with stray balls: ${survival.join(", ")}; error ${error}`;
}

async function train(folder: string, seed: number, rounds: number): Promise<void> {
  const checkpoint = `${folder}/checkpoint.bin`;
  const kernel = newKernel();
  const trainer = new Trainer(kernel);
  Deno.mkdirSync(folder, { recursive: true });
  initialize(kernel, new Random(seed));
  let done = restoreCheckpoint(checkpoint, stateOf(kernel));
  while (done < rounds) {
    const progress = trainer.train(ROUND_MOVES, paceOf(done, rounds), new Random(seed, ++done));
    saveCheckpoint(checkpoint, stateOf(kernel), done);
    console.log(`round ${done} of ${rounds}: ${describe(progress)}`);
  }
  writeWhole(`${folder}/weights.bin.gz`, await gzip(encodeWeights(kernel)));
}

await runTool({
  operands: "FOLDER",
  options: {
    seed: GAME_OPTIONS.seed,
    rounds: numberOption(1, 1e6, `how many rounds of ${ROUND_MOVES} moves to play`),
  },
  run: ([folder], { seed = 1, rounds = DEFAULT_ROUNDS }) => train(folder, seed, rounds),
});
