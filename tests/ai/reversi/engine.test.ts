import { assert, assertEquals, assertRejects } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { raiseStop, type ScoredMove } from "../../../ai/bot.ts";
import { engine } from "../../../ai/reversi/engine.ts";
import { InputError } from "../../../words/errors.ts";
import { finalMargin, PASS, reversi } from "../../../games/reversi/rules.ts";
import { afterMoves, plainSolve, randomPosition, START, thinking } from "./support.ts";

const MUST_PASS = afterMoves("d3c3b3b2f5a3a1c1");
const MIDGAME = randomPosition(7, 40);

describe("solving Reversi", () => {
  it("agrees with plain alpha-beta, and its move keeps the score", async () => {
    for (let seed = 0; seed < 200; seed++) {
      const state = randomPosition(seed, seed < 3 ? 13 : 1 + seed % 10);
      const { score, action } = await engine.solve!(state, 1, thinking());
      const position = reversi.formatPosition(state);
      assertEquals(plainSolve(state, score - 1, score + 1), score, position);
      assertEquals(0 - plainSolve(reversi.play(state, action!), -score - 1, 1 - score), score);
    }
  });

  it("gives a position the score of its best child, where the table and the cut-offs work", async () => {
    for (let seed = 0; seed < 6; seed++) {
      const state = randomPosition(seed, 16);
      const children = [];
      for (const action of reversi.actions(state)) {
        children.push(0 - (await engine.solve!(reversi.play(state, action), 1, thinking())).score);
      }
      assertEquals((await engine.solve!(state, 1, thinking())).score, Math.max(...children));
    }
  });

  it("gives the empty squares of a finished game to the winner", async () => {
    const over = afterMoves("d3c3b3d2e1d6d7e3f4");
    assertEquals(await engine.solve!(over, 1, thinking()), { score: -64, action: null, nodes: 0 });
  });

  it("finds an early wipe-out, and refuses other early positions", async () => {
    assertEquals((await engine.solve!(afterMoves("d3c3b3d2e1d6d7e3"), 1, thinking())).score, 64);
    await assertRejects(
      async () => await engine.solve!(START, 1, thinking()),
      InputError,
      "has 60",
    );
  });

  it("reports progress that only grows, and never passes off a stopped search as a proof", async () => {
    const fractions: number[] = [];
    const given = thinking();
    const progress = (fraction: number) => fractions.push(fraction) === 20 && raiseStop(given.stop);
    const solving = async () =>
      await engine.solve!(randomPosition(1, 30), 1, { ...given, progress });
    await assertRejects(solving, Error, "stopped");
    assertEquals(fractions, fractions.toSorted((a, b) => a - b));
  });
});

describe("analysing Reversi", () => {
  it("scores every legal move, best first, each with a legal line", async () => {
    const moves = await engine.analyze(MIDGAME, "master", { depth: 6 }, thinking());
    assertEquals(moves.map(({ action }) => action).sort((a, b) => a - b), reversi.actions(MIDGAME));
    assertEquals(moves, moves.toSorted((a, b) => b.score - a.score));
    for (const { action, line, exact, depth } of moves) {
      assertEquals([line[0], exact, depth], [action, false, 6]);
      line.reduce((state, move) => {
        assert(reversi.actions(state).includes(move));
        return reversi.play(state, move);
      }, MIDGAME);
    }
  });

  it("gives mirror images of a move one score", async () => {
    for (const nodes of [1000, 5000, 30_000, 100_000]) {
      const moves = await engine.analyze(START, "master", { nodes, book: false }, thinking());
      assertEquals(new Set(moves.map(({ score }) => score)).size, 1);
    }
  });

  it("is exact near the end", async () => {
    const state = randomPosition(3, 10);
    for (const { action, score, exact } of await engine.analyze(state, "expert", {}, thinking())) {
      assertEquals([score, exact], [0 - plainSolve(reversi.play(state, action)), true]);
    }
  });

  it("scores only the best few moves and the one played, as a full analysis does", async () => {
    for (let seed = 0; seed < 12; seed++) {
      const state = randomPosition(seed, 14);
      const all = await engine.analyze(state, "master", {}, thinking());
      const [best, played] = [1 + seed % 3, all[seed % all.length].action];
      const focus = { best, played, proves: true };
      const some = await engine.analyze(state, "easy", {}, { ...thinking(), focus });
      const scores = (moves: typeof all) => moves.slice(0, best).map(({ score }) => score);
      assertEquals(scores(some), scores(all));
      assert(some.length <= best + 1 && some.some(({ action }) => action === played));
      for (const { action, score, exact } of some) {
        assertEquals([score, exact], [all.find((move) => move.action === action)!.score, true]);
      }
    }
  });

  it("calls nothing exact that a spent budget left unproven", async () => {
    for (let seed = 0; seed < 4; seed++) {
      const state = randomPosition(seed, 14);
      const truth = await engine.analyze(state, "master", {}, thinking());
      for (let nodes = 2000; nodes < truth[0].nodes!; nodes *= 1.5) {
        const [top] = await engine.analyze(state, "master", { nodes }, thinking());
        const choice = await engine.createBot("master", { nodes }).choose(state, thinking());
        for (const { score, exact } of [top, choice]) assert(!exact || score === truth[0].score);
      }
    }
  });

  it("reports after each depth, and ends with its last report", async () => {
    const reports: ScoredMove[][] = [];
    const given = { ...thinking(), focus: { best: 2 }, report: reports.push.bind(reports) };
    const moves = await engine.analyze(MIDGAME, "master", { depth: 6 }, given);
    const depths = reports.map((report) => report.map(({ depth }) => depth));
    assertEquals(depths, [[1, 1], [2, 2], [4, 4], [6, 6]]);
    assertEquals(reports.at(-1), moves);
  });

  it("plays a solved move's line to the end, where it reaches the score", async () => {
    for (let seed = 0; seed < 8; seed++) {
      const state = randomPosition(seed, 15);
      for (const { line, score } of await engine.analyze(state, "master", {}, thinking())) {
        const end = line.reduce((at, move) => reversi.play(at, move), state);
        assertEquals([reversi.actions(end), finalMargin(end, state.toMove)], [[], score]);
      }
    }
  });

  it("treats a forced pass as the one move", async () => {
    const moves = await engine.analyze(MUST_PASS, "hard", {}, thinking());
    assertEquals(moves.map(({ action }) => action), [PASS]);
  });

  it("still scores every move when stopped at once", async () => {
    const stopped = thinking();
    raiseStop(stopped.stop);
    const moves = await engine.analyze(MIDGAME, "master", {}, stopped);
    assertEquals(moves.map(({ depth }) => depth), reversi.actions(MIDGAME).map(() => 1));
  });
});

