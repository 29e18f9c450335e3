/** Plays numbers on a game's scale against the same numbers in an earlier checkout of Parlor. */
import { pathToFileURL } from "node:url";
import type { Bot, Engine, Limits } from "../../ai/bot.ts";
import { styleOf } from "../../ai/players/scale.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { runTool } from "../lib/tool.ts";
import { Duels, gamesIn, pointsIn } from "./duels.ts";
import { GAP } from "./fit.ts";
import { MAX_RATING, type RatedGame, ratedGame, type Style } from "./rated-games.ts";

const TOLERANCE = 0.07;

/** Stands in for a style, and names a bot of the earlier engine by its rating. */
interface EarlierBot extends Style {
  readonly earlier: number;
}

function withEarlierBots(rated: RatedGame, engine: Engine): RatedGame {
  const styledBot = (style: Style | EarlierBot, limits: Limits): Bot =>
    "earlier" in style
      ? engine.createBot(String(style.earlier), limits)
      : rated.styledBot(style, limits);
  return { ...rated, styledBot };
}

await runTool({
  operands: "GAME CHECKOUT CHECKPOINT",
  options: {
    from: numberOption(0, MAX_RATING, "the weakest bot (default 400)"),
    to: numberOption(0, MAX_RATING, "the strongest bot (default 2,400)"),
    games: numberOption(2, 1_000_000, "in each match (default 1,000)"),
    seed: GAME_OPTIONS.seed,
  },
  async run([name, checkout, checkpoint], { from = 400, to = 2400, games = 1000, seed = 9000 }) {
    const rated = ratedGame(name);
    const { game, roster } = rated.entry;
    const source = pathToFileURL(`${checkout}/ai/${game.id}/engine.ts`).href;
    const { engine }: { engine: Engine } = await import(source);
    const duels = new Duels(withEarlierBots(rated, engine), checkpoint);
    console.log("| Bot | Games | Score |");
    for (let rating = from; rating <= to; rating += GAP) {
      const style = styleOf(String(rating), rated.ladder, roster.rated!.scale);
      const rival: EarlierBot = { nodes: 0, earlier: rating };
      const counts = await duels.play([style, rival], games, seed + rating);
      const score = pointsIn(counts) / gamesIn(counts);
      const verdict = Math.abs(score - 0.5) > TOLERANCE ? " (a miss)" : "";
      console.log(`| ${rating} | ${gamesIn(counts)} | ${(100 * score).toFixed(1)}%${verdict} |`);
    }
  },
});
