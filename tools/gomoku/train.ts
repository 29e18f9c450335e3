/**
 * Learns gomoku's network from nothing, and writes `weights.bin` in the folder. Each round plays
 * games with the last round's weights, and fits them to the latest games. Run it again with the same
 * folder to carry on.
 */
import { existsSync } from "node:fs";
import { Kernel } from "../../ai/gomoku/kernel.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { Random } from "../../games/math/random.ts";
import { runTool } from "../lib/tool.ts";
import { fit, randomWeights } from "./fit.ts";
import { RECIPE } from "./recipe.ts";
import { type PlayedGame, playGame } from "./self-play.ts";

/** One network serves every rule. Weights of renju's own played no better. */
const RULE = "classic";

function train(folder: string, seed: number): void {
  const weightsFile = (round: number): string => `${folder}/weights-${round}.bin`;
  const gamesFile = (round: number): string => `${folder}/games-${round}.json`;
  Deno.mkdirSync(folder, { recursive: true });
  for (let round = 1; round <= RECIPE.length; round++) {
    if (existsSync(weightsFile(round))) continue;
    const { games, nodes, window, lessons, rate } = RECIPE[round - 1];
    const random = new Random(seed, round);
    const kernel = new Kernel(
      round > 1
        ? new Float32Array(Deno.readFileSync(weightsFile(round - 1)).buffer)
        : randomWeights(random),
    );
    const played = Array.from({ length: games }, () => playGame(kernel, RULE, nodes, random));
    writeWhole(gamesFile(round), JSON.stringify(played));
    const latest = Array.from({ length: Math.min(window, round) }, (_, age) => age)
      .flatMap((age): PlayedGame[] => JSON.parse(Deno.readTextFileSync(gamesFile(round - age))));
    const losses = fit(kernel, RULE, latest, { count: lessons, rate }, random);
    writeWhole(weightsFile(round), new Uint8Array(kernel.copyWeights().buffer));
    console.log(
      `round ${round} of ${RECIPE.length}: value loss ${losses.value.toFixed(4)}, ` +
        `rating loss ${losses.rating.toFixed(3)}`,
    );
  }
  Deno.copyFileSync(weightsFile(RECIPE.length), `${folder}/weights.bin`);
}

await runTool({
  operands: "FOLDER",
  options: { seed: GAME_OPTIONS.seed },
  run: ([folder], { seed = 1 }) => train(folder, seed),
});
