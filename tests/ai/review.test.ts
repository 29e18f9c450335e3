import { assert, assertEquals, assertRejects } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { newStopFlag, raiseStop } from "../../ai/bot.ts";
import { parseAnalystSpec } from "../../ai/players/bot-spec.ts";
import { mistakesIn, scoreAfter, turningPoints } from "../../ai/review/grades.ts";
import { performanceOf, RunningPerformance } from "../../ai/review/performance.ts";
import { reviewJobs, type ReviewRequest } from "../../ai/review/review.ts";
import type { ReviewedMove } from "../../ai/review/reviewed-move.ts";
import { findEntry } from "../../app/entries.ts";
import { treeFrom } from "../../app/cli/options/position.ts";
import { InputError } from "../../words/errors.ts";
import type { MoveTree } from "../../games/tree.ts";
import { boardRecord, contestOf } from "../../games/record.ts";
import { finalMargin, type ReversiState } from "../../games/reversi/rules.ts";
import { randomTree } from "../support/games.ts";
import { ownSeats } from "../../app/play/study/review-subject.ts";

const gameOf = (name: string) => findEntry(name).game;

const assertFields = (actual: object, fields: object) =>
  assertEquals(actual, { ...actual, ...fields });

function review(
  tree: MoveTree,
  botText?: string,
  report = (_: ReviewedMove) => {},
  stop = newStopFlag(),
) {
  const bot = botText ? parseAnalystSpec(botText, findEntry(tree.game.id)) : undefined;
  return reviewJobs(findEntry).review({ record: boardRecord(tree, []), bot, stop }, report);
}

function reviewPart(tree: MoveTree, part: Partial<ReviewRequest>, preset?: number) {
  const record = { ...boardRecord(tree, []), preset };
  return reviewJobs(findEntry).review({ record, stop: newStopFlag(), ...part }, () => {});
}

