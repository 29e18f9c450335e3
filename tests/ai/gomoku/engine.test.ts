import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LEVELS, newStopFlag, raiseStop, type ScoredMove, type Thought } from "../../../ai/bot.ts";
import { analyze, engine } from "../../../ai/gomoku/engine.ts";
import { engine as mnkEngine } from "../../../ai/mnk/engine.ts";
import { gomoku, type GomokuState } from "../../../games/gomoku/rules.ts";
import { cellName } from "../../../games/cells/grid.ts";
import { ticTacToe } from "../../../games/mnk/rules.ts";
import { Random } from "../../../games/math/random.ts";
import { cellOf, crowdedPosition, positionOf, RULES } from "../../support/gomoku.ts";

const thinking = (seed = 0) => ({ random: new Random(seed), stop: newStopFlag() });
const QUIET = positionOf("classic", "e2 d4 c5", "f3 e3", 1);

function choose(state: GomokuState, level: string, limits = {}, seed = 0) {
  return engine.createBot(level, limits).choose(state, thinking(seed)) as Thought<number>;
}

/** The value for the side to move by the plain rules, with every move tried. */
function minimax(state: GomokuState, known = new Map<string, number>()): number {
  if (gomoku.turn(state).kind === "over") return state.winningCells.length > 0 ? -1 : 0;
  const key = state.cells.join();
  if (known.has(key)) return known.get(key)!;
  let best = -1;
  for (const cell of gomoku.actions(state)) {
    if (best < 1) best = Math.max(best, 0 - minimax(gomoku.play(state, cell), known));
  }
  known.set(key, best);
  return best;
}

function assertEndsInFive(root: GomokuState, { line, score }: ScoredMove<number>) {
  const end = line.reduce((state, cell) => {
    assertEquals(gomoku.parseAction(state, cellName(cell, state.width)), cell);
    return gomoku.play(state, cell);
  }, root);
  assert(end.winningCells.length > 0, gomoku.formatPosition(root));
  assertEquals(end.toMove !== root.toMove, score > 0);
}

