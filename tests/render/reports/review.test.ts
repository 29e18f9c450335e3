import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findEntry } from "../../../cli/catalogue.ts";
import { formatScore } from "../../../render/reports/figures.ts";
import { formatReview } from "../../../render/reports/review.ts";
import { PLAIN } from "../../../render/reports/text.ts";

describe("a printed score", () => {
  it("is whole only where it is proven, and zero has no sign", () => {
    assertEquals([4, 0, -64].map((score) => formatScore(score, true)), ["+4", "0", "-64"]);
    assertEquals(
      [4, 0.001, -0.001, -0.375].map((score) => formatScore(score, false)),
      ["+4.00", "0.00", "0.00", "-0.38"],
    );
  });
});

describe("the review of a one-player game", () => {
  it("names no side, and draws its graph up from the lowest score", () => {
    const move = {
      seat: 0,
      move: "a1b1",
      best: "a1b1",
      loss: 0,
      exact: false,
      grade: null,
      accuracy: 100,
      phase: "opening",
    } as const;
    const moves = [40.5, 35.5].map((score, ply) => ({ ...move, score, ply }));
    const text = formatReview(moves, findEntry("lines"), PLAIN);
    assertMatch(text, /^No\. +Move +Best +Loss +Score\n1 +a1b1 +a1b1 +\+40\.50\n/);
    assertMatch(text, /\+41 \|\.{3}\n[^]*\+35 \|-{6}\n/);
  });
});
