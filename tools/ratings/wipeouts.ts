/** Counts the Reversi games in which one of two rated bots loses every disc. */
import { parseBotSpec } from "../../ai/players/bot-spec.ts";
import { styleNamed } from "../../ai/reversi/levels.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { runTool } from "../lib/tool.ts";
import { duel } from "./duels.ts";
import { ratedGame } from "./rated-games.ts";

await runTool({
  operands: "BOT BOT",
  options: {
    games: numberOption(2, 1_000_000, "in the match (default 10,000)"),
    seed: GAME_OPTIONS.seed,
  },
  async run(bots, { games = 10_000, seed = 9000 }) {
    const rated = ratedGame("reversi");
    const [first, second] = bots.map((bot) => styleNamed(parseBotSpec(bot, rated.entry).name));
    const playGame = await duel(rated, [first, second], seed);
    const wipeouts = [0, 0];
    for (let index = 0; index < games; index++) {
      const loser = (await playGame(index)).indexOf(0);
      if (loser >= 0) wipeouts[loser]++;
    }
    for (const [at, bot] of bots.entries()) {
      console.log(`${bot} lost every disc in ${wipeouts[at]} of ${games} games`);
    }
  },
});
