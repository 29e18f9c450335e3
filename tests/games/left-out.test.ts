import { assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findEntry } from "../../app/entries.ts";
import { forEachGame } from "../../app/files/game-files.ts";
import { plainFormats } from "../../games/formats/plain-formats.ts";
import { transcriptWriter } from "../../games/formats/transcript-writer.ts";
import { contestOf } from "../../games/record.ts";
import { InputError } from "../../words/errors.ts";
import { parlor, scratchFolder } from "../support/cli.ts";

const recordOf = (game: string, moves: string, more = {}) => (
  { version: 1, game, variant: "classic", seed: 1, players: [], moves: moves.split(" "), ...more }
);
const filed = (record) => ({ contest: contestOf(findEntry(record.game).game, record) });
const CAPPED = { capped: true };
const square = (side: number) => ({ size: { width: side, height: side } });
const transcript = () =>
  transcriptWriter(({ game }) => findEntry(game.id).formats ?? plainFormats(game));

/** Checks that the games come back as they were. */
async function written(...records) {
  const [write, path, back] = [transcript(), `${scratchFolder()}/games.txt`, []];
  const games = records.map(filed);
  const text = games.map((game) => write(game)).join("\n");
  Deno.writeTextFileSync(path, text);
  await forEachGame(path, undefined, (game) => back.push(game));
  const facts = ({ contest: { game, boards: [{ setup, moves }] } }) => [game.id, setup, moves];
  assertEquals(back.map(facts), games.map(facts));
  return text;
}

describe("a written transcript", () => {
  it("is the moves alone where they are read back the same", async () => {
    assertEquals(
      await written(recordOf("reversi", "f5 d6"), recordOf("reversi", "f5")),
      "f5d6\nf5",
    );
    assertEquals(await written(recordOf("gomoku", "h8 i9"), recordOf("gomoku", "h8")), "h8i9\nh8");
  });

  it("has a title where they are not", async () => {
    const standard = recordOf("gomoku", "g7 h8", { variant: "standard", ...square(13) });
    assertEquals(await written(standard), "Gomoku, standard, 13x13\ng7h8");
    await written(standard, recordOf("gomoku", "g7 a1"), recordOf("gomoku", "c3"));
    await written(recordOf("gomoku", "f5 d6"));
    for (const id of ["tictactoe", "three-in-a-row"]) {
      await written(recordOf(id, "a1 b2"), recordOf(id, "b2"));
    }
  });

  it("is refused where no title would do", async () => {
    const small = { ...square(5), position: `X${"-".repeat(24)} O` };
    for (
      const records of [
        [recordOf("tictactoe", "a1", square(4))],
        [recordOf("gomoku", "c3", small)],
        [recordOf("reversi", "f5"), recordOf("gomoku", "h8")],
      ]
    ) await assertRejects(() => written(...records), InputError, "Choose json");
  });
});

describe("what a format cannot hold", () => {
  const annotated = (game: string, move: string, other: string, variant = "classic") =>
    recordOf(game, move, {
      variant,
      notes: [{ ply: 0, comment: "Good", glyphs: [1] }],
      variations: [{ line: 0, ply: 0, moves: [other] }],
      forfeit: { seat: 0, reason: "crash", detail: "" },
    });

  it("is named by its writer", async () => {
    const tetris = annotated("tetris", "t0a1", "t0b1", "sprint");
    const cases = [
      ["ggf", annotated("reversi", "f5", "d3"), "variations comments marks reason"],
      ["psq", annotated("gomoku", "h8", "a1"), "variations comments marks result"],
      ["fumen", { ...tetris, position: "---------- t" }, "variations marks result mode"],
      ["ggf", recordOf("reversi", "f5"), ""],
      ...["ggf", "pgn", "sgf"].map((to) => [to, recordOf("reversi", "f5", CAPPED), "result"]),
      ...["psq", "sgf"].map((to) => [to, recordOf("gomoku", "h8", CAPPED), "result"]),
    ];
    for (const [format, record, expected] of cases) {
      const [write, parts] = [await findEntry(record.game).formats.writers[format](), []];
      write(filed(record), (part) => parts.push(part));
      assertEquals(parts.join(" "), expected);
    }
  });

  it("is told once by convert, which refuses moves that need a seed", async () => {
    const reversi = { ...annotated("reversi", "f5", "d3"), preset: 1 };
    const input = JSON.stringify([reversi, reversi, { ...recordOf("lines", ""), moves: [] }]);
    const { code, stdout, stderr } = await parlor(["convert", "-", "--to", "transcript"], {
      input,
    });
    assertEquals([code, stdout], [2, "f5\nf5\n"]);
    assertStringIncludes(stderr, "transcript cannot hold comments: left out of 2 games");
    assertStringIncludes(stderr, "cannot hold which opening moves were preset");
    assertStringIncludes(stderr, "transcript cannot hold a game of Lines. Choose json");
  });
});
