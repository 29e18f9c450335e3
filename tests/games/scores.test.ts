import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { lines } from "../../games/lines/rules.ts";
import { reversi } from "../../games/reversi/rules.ts";
import type { SavedGame } from "../../games/saved-game.ts";
import { scoresOf } from "../../games/scores.ts";
import { tetris } from "../../games/tetris/rules.ts";

function finished(
  game: string,
  scores: number[],
  more: Partial<SavedGame> & { winner?: number; reachedGoal?: boolean } = {},
): SavedGame {
  const result = { scores, winner: more.winner ?? null, reachedGoal: more.reachedGoal ?? false };
  const date = "2026-01-01T00:00:00.000Z";
  return {
    version: 1,
    game,
    variant: "classic",
    seed: 0,
    players: ["Ann"],
    moves: [],
    id: "a",
    date,
    bots: [null],
    elapsedMs: 0,
    assisted: false,
    result,
    ...more,
  };
}

describe("scores", () => {
  it("keeps the ten best of each variant, and never a zero", () => {
    const games = [
      ...Array.from({ length: 12 }, (_, score) => finished("lines", [score])),
      finished("lines", [0], { variant: "klines" }),
    ];
    const { highScores } = scoresOf(lines, games, []);
    assertEquals(highScores.map(({ variant }) => variant), ["classic"]);
    assertEquals(highScores[0].entries.map(({ score }) => score), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  });

  it("ranks finished sprints by time", () => {
    const sprint = (elapsedMs: number, reachedGoal: boolean) =>
      finished("tetris", [elapsedMs], { variant: "sprint", elapsedMs, reachedGoal });
    const [table] =
      scoresOf(tetris, [sprint(90, true), sprint(10, false), sprint(60, true)], []).highScores;
    assertEquals(table.entries.map(({ ms }) => ms), [60, 90]);
  });

  it("gives the latest daily game a table of its own", () => {
    const games = ["2026-01-01", "2026-01-02"].map((daily) => finished("lines", [10], { daily }));
    assertEquals(
      scoresOf(lines, games, []).highScores.map((
        { variant, entries },
      ) => [variant, entries.length]),
      [["classic", 2], ["classic, daily 2026-01-02", 1]],
    );
  });

  it("counts a person's results against each level, on either side", () => {
    const games = [
      finished("reversi", [40, 24], { bots: [null, "hard"], winner: 0, assisted: true }),
      finished("reversi", [40, 24], { bots: ["hard", null], winner: 0 }),
      finished("reversi", [32, 32], { bots: ["easy", null] }),
      finished("reversi", [40, 24], { bots: [null, null], winner: 0 }),
    ];
    assertEquals(scoresOf(reversi, games, ["easy", "hard"]).records, [
      { variant: "classic", bot: "easy", wins: 0, draws: 1, losses: 0, assistedWins: 0 },
      { variant: "classic", bot: "hard", wins: 1, draws: 0, losses: 1, assistedWins: 1 },
    ]);
  });
});
