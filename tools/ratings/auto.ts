/** How simulated players of fixed strength fare against `auto`, by Elo's curve. */
import { expectedScore } from "../../ai/arena/statistics/elo.ts";
import { type RatedGame, ratingHistory } from "../../app/profile/scores/rating.ts";
import { findEntry } from "../../app/entries.ts";
import { InputError } from "../../words/errors.ts";
import { Random } from "../../games/math/random.ts";
import { runTool } from "../lib/tool.ts";

const PLAYERS = 100;
const GAMES = { settling: 10, all: 20 };
const STRENGTHS = 9;

await runTool({
  operands: "GAME",
  options: {},
  run([name]) {
    const scale = findEntry(name).roster.rated?.scale;
    if (!scale) throw new InputError(`${name} has no ratings`);
    const { min, max } = scale;
    const random = new Random(2);
    for (let step = 0; step < STRENGTHS; step++) {
      const strength = Math.round(min + (max - min) * step / (STRENGTHS - 1));
      let points = 0;
      for (let player = 0; player < PLAYERS; player++) {
        const games: RatedGame[] = [];
        while (games.length < GAMES.all) {
          const opponent = Math.max(min, Math.min(max, ratingHistory(games, scale).at(-1)!.value));
          const score = Number(random.fraction() < expectedScore(strength - opponent));
          if (games.push({ opponent, score }) > GAMES.settling) points += score;
        }
      }
      const share = points / PLAYERS / (GAMES.all - GAMES.settling);
      console.log(`${strength}: ${Math.round(100 * share)}%`);
    }
  },
});
