import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { newStopFlag } from "../../../ai/bot.ts";
import { reviewJobs } from "../../../ai/review/review.ts";
import { coach } from "../../../ai/tetris/coach.ts";
import { findEntry } from "../../../app/entries.ts";
import { legalAction } from "../../../games/position.ts";
import { MoveTree } from "../../../games/tree.ts";
import { boardRecord } from "../../../games/record.ts";
import { tetris } from "../../../games/tetris/rules.ts";
import { given } from "../../support/tetris.ts";
import { reasonJson } from "../../../render/reports/reason-json.ts";
import { parseAnalystSpec } from "../../../ai/players/bot-spec.ts";

const WELL_OF_FOUR = `xx--------${"/xxxxxxxxx-".repeat(4)}`;

function reasonFor(position: string, played: string, best: string, variant = "modern") {
  const state = given(position, variant);
  const scored = (move: string, score: number) => {
    const action = legalAction(tetris, state, move, 1);
    return { action, score, exact: false, line: [action] };
  };
  const reason = coach.reason({
    game: tetris,
    state,
    played: scored(played, 0),
    best: scored(best, 20),
  });
  return reason && reasonJson(reason).text;
}

function review(variant: string, position: string, moves: string[]) {
  const tree = new MoveTree(tetris, { variant, position }, 1);
  for (const move of moves) tree.playText(move);
  const request = { record: boardRecord(tree, ["Ann"]), stop: newStopFlag() };
  return reviewJobs(findEntry).review(request, () => {});
}

describe("the Tetris coach", () => {
  it("names what the placement did and the best one did not", () => {
    assertEquals(reasonFor("xxxxxxxxx- ot", "o0i2", "o0a2"), "leaves a hole");
    assertEquals(
      reasonFor(`${WELL_OF_FOUR} it`, "i0c5", "i1j1"),
      "misses clearing four rows at once",
    );
    assertEquals(reasonFor("xxxxxxxx-x/xx-xxxxxxx ot", "o0c3", "o0e3"), "buries a hole deeper");
    assertEquals(
      reasonFor("xxxxxx---- io b2b", "i0g1", "i0a2"),
      "breaks the back-to-back chain",
    );
    assertEquals(reasonFor("ot", "o0a1", "o0i1"), undefined);
  });

  it("lets a sprinter save rows for later", () => {
    assertEquals(reasonFor(`${WELL_OF_FOUR} it`, "i0c5", "i1j1", "sprint"), undefined);
  });
});

describe("a Tetris review", () => {
  it("judges placements without their drop points, and neither holds nor garbage", async () => {
    const moves = await review("modern", "oitlsz", ["o0a1+36", "garbage2", "hold", "t0d1+36"]);
    assertEquals(
      moves.map(({ move, accuracy }) => [move, accuracy !== null]),
      [["o0a1", true], ["garbage2", false], ["hold", false], ["t0d1", true]],
    );
  });

  it("grades on the scale of its judge, whatever the mode", async () => {
    for (const [variant, judge, ruinous] of [["modern", "medium", 130], ["sprint", "hard", 60]]) {
      const tree = new MoveTree(tetris, { variant, position: `${WELL_OF_FOUR} oitlsz` }, 0);
      tree.playText("o0i5");
      const bot = parseAnalystSpec(judge, findEntry("tetris"));
      const request = { record: boardRecord(tree, []), bot, stop: newStopFlag() };
      const [{ loss, accuracy, reason }] = await reviewJobs(findEntry).review(request, () => {});
      assert(reason && loss < 130, `${loss}`);
      assertEquals(accuracy, Math.round(100 * Math.exp(-4 * Math.min(1, loss / ruinous))));
    }
  });

  it("finds a covered well under every set of rules", async () => {
    const wide = Array(4).fill("xxxxxxxxxxxxxx-").join("/");
    for (
      const [variant, position, move] of [
        ["modern", `${WELL_OF_FOUR} iosz`, "i0g5"],
        ["sprint", `${WELL_OF_FOUR} iosz`, "i0g5"],
        ["classic", `${wide} i`, "i0l5"],
      ]
    ) {
      const [{ grade, reason }] = await review(variant, position, [move]);
      assert(grade !== null, variant);
      assertEquals(reasonJson(reason!).text, "covers 4 empty cells");
    }
  });

  it("gives a top-out a cost that can be added to others", async () => {
    const tower = Array(19).fill("---xxxx---").join("/");
    const [{ loss, grade }] = await review("modern", `${tower} oszt`, ["o0e20"]);
    assertEquals([loss, grade], [200, "blunder"]);
  });
});
