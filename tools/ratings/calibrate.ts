/** Rates a game's ladder of styles by playing its rungs against each other, and writes its scale. */
import { eloFigures } from "../../ai/arena/statistics/elo.ts";
import type { Encounter } from "../../ai/arena/statistics/ratings.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { InputError } from "../../words/errors.ts";
import { deriveSeed } from "../../games/math/random.ts";
import { runTool } from "../lib/tool.ts";
import { Duels, gamesIn, pointsIn } from "./duels.ts";
import { distantPairs, fitScale } from "./fit.ts";
import { ratedGame } from "./rated-games.ts";

function rounded(elo: number | null): string {
  return elo === null ? "unbounded" : elo.toFixed(0);
}

await runTool({
  operands: "GAME CHECKPOINT",
  options: {
    games: numberOption(2, 1_000_000, "between cheap rungs; dear ones play fewer (default 2,000)"),
    nodes: numberOption(1, 1e15, "the most for a rung: its games times its nodes a move"),
    keep: numberOption(0, 100, "this many rungs at the top keep their ratings, and do not play"),
    seed: GAME_OPTIONS.seed,
  },
  async run([name, checkpoint], { games = 2000, nodes = Infinity, keep = 0, seed = 1 }) {
    const rated = ratedGame(name);
    const { rungs } = rated.ladder;
    const present = rated.entry.roster.rated!.scale.rungs;
    const mostKept = Math.min(present.length - 1, rungs.length - 2);
    if (keep > mostKept) throw new InputError(`at most ${mostKept} rungs can keep their ratings`);
    const kept = present.slice(present.length - keep);
    const duels = new Duels(rated, checkpoint);
    const encounters: Encounter[] = [];

    async function play(a: number, b: number): Promise<void> {
      const style = rungs[a];
      // In a given time, a sum of gaps is surest when games fall with the root of their cost.
      const fairShare = games / Math.sqrt(Math.max(1, style.nodes / rated.cheapNodes));
      const wanted = Math.min(fairShare, nodes / style.nodes);
      const matchSeed = deriveSeed(deriveSeed(seed, a), b);
      const counts = await duels.play([style, rungs[b]], wanted, matchSeed);
      encounters.push({ a, b, points: pointsIn(counts), games: gamesIn(counts) });
      const { elo, eloLow, eloHigh } = eloFigures(counts);
      const interval = `${rounded(eloLow)} to ${rounded(eloHigh)}`;
      const cells = [a, b, style.nodes, gamesIn(counts), rounded(elo), interval];
      console.log(`| ${cells.join(" | ")} |`);
    }

    console.log("| Rung | Against | Nodes | Games | Elo | 95% interval |");
    for (let rung = 1; rung < rungs.length - keep; rung++) await play(rung, rung - 1);
    // The errors of short steps add up, so longer ones are measured too.
    for (const [rung, rival] of distantPairs(encounters)) await play(rung, rival);
    const scale = fitScale(rated.ladder, encounters, kept);
    const path = `ai/${rated.entry.game.id}/scale.json`;
    writeWhole(path, `${JSON.stringify(scale, null, 2)}\n`);
    console.log(`Wrote ${path}: ${scale.rungs.join(", ")}`);
  },
});
