import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findEntry } from "../../../app/entries.ts";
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

describe("a printed review", () => {
  const played = { exact: true, phase: "ending", reason: null, playedLine: [] };
  const blunder = { ...played, best: "b2", loss: 1, score: 0, grade: "blunder", accuracy: 1 };
  const moves = [
    {
      ...played,
      ply: 0,
      seat: 0,
      move: "a1",
      best: "a1",
      loss: 0,
      score: 0,
      grade: null,
      accuracy: null,
    },
    { ...blunder, ply: 1, seat: 1, move: "b1" },
    { ...blunder, ply: 2, seat: 0, move: "c1", score: 1 },
  ];

  it("names no best for a preset move, and lists only the mistakes of the seats asked for", () => {
    const text = formatReview(moves, findEntry("tictactoe"), PLAIN, { preset: 1, seats: [1] });
    assertMatch(text, /\n1 +X +a1 +0 +preset\n/);
    assertEquals(text.match(/Move \d, blunder/g), ["Move 2, blunder"]);
    assertMatch(text, /X found the best move 0 of 1 time/);
  });

  it("gives no credit for a forced move", () => {
    assertMatch(
      formatReview(moves, findEntry("tictactoe"), PLAIN),
      /X found the best move 0 of 1 /,
    );
  });
});

describe("the review of a one-player game", () => {
  it("names its player and no side, and draws its graph up from the lowest score", () => {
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
    const text = formatReview(moves, findEntry("lines"), PLAIN, { player: "Ann" });
    assertEquals(text.match(/^(Ann|Player)\b/gm), ["Ann", "Ann", "Ann"]);
    assertMatch(text, /^No\. +Move +Best +Loss +Safety\n1 +a1b1 +a1b1 +\+40\.50\n/);
    assertMatch(text, /\+41 \|\.{3}\n[^]*\+35 \|-{6}\n/);
  });
});
