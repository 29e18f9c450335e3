/**
 * Tunes the terms of the Lines heuristic for survival, and writes `heuristic-terms.json` in the
 * folder after every generation. Run it again with the same folder to carry on.
 */
import { existsSync } from "node:fs";
import { loadHeuristic } from "../../ai/lines/heuristic.ts";
import { newKernel, shortlist } from "../../ai/lines/kernel.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { deriveSeed, Random } from "../../games/math/random.ts";
import { runTool } from "../lib/tool.ts";
import { evolve, mapWeights, type Weights } from "../lib/evolution.ts";
import { startGame } from "./opening.ts";
import { UNTUNED_TERMS } from "./untuned.ts";

const GENERATIONS = 12;
const PAIRS = 6;
const TRIAL_MOVES = 12_000;
const WIDTH = 10;
/** Terms are varied by factors, so the search is over their logarithms. */
const DEVIATIONS = mapWeights(UNTUNED_TERMS, (term) => term > 2 ? 0.1 : 0.25);

const kernel = newKernel();
const slot = kernel.newPosition();

/** Seven colours bring more deaths for the time than six, and so a steadier figure. */
function movesPerDeath(logarithms: Weights, random: Random): number {
  loadHeuristic(kernel, mapWeights(logarithms, Math.exp));
  let [moves, deaths] = [0, 0];
  for (; moves < TRIAL_MOVES; deaths++) {
    for (startGame(kernel, slot, "klines", random); kernel.emptyCount(slot) > 0; moves++) {
      kernel.play(slot, shortlist(kernel, slot, WIDTH, false)[0].move);
      kernel.deal(slot, random.uint32());
    }
  }
  return moves / deaths;
}

function tune(folder: string, seed: number): void {
  const log = `${folder}/generations.json`;
  const means: Weights[] = existsSync(log)
    ? JSON.parse(Deno.readTextFileSync(log))
    : [mapWeights(UNTUNED_TERMS, Math.log)];
  Deno.mkdirSync(folder, { recursive: true });
  while (means.length <= GENERATIONS) {
    const random = new Random(deriveSeed(seed, means.length));
    const { mean, score } = evolve(
      means.at(-1)!,
      DEVIATIONS,
      PAIRS,
      random,
      (logarithms) => movesPerDeath(logarithms, random),
    );
    const terms = mapWeights(mean, (logarithm) => Number(Math.exp(logarithm).toFixed(3)));
    writeWhole(`${folder}/heuristic-terms.json`, `${JSON.stringify(terms, null, 2)}\n`);
    writeWhole(log, JSON.stringify([...means, mean]));
    console.log(`generation ${means.length}: ${Math.round(score)} moves per death`);
    means.push(mean);
  }
}

await runTool({
  operands: "FOLDER",
  options: { seed: GAME_OPTIONS.seed },
  run: ([folder], { seed = 1 }) => tune(folder, seed),
});