describe("a review", () => {
  const lostGame = treeFrom(gameOf("tictactoe"), { moves: "a1 b1 b2 c3 a3 a2 c1" });

  it("finds the one move that lost a game of tic-tac-toe", async () => {
    const moves = await review(lostGame);
    assertEquals(moves.map(({ loss }) => loss), [0, 1, 0, 0, 0, 0, 0]);
    assertEquals(moves.map(({ score }) => score), [0, 0, 1, 1, 1, 1, 1]);
    assertEquals(turningPoints(moves, { decisiveScore: 1 }), [moves[1]]);
    assertFields(
      moves[1],
      { ply: 1, seat: 1, move: "b1", best: "b2", exact: true, grade: "blunder", phase: "opening" },
    );
    assertEquals([moves[1].reason?.kind, moves[1].playedLine.length], ["allows-forced-win", 6]);
  });

  it("gives each player their own mistakes and accuracy", async () => {
    const moves = await review(lostGame);
    const [x, o] = [0, 1].map((side) => moves.filter(({ seat }) => seat === side));
    assertEquals(mistakesIn(moves), [moves[1]]);
    assertEquals(performanceOf(x), { moves: 4, accuracy: 100, meanLoss: 0 });
    const performance = new RunningPerformance(o);
    const [opening, ending] = [performance.over("opening"), performance.over("ending")];
    // Once every move loses, none earns anything.
    assert(opening.accuracy! < 10);
    assertEquals([ending.accuracy, performance.over("whole")], [null, opening]);
    const seatsOf = (bots: unknown) =>
      ownSeats(contestOf(lostGame.game, { ...boardRecord(lostGame, []), bots }));
    const bots = [["easy", null], [null, null], ["easy", "hard"], undefined];
    assertEquals(bots.map(seatsOf), [[1], [0, 1], [0, 1], [0, 1]]);
    assertEquals(await reviewPart(lostGame, { seats: [1], from: 2 }), [moves[3], moves[5]]);
  });

  it("grades a gomoku move by the documented fall, so that a stone in the corner is named", async () => {
    const tree = treeFrom(gameOf("gomoku"), { moves: "h8 a1" });
    const [{ score, loss, accuracy, grade }] = await reviewPart(tree, { seats: [1] });
    const severity = Math.tanh(-score) - Math.tanh(-score - loss);
    assertEquals([accuracy, grade], [Math.round(100 * Math.exp(-4 * severity)), "inaccuracy"]);
  });

  it("blames nobody for a preset move", async () => {
    const moves = await reviewPart(lostGame, {}, 2);
    assertFields(moves[1], { best: "b1", loss: 0, score: 1, grade: null, accuracy: null });
    assertEquals(performanceOf(moves).moves, 3);
  });

  const ENDING =
    "f5d6c5f4e3c6d3f6e6d7g3c4g6c3f7d2e7f2e2f1c2c1c8f3c7h3b6g4b5d8e8g5d1e1h5h7b4a4b2a5a6a1a3";

  it("calls a move exact only when the best move is proven too", async () => {
    const tree = treeFrom(gameOf("reversi"), { moves: `${ENDING}b3` });
    const from = tree.ply - 1;
    const proven = { best: "b7", score: 0, loss: 2, exact: true, phase: "ending" };
    assertFields((await reviewPart(tree, { from }))[0], proven);
    for (const nodes of [2e4, 1e5, 3e5, 6e5, 2e6]) {
      const bot = parseAnalystSpec(`master:nodes=${nodes}`, findEntry("reversi"));
      const [move] = await reviewPart(tree, { from, bot });
      if (move.exact) assertFields(move, proven);
    }
  });

  it("proves a Reversi move with 20 squares empty", async () => {
    const tree = treeFrom(gameOf("reversi"), { moves: ENDING.slice(0, 2 * 41) });
    assertEquals((await reviewPart(tree, { from: 40 })).map(({ exact }) => exact), [true]);
  });

  it("says only what is proven of a lost and a missed win in gomoku", async () => {
    // White ignores the open three on row 8, and Black then fails to make it an open four.
    const tree = treeFrom(gameOf("gomoku"), { moves: "g8 g9 h8 h7 i8 o1 a15" });
    const moves = await reviewPart(tree, {
      from: 5,
      bot: parseAnalystSpec("master:nodes=10000", findEntry("gomoku")),
    });
    assertEquals(moves.map(({ reason }) => reason?.kind), ["proven-loss", "unproven-win"]);
    assertEquals(moves.map(({ grade }) => grade), ["mistake", "mistake"]);
  });

  it("does not call a proven draw exact while another move is only estimated", async () => {
    const entry = findEntry("tictactoe");
    const analyze = () =>
      [[0, 0, true], [4, -0.2, false]].map(([action, score, exact]) => (
        { action, score, exact, line: [action] }
      ));
    const roster = { ...entry.roster, load: () => Promise.resolve({ analyze }) };
    const request = {
      record: { ...boardRecord(lostGame, []), moves: ["a1"] },
      stop: newStopFlag(),
    };
    const [move] = await reviewJobs(() => ({ ...entry, roster })).review(request, () => {});
    assertEquals([move.loss, move.exact], [0, false]);
  });

  it("accounts for every disc of a Reversi ending, across passes", async () => {
    const reversi = gameOf("reversi");
    let passes = 0;
    for (let seed = 0; seed < 6; seed++) {
      const position = reversi.formatPosition(randomTree(reversi, seed, 50).state);
      const tree = randomTree(reversi, seed, Infinity, { position });
      const moves = await review(tree);
      const scores = [
        ...moves.map(({ score }) => score),
        finalMargin(tree.state as ReversiState, 0),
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
    const tree = randomTree(gameOf("lines"), 1, 6);
    const moves = await review(tree, "easy");
    assertEquals(moves.map(({ move }) => move), tree.moves);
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
    const { game, roster } = findEntry("tetris");
    const jobs = reviewJobs(() => ({ game, roster: { ...roster, review: undefined } }));
    const request = { record: boardRecord(randomTree(game, 1, 2), []), stop: newStopFlag() };
    await assertRejects(() => jobs.review(request, () => {}), InputError, "no review");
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
