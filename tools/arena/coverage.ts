/** Measures how often the arena's 95% intervals hold the truth. */
import { numberOption, switchOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { Random } from "../../games/math/random.ts";
import { runTool } from "../lib/tool.ts";
import {
  coverage,
  match,
  meanScore,
  replayedOpenings,
  replayedSprt,
  scoreDifference,
} from "./coverage-simulation.ts";
import { league } from "./league-simulation.ts";

const SIZES = [2, 5, 10, 30, 100];
const EXPERIMENTS = {
  "Elo, level, no draws": match(0.5, 0),
  "Elo, 75% of games won": match(0.75, 0),
  "Elo, 95% won": match(0.95, 0),
  "Elo, 99.5% won": match(0.995, 0),
  "Elo, 90% drawn, 8% won": match(0.8, 0.9),
  "Elo, openings replayed exactly": replayedOpenings(1),
  "Elo, openings replayed with chance": replayedOpenings(0.8),
  "Mean score, no cap": meanScore(Infinity),
  "Mean score, 90% capped": meanScore(0.1),
  "Difference, no cap": scoreDifference(Infinity),
  "Difference, 90% or more capped": scoreDifference(0.1),
  "SPRT on replays, no false H1": replayedSprt("logistic"),
  "The same, normalized": replayedSprt("normalized"),
};

const LEAGUES = {
  "3 level bots": league({ bots: 3, range: 0 }),
  "12 bots over 600 Elo": league({ bots: 12, range: 600 }),
  "The same, anchored": league({ bots: 12, range: 600, isAnchored: true }),
  "The same, from one start": league({ bots: 12, range: 600, hasOneStart: true }),
  "6 bots over 2,000 Elo": league({ bots: 6, range: 2000 }),
  "2 bots 500 Elo apart, anchored": league({ bots: 2, range: 500, isAnchored: true }),
  "The same, the opening decides": league({ bots: 2, range: 500, suited: 1, isAnchored: true }),
  "6 bots that mostly draw": league({ bots: 6, range: 100, draws: 0.9 }),
  "12 bots, the opening decides": league({ bots: 12, range: 600, suited: 1 }),
  "6 bots, it decides half, replayed": league({ bots: 6, range: 400, suited: 0.5, replays: 3 }),
  "A gauntlet of 8": league({ bots: 8, range: 400, meets: (a) => a === 0 }),
  "A chain of 8, anchored": league({
    bots: 8,
    range: 1400,
    meets: (a, b) => b === a + 1,
    isAnchored: true,
  }),
};

await runTool({
  operands: "",
  options: {
    runs: numberOption(1, 1_000_000, "runs for each figure (default 2,000)"),
    ratings: switchOption("measure the ranking's intervals"),
    seed: GAME_OPTIONS.seed,
  },
  run(_operands, { runs = 2000, seed = 1, ratings }) {
    const random = new Random(seed);
    console.log(`| Interval | ${SIZES.join(" | ")} |`);
    for (const [name, experiment] of Object.entries(ratings ? LEAGUES : EXPERIMENTS)) {
      const shares = SIZES.map((size) => coverage(experiment, size, runs, random));
      console.log(`| ${name} | ${shares.map((share) => (100 * share).toFixed(1)).join(" | ")} |`);
    }
  },
});
