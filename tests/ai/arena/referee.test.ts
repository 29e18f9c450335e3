import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Referee, type Seater } from "../../../ai/arena/referee.ts";
import { Forfeit } from "../../../ai/protocols/forfeit.ts";
import type { Game } from "../../../games/game.ts";
import { lines } from "../../../games/lines/rules.ts";
import { reversi } from "../../../games/reversi/rules.ts";

const firstMover: Seater = ({ game }) =>
  Promise.resolve({ choose: (state) => ({ action: game.actions(state)[0] }) });

function refereeOf(game: Game, maxMoves: number, opening = "") {
  const conditions = { game, setup: { variant: "classic" }, maxMoves, keepsMoves: false };
  return new Referee(conditions, { index: 0, bots: [], seed: 1, botSeed: 2, opening });
}

describe("the referee", () => {
  it("plays the opening and forced passes itself, and draws a game at the cap", async () => {
    const referee = refereeOf(reversi, 10, "d3 c3 b3 b2 f5 a3 a1 c1");
    const { scores, turns, capped } = await referee.run([firstMover, firstMover]);
    assertEquals([scores, turns, capped, referee.moves[8]], [[0, 0], [0, 1], true, "pass"]);
  });

  it("stops a one-player game at the cap, and keeps no moves unless asked", async () => {
    const referee = refereeOf(lines, 7);
    const { tally, capped } = await referee.run([firstMover]);
    assertEquals([tally?.moves, tally?.lost, capped, referee.moves], [7, false, true, []]);
  });

  it("blames the bot that fails to take its seat", async () => {
    const absent = () => Promise.reject(new Forfeit("timeout", "slept"));
    const { scores, forfeit } = await refereeOf(reversi, Infinity).run([firstMover, absent]);
    assertEquals([scores, forfeit], [[1, 0], { seat: 1, reason: "timeout", detail: "slept" }]);
  });
});
