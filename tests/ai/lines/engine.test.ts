import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import fc from "fast-check";
import {
  LEVELS,
  type Limits,
  newStopFlag,
  raiseStop,
  type ScoredMove,
  type Thought,
} from "../../../ai/bot.ts";
import { engine } from "../../../ai/lines/engine.ts";
import { lines } from "../../../games/lines/rules.ts";
import type { LinesMove, LinesState } from "../../../games/lines/state.ts";
import { advance, openingPosition } from "../../../games/position.ts";
import { Random } from "../../../games/math/random.ts";
import { anyState, drawnState, scatteredState, VARIANTS } from "./boards.ts";

const thinking = (seed = 1) => ({ random: new Random(seed), stop: newStopFlag() });
const name = (state: LinesState, move: LinesMove) => lines.formatAction(state, move);

function choose(state: LinesState, level: string, limits: Limits = {}, given = thinking()) {
  return engine.createBot(level, limits).choose(state, given) as Thought<LinesMove>;
}

function analyze(state: LinesState, level = "master") {
  return engine.analyze(state, level, {}, thinking()) as ScoredMove<LinesMove>[];
}

function deathsIn(moves: number, variant: string, level: string) {
  const given = thinking();
  let deaths = 0;
  let position = openingPosition(lines, { variant }, 0);
  for (let move = 0; move < moves; move++) {
    position = advance(lines, position, choose(position.state, level, {}, given).action);
    if (lines.turn(position.state).kind === "over") {
      position = openingPosition(lines, { variant }, ++deaths);
    }
  }
  return deaths;
}

const CROWDED = scatteredState("klines", 3, 48, 7);

describe("a Lines bot", () => {
  it("plays a legal move on any board, at every level", () => {
    fc.assert(
      fc.property(anyState, fc.constantFrom(...LEVELS), (state, level) => {
        const { action } = choose(state, level, { nodes: 200 });
        assertEquals(lines.parseAction(state, name(state, action)), action);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it("chooses the same from the same visible state, whatever the dealer's seed", () => {
    for (const variant of VARIANTS) {
      const position = lines.formatPosition(scatteredState(variant, 8, 40, 7));
      for (const level of LEVELS) {
        const turns = [1, 2, 3].map((seed) => {
          const before = openingPosition(lines, { variant, position }, seed);
          const { action } = choose(before.state, level, { nodes: 500 });
          const next = advance(
            lines,
            advance(lines, before, action),
            lines.actions(advance(lines, before, action).state)[0],
          );
          choose(next.state, level, { nodes: 500 });
          return { action, future: lines.formatPosition(next.state) };
        });
        assertNotEquals(turns[0].future, turns[1].future);
        for (const { action } of turns) assertEquals(action, turns[0].action);
      }
    }
  });

  it("finishes a line when it can", () => {
    const state = drawnState("classic", ["2222", "", "---3---2"], "456");
    for (const level of LEVELS) assertEquals(name(state, choose(state, level).action), "h3e1");
  });

  it("looks a third turn ahead only with the budget for it", () => {
    const depths = [{ nodes: 1000 }, {}, { depth: 2 }].map((limits) =>
      choose(scatteredState("klines", 3, 56, 7), "master", limits).depth
    );
    assertEquals(depths, [2, 3, 2]);
  });

  it("outlasts the level below", () => {
    const deaths = LEVELS.slice(0, -1).map((level) => deathsIn(3000, "klines", level));
    assert(deaths.slice(1).every((count, below) => count < 0.75 * deaths[below]), `${deaths}`);
  });

  it("survives long at master in every variant", () => {
    for (const variant of VARIANTS) assertEquals(deathsIn(200, variant, "master"), 0);
  });

  it("thinks longer on a crowded board than on a roomy one", () => {
    const roomy = choose(scatteredState("klines", 3, 16, 7), "master");
    assert(choose(CROWDED, "master").nodes! > 4 * roomy.nodes!);
  });

  it("keeps to limits on nodes and depth", () => {
    const { nodes, depth } = choose(CROWDED, "master", { nodes: 1000, depth: 3 });
    assert(nodes! > 300 && nodes! < 1200, `${nodes}`);
    assertEquals(depth, 3);
    assertEquals(choose(CROWDED, "master", { depth: 1 }).depth, 1);
  });

  it("ends a search at its time limit, or when told to stop", () => {
    assert(choose(CROWDED, "master", { time: 50, nodes: 1e12 }).nodes! < 1e12);
    const stopped = thinking();
    raiseStop(stopped.stop);
    assertEquals(choose(CROWDED, "master", { time: 1e7 }, stopped).depth, 1);
  });
});

describe("analysis of Lines", () => {
  it("scores every legal move once, best first", () => {
    fc.assert(
      fc.property(anyState, (state) => {
        const scored = analyze(state);
        const names = (moves: LinesMove[]) => moves.map((move) => name(state, move)).sort();
        assertEquals(names(scored.map(({ action }) => action)), names(lines.actions(state)));
        assert(
          scored.every(({ score }, at) =>
            Number.isFinite(score) && score <= scored[Math.max(0, at - 1)].score
          ),
        );
      }),
      { seed: 3, numRuns: 15 },
    );
  });

  it("charges balls for breaking up a line that could have been finished", () => {
    const state = drawnState("classic", ["2222", "", "---3---2"], "456");
    const scored = analyze(state);
    const blunder = scored.find(({ action }) => name(state, action) === "b1b9")!;
    assertEquals(name(state, scored[0].action), "h3e1");
    assert(scored[0].score - blunder.score > 1);
  });

  it("sees whether a previewed ball will help a row or block it", () => {
    const rows = ["222", "", "---3---2", "-1--4--5", "6--7--1-", "-3---5-4", "7--6--3", "-4--1--6"];
    const [helped, blocked] = ["256", "526"].map((colours) =>
      analyze(drawnState("lines98", rows, `${colours} d1 a9 i9`), "hard")[0].score
    );
    assert(helped > blocked);
  });

  it("finds room to spare on an open board, and none on a choked one", () => {
    assert(analyze(scatteredState("classic", 1, 20, 7))[0].score > 10);
    assert(analyze(scatteredState("classic", 1, 76, 7))[0].score < 0);
  });
});
