/**
 * Learns the Reversi network from nothing, and writes `weights.bin.gz` in the folder. Each round
 * plays games with the weights so far, and fits them to those games and to some earlier ones. Run
 * it again with the same folder to carry on.
 */
import { Kernel } from "../../ai/reversi/kernel.ts";
import { blankWeights, unpackWeights } from "../../ai/reversi/weights.ts";
import { gzip } from "../../ai/weights/gzip.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { Random } from "../../games/math/random.ts";
import { restoreCheckpoint, saveCheckpoint } from "../lib/checkpoint.ts";
import { runTool } from "../lib/tool.ts";
import { playBatch } from "./batch.ts";
import { Learner } from "./learner.ts";
import { RECIPE, REMEMBERED, ROUND_GAMES } from "./recipe.ts";

/** Pruning margins of its own, so that fitting the shipped ones again does not change a run. */
const MODEL = {
  midgame: [1.548, -0.16, -0.226, -0.222, 0.259, 0.118],
  endgame: [2.239, 0.028, -0.266],
};

async function train(folder: string, seed: number): Promise<void> {
  const checkpoint = `${folder}/checkpoint.bin`;
  const gamesFile = (round: number): string => `${folder}/games-${round}.bin`;
  const kernel = Kernel.create(blankWeights(), MODEL);
  const learner = new Learner(kernel, new Random(seed));
  Deno.mkdirSync(folder, { recursive: true });
  for (let round = restoreCheckpoint(checkpoint, [learner.state]); round < RECIPE.length;) {
    const { rehearsals, rate, ...style } = RECIPE[round];
    const random = new Random(seed, round);
    unpackWeights(learner.rounded(), kernel.memory);
    const batch = playBatch(kernel, style, ROUND_GAMES, random);
    writeWhole(gamesFile(round), new Uint8Array(batch.buffer));
    const error = learner.fit(batch, rate);
    for (let done = 0; done < rehearsals; done++) {
      const earlier = round - 1 - random.below(Math.ceil(round * REMEMBERED));
      learner.fit(new Int32Array(Deno.readFileSync(gamesFile(earlier)).buffer), rate);
    }
    saveCheckpoint(checkpoint, [learner.state], ++round);
    console.log(`round ${round} of ${RECIPE.length}: error on new games ${error.toFixed(3)} discs`);
  }
  writeWhole(`${folder}/weights.bin.gz`, await gzip(learner.rounded()));
}

await runTool({
  operands: "FOLDER",
  options: { seed: GAME_OPTIONS.seed },
  run: ([folder], { seed = 1 }) => train(folder, seed),
});
