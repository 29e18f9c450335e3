/** Needs renju-forbidden.tsv in ../shared/data. */
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { forbiddenPoints, gomoku } from "../../games/gomoku/rules.ts";
import { cellName } from "../../games/grid.ts";
import { ROOT } from "../support/cli.ts";

const CASES = Deno.readTextFileSync(`${ROOT}../shared/data/renju-forbidden.tsv`)
  .split("\n").filter((line) => line !== "").map((line) => line.split("\t"))
  .map(([position, points]) => ({ position, points: points.match(/\S+/g) ?? [] }));

describe("200 renju positions judged by Rapfi", () => {
  it("have the same forbidden points", () => {
    assertEquals(CASES.length, 200);
    for (const { position, points } of CASES) {
      const state = gomoku.start({ variant: "renju", position });
      const found = [...forbiddenPoints(state).keys()].map((cell) => cellName(cell, state.width));
      assertEquals(found, points, position);
      assertEquals(gomoku.actions(state).length, position.split("-").length - 1 - points.length);
    }
  });
});
