/** Rates a game's ladder of styles by playing each rung against the next, and writes its scale. */
import { eloFigures } from "../../ai/arena/elo.ts";
import { numberOption } from "../../cli/command.ts";
import { GAME_OPTIONS } from "../../cli/options.ts";
import { writeWhole } from "../../cli/whole-file.ts";
import { deriveSeed } from "../../games/random.ts";
import { runTool } from "../lib/tool.ts";
import { Duels, gamesIn, pointsIn } from "./duels.ts";
import { fitScale, type Step } from "./fit.ts";
import { ratedGame } from "./rated-games.ts";

function rounded(elo: number | null): string {
  return elo === null ? "unbounded" : elo.toFixed(0);
}

await runTool({
  name: "calibrate",
  operands: "GAME CHECKPOINT",
  options: {
    games: numberOption(2, 1_000_000, "between cheap rungs; dear ones play fewer (default 2,000)"),
    nodes: numberOption(1, 1e15, "the most for a rung: its games times its nodes a move"),
    seed: GAME_OPTIONS.seed,
  },
  async run([name, checkpoint], { games = 2000, nodes = Infinity, seed = 1 }) {
    const rated = ratedGame(name);
    const { rungs } = rated.ladder;
    const duels = new Duels(rated, checkpoint);
    const steps: Step[] = [];
    console.log("| Rung | Nodes | Games | Elo above the last | 95% interval |");
    for (let rung = 1; rung < rungs.length; rung++) {
      const style = rungs[rung];
      // In a given time, a sum of gaps is surest when games fall with the root of their cost.
      const fairShare = games / Math.sqrt(Math.max(1, style.nodes / rated.cheapNodes));
      const wanted = Math.min(fairShare, nodes / style.nodes);
      const counts = await duels.play([style, rungs[rung - 1]], wanted, deriveSeed(seed, rung));
      steps.push({ points: pointsIn(counts), games: gamesIn(counts) });
      const { elo, eloLow, eloHigh } = eloFigures(counts);
      const interval = `${rounded(eloLow)} to ${rounded(eloHigh)}`;
      console.log(
        `| ${[rung, style.nodes, gamesIn(counts), rounded(elo), interval].join(" | ")} |`,
      );
    }
    const scale = fitScale(rated.ladder, steps);
    const path = `ai/${rated.entry.game.id}/scale.json`;
    writeWhole(path, `${JSON.stringify(scale, null, 2)}\n`);
    console.log(`Wrote ${path}: ${scale.rungs.join(", ")}`);
  },
});
