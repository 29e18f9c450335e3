/**
 * Learns the attacker's network by versus self-play, from random weights. Each round's weights are
 * kept in the folder: run it again to carry on. Copy the last to ai/tetris/network.bin.
 */
import { existsSync } from "node:fs";
import { loadNetwork, networkBytes } from "../../ai/tetris/network.ts";
import { numberOption } from "../../app/cli/command.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { Random } from "../../games/math/random.ts";
import { runTool } from "../lib/tool.ts";
import { Learner, randomizeNetwork } from "./learner.ts";
import { lineLength, Side } from "./self-play.ts";

const SEED = 1;
const ROUNDS = 20;
const LESSONS_A_ROUND = 100_000;
const REHEARSALS_A_LESSON = 6;
/** Rehearsing starts once there are this many lessons to draw from. */
const FIRST_LESSONS = 5000;
/** Both move evenly from the first round to the last. */
const RATES = [5e-5, 2e-6] as const;
const NODES_A_PLY = [140, 400] as const;
/** The share of turns on which a third board, with no rival, moves too. */
const SOLO_CHANCE = 0.6;

function between([first, last]: readonly [number, number], share: number): number {
  return first + (last - first) * share;
}

function summary(name: string, { totals: { attack, pieces, losses } }: Side): string {
  return `${name} ${(attack / pieces).toFixed(3)} rows a piece and ${losses} losses`;
}

/** `progress` runs from 0 in the first round to 1 in the last. */
function playRound(learner: Learner, progress: number): string {
  const { random } = learner;
  const lessonsBefore = learner.count;
  const [one, other, alone] = Array.from({ length: 3 }, () =>
    new Side(random, (lesson) => {
      learner.remember(lesson);
      if (learner.count < FIRST_LESSONS) return;
      for (let step = 0; step < REHEARSALS_A_LESSON; step++) {
        learner.rehearse(between(RATES, progress));
      }
    }));
  while (learner.count < lessonsBefore + LESSONS_A_ROUND) {
    const depth = lineLength(random);
    const nodes = between(NODES_A_PLY, progress) * (depth - 1);
    one.move(depth, nodes, other);
    other.move(depth, nodes, one);
    if (random.fraction() < SOLO_CHANCE) alone.move(depth, nodes);
  }
  return `${summary("versus", one)}; ${summary("alone", alone)}`;
}

await runTool({
  operands: "FOLDER",
  options: { rounds: numberOption(2, 1000, `rounds in all (default ${ROUNDS})`) },
  run([folder], { rounds = ROUNDS }) {
    const fileOf = (round: number): string => `${folder}/network-${round}.bin`;
    Deno.mkdirSync(folder, { recursive: true });
    let done = 0;
    while (existsSync(fileOf(done + 1))) done++;
    const learner = new Learner(new Random(SEED, done));
    if (done > 0) loadNetwork(Deno.readFileSync(fileOf(done)));
    else randomizeNetwork(learner.random);
    for (let round = done + 1; round <= rounds; round++) {
      const report = playRound(learner, (round - 1) / (rounds - 1));
      writeWhole(fileOf(round), networkBytes());
      console.log(`${fileOf(round)}: ${report}`);
    }
  },
});
