import { assert, assertEquals, assertRejects } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { newStopFlag, raiseStop } from "../../ai/bot.ts";
import { parseAnalystSpec } from "../../ai/bot-spec.ts";
import { type ReviewedMove, reviewJobs, scoreAfter, turningPoints } from "../../ai/review.ts";
import { findEntry } from "../../cli/catalogue.ts";
import { matchFrom } from "../../cli/position.ts";
import { InputError } from "../../games/errors.ts";
import type { Match } from "../../games/match.ts";
import { recordOf } from "../../games/record.ts";
import { finalMargin, type ReversiState } from "../../games/reversi/rules.ts";
import { randomMatch } from "../support/games.ts";

const gameOf = (name: string) => findEntry(name).game;

function review(
  match: Match,
  botText?: string,
  report = (_: ReviewedMove) => {},
  stop = newStopFlag(),
) {
  const bot = botText ? parseAnalystSpec(botText, findEntry(match.game.id)) : undefined;
  return reviewJobs(findEntry).review({ record: recordOf(match, []), bot, stop }, report);
}

describe("a review", () => {
  const lostGame = matchFrom(gameOf("tictactoe"), { moves: "a1 b1 b2 c3 a3 a2 c1" });

  it("finds the one move that lost a game of tic-tac-toe", async () => {
    const moves = await review(lostGame);
    assertEquals(moves.map(({ loss }) => loss), [0, 1, 0, 0, 0, 0, 0]);
    assertEquals(moves.map(({ score }) => score), [0, 0, 1, 1, 1, 1, 1]);
    assertEquals(turningPoints(moves, { decisiveScore: 1 }), [
      { ply: 1, seat: 1, move: "b1", best: "b2", loss: 1, score: 0, exact: true },
    ]);
  });

  it("accounts for every disc of a Reversi ending, across passes", async () => {
    const reversi = gameOf("reversi");
    let passes = 0;
    for (let seed = 0; seed < 6; seed++) {
      const position = reversi.formatPosition(randomMatch(reversi, seed, 50).state);
      const match = randomMatch(reversi, seed, Infinity, { position });
      const moves = await review(match);
      const scores = [
        ...moves.map(({ score }) => score),
        finalMargin(match.state as ReversiState, 0),
      ];
      assertEquals(
        moves.map((move) => scoreAfter(move) + 0),
        scores.slice(1).map((score) => score + 0),
      );
      assert(moves.every(({ exact, loss }) => exact && loss >= 0));
      passes += moves.filter(({ move }) => move === "pass").length;
    }
    assert(passes > 0);
  });

  it("follows a game of Lines through its deals", async () => {
    const match = randomMatch(gameOf("lines"), 1, 6);
    const moves = await review(match, "easy");
    assertEquals(moves.map(({ move }) => move), match.moves);
    assert(moves.every(({ loss }) => loss >= 0) && moves.some(({ best, move }) => best !== move));
  });

  it("reports as it goes, and returns what it has when stopped", async () => {
    const stop = newStopFlag();
    const moves = await review(
      lostGame,
      undefined,
      ({ ply }) => ply === 2 && raiseStop(stop),
      stop,
    );
    assertEquals(moves.length, 3);
  });

  it("is refused for a game with no reviewer", async () => {
    await assertRejects(() => review(randomMatch(gameOf("tetris"), 1, 2)), InputError, "no review");
  });
});

describe("turning points", () => {
  it("count a loss in a close game above a larger one in a decided game", () => {
    const move = (ply: number, score: number, loss: number) =>
      ({ ply, seat: ply % 2, move: "a1", best: "b2", loss, score, exact: false }) as ReviewedMove;
    const points = turningPoints([move(0, 2, 6), move(1, 0, 1), move(2, 60, 12)], {
      decisiveScore: 24,
    });
    assertEquals(points.map(({ ply }) => ply), [0]);
  });
});
