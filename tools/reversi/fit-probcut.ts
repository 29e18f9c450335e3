/**
 * Measures how far shallow scores stray from deep ones, on self-play positions and with no pruning,
 * and writes the model that Multi-ProbCut takes its margins from.
 * Usage: fit-probcut.ts [--seed N] [--games N]
 */
import { Kernel } from "../../ai/reversi/kernel.ts";
import { DISC, EXACT_SURPLUS, INFINITE } from "../../ai/reversi/kernel/layout.ts";
import { weights } from "../../ai/reversi/learned.ts";
import { errorTerms } from "../../ai/reversi/probcut.ts";
import { numberOption } from "../../app/cli/command.ts";
import { MAX_SEED, Random } from "../../games/math/random.ts";
import { reversi } from "../../games/reversi/rules.ts";
import { runTool } from "../lib/tool.ts";
import { playGame, type Turn } from "./self-play.ts";

interface Observation {
  readonly terms: readonly number[];
  /** In discs. */
  readonly error: number;
}

const STYLE = { depth: 4, exactEmpties: 10, hindsight: 0 };
const MAX_DEPTH = 9;
const SOLVED_EMPTIES = { min: 11, max: 21 };
/** Beyond this many discs a game is decided, and its errors hardly matter. */
const DECIDED = 24;
const SAMPLED_SHARE = 0.1;
const TABLE_BITS = 18;
const FIT_ROUNDS = 1000;

const observations = { midgame: [] as Observation[], endgame: [] as Observation[] };

/** Compares the searches of a position just after a random move, as most nodes of a search are. */
function observe(kernel: Kernel, turn: Turn, random: Random): void {
  const action = random.pick(reversi.actions(turn.state));
  kernel.open(TABLE_BITS);
  const empties = kernel.setPosition(turn.state) - 1;
  const depths = Array.from({ length: Math.min(MAX_DEPTH + 1, empties) }, (_, depth) => depth);
  if (empties >= SOLVED_EMPTIES.min && empties <= SOLVED_EMPTIES.max) {
    depths.push(empties + EXACT_SURPLUS);
  }
  const scores = depths.map((depth) => kernel.searchMove(action, depth + 1, -INFINITE, INFINITE));
  depths.forEach((depth, at) => {
    for (let probe = 0; probe <= Math.min(depth / 2, MAX_DEPTH); probe++) {
      if (probe === depth || probe >= at) continue;
      const error = (scores[at] - scores[probe]) / DISC;
      const kind = depth >= empties ? "endgame" : "midgame";
      observations[kind].push({ terms: errorTerms(empties, depth, probe), error });
    }
  });
}

/** The likeliest coefficients for normal errors, by Fisher scoring of one coefficient at a time. */
function fitDeviation(data: readonly Observation[]): number[] {
  const coefficients = data[0].terms.map(() => 0);
  const ratios = Float64Array.from(data, ({ error }) => error ** 2);
  for (let round = 0; round < FIT_ROUNDS; round++) {
    for (const term of coefficients.keys()) {
      let slope = 0;
      let curvature = 0;
      data.forEach(({ terms }, at) => {
        slope += terms[term] * (ratios[at] - 1);
        curvature += terms[term] ** 2 * (ratios[at] + 1);
      });
      const step = slope / curvature;
      coefficients[term] += step;
      data.forEach(({ terms }, at) => ratios[at] *= Math.exp(-2 * step * terms[term]));
    }
  }
  return coefficients.map((coefficient) => Number(coefficient.toFixed(3)));
}

await runTool({
  operands: "",
  options: {
    seed: numberOption(0, MAX_SEED, "decides the positions"),
    games: numberOption(20, 100_000, "how many games to draw positions from"),
  },
  run(_operands, { seed = 1, games = 200 }): void {
    const kernel = Kernel.create(weights);
    for (let game = 0; game < games; game++) {
      const random = new Random(seed, game);
      for (const turn of playGame(kernel, STYLE, random).turns) {
        const isOpen = Math.abs(turn.score) <= DECIDED * DISC && turn.empties > STYLE.exactEmpties;
        if (isOpen && random.fraction() < SAMPLED_SHARE) observe(kernel, turn, random);
      }
    }
    const [midgame, endgame] = [observations.midgame, observations.endgame].map(fitDeviation);
    const text = `{\n  "midgame": [${midgame.join(", ")}],\n  "endgame": [${
      endgame.join(", ")
    }]\n}\n`;
    Deno.writeTextFileSync("ai/reversi/error-model.json", text);
    console.log(text);
  },
});
