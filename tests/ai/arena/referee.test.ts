import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Referee } from "../../../ai/arena/referee.ts";
import type { Player, Seating } from "../../../ai/player.ts";
import { Forfeit } from "../../../ai/protocols/forfeit.ts";
import type { Game } from "../../../games/game.ts";
import { lines } from "../../../games/lines/rules.ts";
import { reversi } from "../../../games/reversi/rules.ts";
import { emptyResults } from "../../support/arena.ts";

function firstMover(game: Game, overrides: Partial<Player> = {}): Player {
  const choose: Player["choose"] = ({ state }) => ({ action: game.actions(state)[0] });
  return { begin() {}, choose, end() {}, dismiss() {}, ...overrides };
}

function refereeOf(game: Game, maxMoves: number, opening = "") {
  const conditions = { game, setup: { variant: "classic" }, maxMoves, keepsMoves: false };
  return new Referee(conditions, { index: 0, round: 0, bots: [], seed: 1, botSeed: 2, opening });
}

describe("the referee", () => {
  it("plays the opening and forced passes itself, and draws a game at the cap", async () => {
    const referee = refereeOf(reversi, 10, "d3 c3 b3 b2 f5 a3 a1 c1");
    const { scores, turns, capped } = await referee.run([firstMover(reversi), firstMover(reversi)]);
    assertEquals([scores, turns, capped, referee.moves[8]], [[0, 0], [0, 1], true, "pass"]);
  });

  it("stops a one-player game at the cap, and keeps no moves unless asked", async () => {
    const referee = refereeOf(lines, 7);
    const { tally, capped } = await referee.run([firstMover(lines)]);
    assertEquals([tally?.moves, tally?.lost, capped, referee.moves], [7, false, true, []]);
  });

  it("never hands a bot the dealer's seed, and tells it how the game ended", async () => {
    const { schedule } = emptyResults(lines, ["a"]);
    const conditions = {
      game: lines,
      setup: { variant: "classic" },
      maxMoves: 3,
      keepsMoves: false,
    };
    const seatings: Seating[] = [];
    const endings: unknown[] = [];
    const spy = firstMover(lines, {
      begin: (seating) => void seatings.push(seating),
      end: (scores) => void endings.push(scores),
    });
    for (const index of [0, 1]) {
      const fixture = schedule.fixture(index);
      const { scores } = await new Referee(conditions, fixture).run([spy]);
      assertNotEquals(seatings[index].seed, fixture.seed);
      assertEquals(endings[index], scores);
    }
    assertNotEquals(seatings[0].seed, seatings[1].seed);
  });

  it("keeps the clocks, and a move that comes too late loses", async () => {
    const seen: number[] = [];
    const slow = firstMover(reversi, {
      async choose({ state, clocks }) {
        seen.push(clocks![0]);
        await new Promise((resolve) => setTimeout(resolve, 20));
        return { action: reversi.actions(state as never)[0] };
      },
    });
    const { conditions, fixture } = refereeOf(reversi, 4);
    const play = (base: number, increment: number) =>
      new Referee({ ...conditions, clock: { base, increment } }, fixture)
        .run([slow, firstMover(reversi)]);
    const { microseconds } = await play(1e6, 1e6);
    assertEquals(seen[0], 1e6);
    assert(seen[1] < 2e6 - 10 && seen[1] > 2e6 - microseconds[0] / 1000, String(seen));
    const { scores, forfeit } = await play(5, 1e6);
    assertEquals([scores, forfeit?.reason], [[0, 1], "out of time"]);
  });

  it("blames the bot that fails to take its seat", async () => {
    const absent = firstMover(reversi, {
      begin: () => Promise.reject(new Forfeit("timeout", "slept")),
    });
    const { scores, forfeit } = await refereeOf(reversi, Infinity).run([
      firstMover(reversi),
      absent,
    ]);
    assertEquals([scores, forfeit?.seat, forfeit?.detail], [[1, 0], 1, "slept"]);
  });
});
