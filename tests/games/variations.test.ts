import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { contestAround } from "../../games/formats/filed-game.ts";
import { readSgf } from "../../games/formats/sgf.ts";
import { gomokuFormats } from "../../games/gomoku/formats/formats.ts";
import { Random } from "../../games/math/random.ts";
import { contestOf, parseRecord, wholeRecordOf } from "../../games/record.ts";
import { formatPgn, readPgn } from "../../games/reversi/formats/pgn.ts";
import { formatReversiSgf, reversiSgf } from "../../games/reversi/formats/sgf.ts";
import { reversi } from "../../games/reversi/rules.ts";
import { MAX_NESTING, notedNode } from "../../games/tree/outline.ts";
import { InputError } from "../../words/errors.ts";
import { randomTree } from "../support/games.ts";

const only = (readers) => {
  const games = [...readers];
  assertEquals(games.length, 1);
  return games[0]();
};
const sgf = (text: string) => only(readSgf(text, [reversiSgf, gomokuFormats.sgf!]));
const pgn = (text: string) => only(readPgn(text));
const plain = ({ contest }) => JSON.parse(JSON.stringify(wholeRecordOf(contest)));

const NOTES = [
  { comment: "a ] and a \\, (;B[aa]) Ход\nand a second line" },
  { comment: 'a } and [Event "x"]\n% more', glyphs: [6] },
  { glyphs: [3, 17] },
  { signs: [{ cell: "a1", sign: "triangle" }, { cell: "h2", sign: "A" }] },
];

/** A game with variations and notes all over it, after its last move too. */
function bushy(seed: number) {
  const random = new Random(seed);
  const pick = (items) => items[random.below(items.length)];
  const tree = randomTree(reversi, seed, seed % 2 ? Infinity : 20);
  const end = tree.node;
  tree.nodeAt(0).note = NOTES[seed % 2];
  for (let line = 0; line < 30; line++) {
    tree.seek(line === 0 ? end.ply : random.below(tree.moves.length));
    for (
      let left = 9;
      !tree.isOver && (left > 0 || tree.node.move === "pass");
      left--
    ) {
      tree.play(pick(reversi.actions(tree.state)));
    }
    notedNode(tree.node).note = pick(NOTES);
  }
  tree.goTo(end);
  return { contest: contestAround(tree) };
}

describe("variations, comments and marks", () => {
  it("come back from SGF, PGN and JSON as they were written", () => {
    for (let seed = 0; seed < 12; seed++) {
      const game = bushy(seed);
      const record = plain(game);
      assertEquals(plain(sgf(formatReversiSgf(game))), record);
      assertEquals(plain(pgn(formatPgn(game))), record);
      assertEquals(plain({ contest: contestOf(reversi, parseRecord(record)) }), record);
    }
  });

  it("mean the same in both formats", () => {
    const expected = {
      moves: ["f5", "d6", "c3"],
      startNote: { comment: "Start" },
      notes: [{ ply: 1, comment: "Usual", glyphs: [1] }],
      variations: [
        { line: 0, ply: 1, moves: ["f6", "e6"], notes: [{ ply: 1, glyphs: [6] }] },
        { line: 1, ply: 2, moves: ["d3"] },
      ],
    };
    for (
      const game of [
        sgf("(;GM[2]C[Start];B[f5](;W[d6]TE[1]C[Usual];B[c3])(;W[f6]DO[](;B[e6])(;B[d3])))"),
        pgn('[Event "?"]\n{Start} 1. F5 D6! {Usual} (1... f6 $6 2. e6 (2. d3)) 2. C3 *'),
      ]
    ) {
      const { moves, startNote, notes, variations } = plain(game);
      assertEquals({ moves, startNote, notes, variations }, expected);
    }
  });

  it("keep their points in gomoku, whose rows count from the bottom", () => {
    const tree = ";B[hh]TR[ab]LB[cd:A](;W[hg])(;W[ig]C[Indirect]))";
    assertStringIncludes(gomokuFormats.writers.sgf()(sgf(`(;GM[4]${tree}`)), tree);
  });

  it("keep a line that cannot be played as a comment", () => {
    for (const line of ["W[a1]", "B[f6]", "AB[a1];W[f6]"]) {
      const { notes, variations } = plain(sgf(`(;GM[2];B[f5](;W[d6])(;${line}C[why]))`));
      assertEquals(variations, undefined);
      assertStringIncludes(notes[0].comment, "cannot be played");
      assertStringIncludes(notes[0].comment, "why");
    }
  });

  it("show nothing that could steer a terminal", () => {
    assertEquals(plain(sgf("(;GM[2]C[a\x1b[2Jb])")).startNote.comment, "a?[2Jb");
  });

  it("are refused past the limit on nesting", () => {
    const nested = (depth: number) => [
      () => sgf(`(;GM[2]${"(;".repeat(depth)}${")".repeat(depth)})`),
      () => pgn(`[Event "?"]\nf5 ${"(f5 ".repeat(depth)}${")".repeat(depth)}`),
    ];
    for (const read of nested(MAX_NESTING)) read();
    for (const read of nested(MAX_NESTING + 1)) assertThrows(read, InputError, "1,000 deep");
  });

  it("are refused in a record where they leave no line", () => {
    const record = { ...plain(sgf("(;GM[2];B[f5])")) };
    for (const wrong of [{ line: 1 }, { ply: 2 }, { moves: ["a1"] }]) {
      const variations = [{ line: 0, ply: 0, moves: ["d3"], ...wrong }];
      assertThrows(() => contestOf(reversi, { ...record, variations }), InputError, "variation");
    }
  });
});
