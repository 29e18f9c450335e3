import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { SkippedGame } from "../../games/formats/game-file.ts";
import { gomoku } from "../../games/gomoku/rules.ts";
import { gomokuFormats } from "../../games/gomoku/formats/formats.ts";
import { formatReversiSgf, reversiSgf } from "../../games/reversi/formats/sgf.ts";
import { readSgf } from "../../games/formats/sgf.ts";
import { randomTree } from "../support/games.ts";
import { contestAround } from "../../games/formats/filed-game.ts";

const read = (text: string) =>
  Array.from(
    readSgf(text, [reversiSgf, gomokuFormats.sgf!]),
    (reader) => reader().contest.boards[0],
  );

describe("gomoku in SGF", () => {
  it("is told from Othello by its number, or else by its size", () => {
    const trees = read("(;GM[4]RU[Renju];B[hh];W[ao])(;GM[2];B[fe])(;SZ[15];B[hh])");
    assertEquals(trees.map(({ game, setup, moves }) => [game.id, setup, moves]), [
      ["gomoku", { variant: "renju" }, ["h8", "a1"]],
      ["reversi", { variant: "classic" }, ["f5"]],
      ["gomoku", { variant: "classic" }, ["h8"]],
    ]);
    assertThrows(() => read("(;GM[4]RU[Caro])"), SkippedGame, '"Caro"');
  });

  it("comes back as it was written, under every rule and from any start", () => {
    const size = { width: 19, height: 9 };
    const position = gomoku.formatPosition(randomTree(gomoku, 1, 3, { size }).state as never);
    for (const setup of [{ variant: "renju" }, { variant: "standard", size, position }, {}]) {
      const tree = randomTree(gomoku, 2, Infinity, setup);
      const [back] = read(gomokuFormats.writers.sgf()({ contest: contestAround(tree) }));
      assertEquals([back.setup, back.moves], [tree.setup, tree.moves]);
    }
  });
});

describe("Othello in SGF", () => {
  it("keeps an empty board apart from the usual start", () => {
    const [tree] = read("(;GM[2]AE[aa])");
    const [back] = read(formatReversiSgf({ contest: contestAround(tree) }));
    assertEquals(back.setup.position, `${"-".repeat(64)} X`);
  });
});