describe("a Reversi bot", () => {
  it("keeps to a node budget", async () => {
    for (const empties of [50, 30, 22]) {
      const bot = engine.createBot("master", { nodes: 50_000 });
      const { nodes } = await bot.choose(randomPosition(2, empties), thinking());
      assert(nodes! >= 50_000 && nodes! < 75_000, `${nodes} nodes`);
    }
  });

  it("thinks the same whatever other bots have searched", async () => {
    const choose = () => engine.createBot("expert", {}).choose(MIDGAME, thinking());
    const before = await choose();
    await engine.createBot("master", { depth: 12 }).choose(MIDGAME, thinking());
    assertEquals(await choose(), before);
  });

  it("keeps no table where any number of games take turns", async () => {
    const bot = engine.createBot("master", { depth: 10, isInterleaved: true });
    const first = await bot.choose(MIDGAME, thinking());
    assertEquals((await bot.choose(MIDGAME, thinking())).nodes, first.nodes);
  });

  it("carries its table from move to move, whatever other bots search between", async () => {
    const nodesOfMoves = async (between: () => unknown, isFresh = false) => {
      let bot = engine.createBot("master", { depth: 10 });
      let state = MIDGAME;
      const counts = [];
      for (let ply = 0; ply < 4; ply++) {
        if (isFresh) bot = engine.createBot("master", { depth: 10 });
        const { action, nodes } = await bot.choose(state, thinking());
        counts.push(nodes!);
        state = reversi.play(state, action);
        await between();
      }
      return counts;
    };
    const alone = await nodesOfMoves(() => {});
    const rival = engine.createBot("master", { depth: 11 });
    assertEquals(await nodesOfMoves(() => rival.choose(MIDGAME, thinking())), alone);
    const sum = (counts: number[]) => counts.reduce((total, count) => total + count);
    assert(sum(alone) < sum(await nodesOfMoves(() => {}, true)));
  });

  it("still solves rightly after moves are taken back", async () => {
    const bot = engine.createBot("master", {});
    const earlier = randomPosition(4, 15);
    const later = reversi.play(earlier, reversi.actions(earlier)[0]);
    for (const state of [later, earlier, later]) {
      const { score, exact } = await bot.choose(state, thinking());
      assertEquals([score, exact], [(await engine.solve!(state, 1, thinking())).score, true]);
    }
  });

  // Any change to the search, the weights or the pruning moves these. Win a match, then update them.
  it("has the node counts that it was last measured with", async () => {
    const bot = engine.createBot("master", { depth: 12 });
    const midgame = await bot.choose(MIDGAME, thinking());
    const endgame = await engine.solve!(randomPosition(5, 19), 1, thinking());
    assertEquals([midgame.nodes, endgame.nodes], [24_445, 1_703_934]);
  });
});
