/** Learns the survivor's network from random weights, and writes it to a file. */
import { DANGER_SCALE, DANGER_UNITS, dangerWeights } from "../../ai/tetris/danger.ts";
import { kernel, loadWeights } from "../../ai/tetris/kernel.ts";
import { VIEW_ROWS, WIDEST_VIEW } from "../../ai/tetris/kernel/layout.ts";
import { storedBytes } from "../../ai/tetris/stored-weights.ts";
import { STACK_WEIGHTS } from "../../ai/tetris/weights.ts";
import { gzip } from "../../ai/weights/gzip.ts";
import { numberOption } from "../../app/cli/command.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { Random } from "../../games/math/random.ts";
import { runTool } from "../lib/tool.ts";

const SEED = 1;
const ROUNDS = 22;
const LESSONS_A_ROUND = 500_000;
const REHEARSALS_A_LESSON = 3;
const INPUT_RATE = 1e-2;
const DENSE_RATE = 6e-4;
const LONGEST_GAME = 200;
/** The share of moves taken from anywhere in the shortlist, so that poor ones are judged well. */
const SLIPS = 0.25;
/** Each game draws its spite from zero to this. From 1 up, every deal favours the risky pieces. */
const MOST_SPITE = 2;
/** Most games are in the standard well. The others, which are shorter, are in any that is seen whole. */
const STANDARD_SHARE = 0.7;
const STANDARD_WIDTH = 10;
const SMALLEST_SIDE = 4;
const FIRST_DANGER = -5;

/** Inputs start at zero, so that one never seen adds nothing. A well's width gives the first bias. */
function randomize(random: Random): void {
  const biases = Array.from({ length: DANGER_UNITS }, () => 0.3 + 0.2 * random.gaussian());
  for (let width = 0; width <= WIDEST_VIEW; width++) {
    dangerWeights.set(biases, width * DANGER_UNITS);
  }
  const outputBias = dangerWeights.length - DANGER_UNITS;
  for (let at = kernel.VIEW_INPUTS.value * DANGER_UNITS; at < outputBias; at++) {
    dangerWeights[at] = 0.15 * random.gaussian();
  }
  dangerWeights[outputBias] = FIRST_DANGER;
}

function loadEmptyWell(random: Random): void {
  const sideUpTo = (most: number): number => SMALLEST_SIDE + random.below(most - SMALLEST_SIDE + 1);
  if (random.fraction() < STANDARD_SHARE) kernel.loadWell(STANDARD_WIDTH, VIEW_ROWS, 0);
  else kernel.loadWell(sideUpTo(WIDEST_VIEW), sideUpTo(VIEW_ROWS), 0);
}

/** The rates fall evenly to nothing over the whole training. */
function playRound(round: number, rounds: number, random: Random): string {
  let [lessons, games, errors] = [0, 0, 0];
  for (; lessons < LESSONS_A_ROUND; games++) {
    const pace = 1 - (round + lessons / LESSONS_A_ROUND) / rounds;
    loadEmptyWell(random);
    const played = kernel.study(LONGEST_GAME, MOST_SPITE * random.fraction(), SLIPS);
    errors += kernel.rehearse(played * REHEARSALS_A_LESSON, pace * INPUT_RATE, pace * DENSE_RATE);
    lessons += played;
  }
  const error = (errors / lessons / REHEARSALS_A_LESSON).toFixed(3);
  return `${(lessons / games).toFixed(0)} pieces a game, error ${error}`;
}

await runTool({
  operands: "FILE",
  options: {
    rounds: numberOption(1, 10_000, `rounds of ${LESSONS_A_ROUND} positions (default ${ROUNDS})`),
  },
  async run([path], { rounds = ROUNDS }) {
    const random = new Random(SEED);
    loadWeights(STACK_WEIGHTS);
    randomize(random);
    for (let round = 0; round < rounds; round++) {
      console.log(`round ${round + 1} of ${rounds}: ${playRound(round, rounds, random)}`);
    }
    writeWhole(path, await gzip(storedBytes(dangerWeights, DANGER_SCALE)));
  },
});
