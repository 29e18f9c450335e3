import { resumedPlan } from "../../render/plans/game-plan.ts";
import { lostBy, resultOf } from "../../render/plans/game-result.ts";
import { boardsOf } from "../../render/session/session.ts";
import type { SavedGame } from "../../games/saved-game.ts";
import { findEntry } from "../../cli/catalogue.ts";
import type { Game, Setup } from "../../games/game.ts";
import { Match } from "../../games/match.ts";
import { Random } from "../../games/random.ts";

/** A seeded game of random moves, cut off after `plies` of them. */
export function randomMatch(
  game: Game,
  seed: number,
  plies = Infinity,
  setup: Partial<Setup> = {},
) {
  const match = new Match(game, { variant: game.variants[0].name, ...setup }, 0);
  const random = new Random(seed);
  while (match.ply < plies && game.turn(match.state).kind !== "over") {
    match.play(random.pick(game.actions(match.state)));
  }
  return match;
}

/** What a save's moves lead to when they are played again. */
export function resultOfSave(saved: SavedGame) {
  const plan = resumedPlan(findEntry(saved.game), saved);
  const boards = boardsOf(plan);
  return saved.forfeit ? lostBy(saved.forfeit.seat, boards) : resultOf(plan, boards);
}