describe("the gomoku engine", () => {
  it("visits a known number of nodes, whatever it searched before", () => {
    for (const _ of [1, 2, 3, 4]) {
      const { action, nodes } = choose(QUIET, "master", { depth: 8 });
      assertEquals([cellName(action, 15), nodes], ["f5", 1886]);
    }
  });

  it("calls a score exact only where the plain rules agree", () => {
    let proofs = 0;
    for (const rule of RULES) {
      for (let seed = 0; seed < 12; seed++) {
        const state = crowdedPosition(rule, { width: 7, height: 6 }, 35, new Random(seed));
        const known = new Map();
        for (
          const { action, score, exact } of analyze(state, "master", { nodes: 2000 }, thinking())
        ) {
          if (exact) assertEquals(score, 0 - minimax(gomoku.play(state, action), known));
          else assert(Math.abs(score) < 1);
          proofs += Number(exact);
        }
      }
    }
    assert(proofs > 50);
  });

  it("plays each proven win and loss out to its five", () => {
    let longest = 0;
    for (const rule of RULES) {
      for (let seed = 0; seed < 8; seed++) {
        const state = crowdedPosition(rule, { width: 15, height: 15 }, 36, new Random(seed));
        const focus = { best: 2, played: gomoku.actions(state)[0] };
        const moves = analyze(state, "master", { nodes: 5000 }, { ...thinking(), focus });
        assert(moves.length <= 3 && moves.some(({ action }) => action === focus.played));
        for (const move of moves.filter(({ exact }) => exact)) {
          assertEndsInFive(state, move);
          longest = Math.max(longest, move.line.length);
        }
      }
    }
    assert(longest >= 11);
  });

  it("wins at renju by a four that Black may not block", () => {
    const stones = ["f8 g8 h6 h7 m13", "j10 k11 l12"] as const;
    const [best] = analyze(positionOf("renju", ...stones, 1), "master", { depth: 1 }, thinking());
    assertEquals([best.action, best.exact, best.line.length], [cellOf("i9"), true, 3]);
  });

  it("still blocks one of two threes that cannot both be stopped", () => {
    const state = positionOf("classic", "f8 g8 h8 h6 h7", "c13 m13 m3 c3", 1);
    const [best] = analyze(state, "master", { depth: 2 }, thinking());
    for (const action of [best.action, choose(state, "master", { depth: 2 }).action]) {
      assert(["e8", "i8", "h5", "h9"].includes(cellName(action, 15)), cellName(action, 15));
    }
  });

  it("scores every move, best first, and reports each depth", () => {
    const depths: number[] = [];
    const report = ([best]: ScoredMove[]) => depths.push(best.depth!);
    const moves = analyze(QUIET, "master", { depth: 3 }, { ...thinking(), report });
    assertEquals(new Set(moves.map(({ action }) => action)).size, 220);
    assert(moves.every(({ score }, at) => at === 0 || score <= moves[at - 1].score));
    assertEquals(depths, [1, 2, 3]);
  });

  it("keeps to a node limit, and moves when stopped", () => {
    assert(choose(QUIET, "master", { nodes: 300 }).nodes! <= 300);
    const stopped = thinking();
    raiseStop(stopped.stop);
    const { action } = engine.createBot("master", { time: 60_000 })
      .choose(QUIET, stopped) as Thought<number>;
    assert(gomoku.actions(QUIET).includes(action));
    assertEquals(analyze(QUIET, "master", { time: 60_000 }, stopped).length, 220);
  });

  it("plays five in a row for tic-tac-toe on a large board", () => {
    const position = gomoku.formatPosition(QUIET);
    const state = ticTacToe.start({ variant: "classic", size: QUIET, connect: 5, position });
    const thought = mnkEngine.createBot("master", { depth: 4 }).choose(state, thinking());
    assertEquals(thought, choose(QUIET, "master", { depth: 4 }));
  });
});

describe("the gomoku levels", () => {
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  const share = (level: string, state: GomokuState, cells: string) =>
    seeds.filter((seed) =>
      cells.split(" ").includes(cellName(choose(state, level, { nodes: 500 }, seed).action, 15))
    ).length / seeds.length;

  it("all make a five, and answer the first stone from close by", () => {
    const opened = positionOf("classic", "h8", "", 1);
    for (const level of LEVELS) {
      assertEquals(share(level, positionOf("classic", "d4 e4 f4 g4", "c4 k9 k10 k11"), "h4"), 1);
      for (const seed of seeds) {
        const { action } = choose(opened, level, { nodes: 500 }, seed);
        assert(Math.max(Math.abs(action % 15 - 7), Math.abs(Math.floor(action / 15) - 7)) <= 3);
      }
    }
  });

  it("miss an open three less often the higher they are, and then build their own row", () => {
    const state = positionOf("classic", "g8 h8 i8", "g10 h10", 1);
    const [easy, medium, master] = ["easy", "medium", "master"]
      .map((level) => share(level, state, "f8 j8"));
    assert(easy > 0.2 && easy < medium && medium < 1 && master === 1, `${easy} ${medium}`);
    assert(share("easy", state, "f8 j8 e10 f10 i10 j10") > 0.9);
  });

  it("play legal moves to the end of a game, on every rule", () => {
    for (const variant of RULES) {
      const bots = ["easy", "expert"].map((level) => engine.createBot(level, { nodes: 200 }));
      for (let seed = 0; seed < 6; seed++) {
        let state = gomoku.start({ variant, size: { width: 5 + seed, height: 6 } });
        while (gomoku.turn(state).kind === "seat") {
          const bot = bots[(state.toMove + seed) % 2];
          const { action } = bot.choose(state, thinking(seed)) as Thought<number>;
          assert(gomoku.actions(state).includes(action));
          state = gomoku.play(state, action);
        }
      }
    }
  });
});
