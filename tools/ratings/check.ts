/** Plays bots 200 apart along a game's scale, where the stronger should score 76%. */
import { expectedScore } from "../../ai/arena/statistics/elo.ts";
import { styleOf } from "../../ai/players/scale.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { runTool } from "../lib/tool.ts";
import { Duels, gamesIn, pointsIn } from "./duels.ts";
import { GAP } from "./fit.ts";
import { MAX_RATING, ratedGame } from "./rated-games.ts";

const TOLERANCE = 0.05;

await runTool({
  operands: "GAME CHECKPOINT",
  options: {
    from: numberOption(0, MAX_RATING, "the weakest bot (default: the foot of the scale)"),
    to: numberOption(0, MAX_RATING, "the strongest bot (default: the top)"),
    step: numberOption(1, MAX_RATING, "from one match to the next (default 200)"),
    games: numberOption(2, 1_000_000, "in each match (default 1,000)"),
    seed: GAME_OPTIONS.seed,
  },
  async run(
    [name, checkpoint],
    { from = 0, to = MAX_RATING, step = GAP, games = 1000, seed = 9000 },
  ) {
    const rated = ratedGame(name);
    const scale = rated.entry.roster.rated!.scale;
    const duels = new Duels(rated, checkpoint);
    const styleAt = (rating: number) => styleOf(String(rating), rated.ladder, scale);
    console.log("| Bot | Against | Seed | Games | Score |");
    for (let low = Math.max(from, scale.min); low + GAP <= Math.min(to, scale.max); low += step) {
      const counts = await duels.play([styleAt(low + GAP), styleAt(low)], games, seed + low);
      const score = pointsIn(counts) / gamesIn(counts);
      const verdict = Math.abs(score - expectedScore(GAP)) > TOLERANCE ? " (a miss)" : "";
      const cells = [low + GAP, low, seed + low, gamesIn(counts), `${(100 * score).toFixed(1)}%`];
      console.log(`| ${cells.join(" | ")}${verdict} |`);
    }
  },
});
