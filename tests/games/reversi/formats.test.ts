import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import fc from "fast-check";
import { InputError } from "../../../words/errors.ts";
import type { GameReader } from "../../../games/formats/game-file.ts";
import type { MoveTree } from "../../../games/tree.ts";
import { isRecordFile, readRecords } from "../../../games/formats/record-file.ts";
import { boardRecord } from "../../../games/record.ts";
import { reversiFormats } from "../../../games/reversi/formats/formats.ts";
import { formatGgf, parseGgf } from "../../../games/reversi/formats/ggf.ts";
import { reversi } from "../../../games/reversi/rules.ts";
import { isSgf, readSgf } from "../../../games/formats/sgf.ts";
import { withoutPasses } from "../../../games/formats/transcript.ts";
import { randomTree } from "../../support/games.ts";
import { contestAround, namesOf } from "../../../games/formats/filed-game.ts";
import { wthorFile } from "../../support/wthor.ts";

const encode = (text: string) => new TextEncoder().encode(text);
const PLAYERS = ["Ann", "Bob"];

/** Each game of a file as its moves, or as the error that it gives. */
function outcomes(readers: Iterable<GameReader>) {
  return Array.from(readers, (reader) => {
    try {
      const { contest, event } = reader();
      const [[tree], players] = [contest.boards, namesOf(contest)];
      const { moves, position } = boardRecord(tree, players);
      return { moves: moves.join(" "), position, players, event };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { error: `${error.constructor.name}: ${error.message}` };
    }
  });
}

async function read(content: string | Uint8Array, beside: Record<string, Uint8Array> = {}) {
  const bytes = typeof content === "string" ? encode(content) : content;
  const text = new TextDecoder().decode(bytes);
  if (isRecordFile(text)) {
    return outcomes(readRecords(text, { find: () => reversi, foreign: () => undefined }));
  }
  if (isSgf(text)) return outcomes(readSgf(text, [reversiFormats.sgf!]));
  const file = {
    warn() {},
    name: "games",
    bytes,
    text,
    beside: (ending: string) => Promise.resolve(beside[ending]),
  };
  return outcomes(await reversiFormats.read!(file));
}

const movesIn = async (text: string) =>
  (await read(text)).map(({ moves, error }) => moves ?? error);

const wthor = (trees: MoveTree[], side = 8) => wthorFile(trees, { side });

function names(width: number, ...list: string[]) {
  const text = "\0".repeat(16) + list.map((name) => name.padEnd(width, "\0")).join("");
  return Uint8Array.from(text, (char) => char.charCodeAt(0));
}

const textOf = (write: (tree: MoveTree) => string) => (trees: MoveTree[]) =>
  encode(trees.map(write).join("\n"));
const numbered = ({ moves }: MoveTree) =>
  withoutPasses(moves).map((move, at) => at % 2 ? `${move}\n` : `${at / 2 + 1}. ${move} `).join("");

const WRITERS = {
  "a transcript": textOf(({ setup, moves }) =>
    `${setup.position ?? ""} ${withoutPasses(moves).join("")}`
  ),
  PGN: textOf((tree) =>
    `[Black "Ann"]\n${tree.setup.position ? `[FEN "${tree.setup.position}"]` : ""}\n${
      numbered(tree)
    } *\n`
  ),
  "PGN with Edax's FEN": textOf((tree) =>
    reversiFormats.writers.pgn()({ contest: contestAround(tree, PLAYERS) })
  ),
  SGF: textOf((tree) => reversiFormats.writers.sgf()({ contest: contestAround(tree, PLAYERS) })),
  GGF: textOf((tree) => formatGgf(boardRecord(tree, PLAYERS))),
  JSON: textOf((tree) => JSON.stringify(boardRecord(tree, PLAYERS))),
  WTHOR: wthor,
};

/** Whole and unfinished games, from the usual start or from another. */
function trees(allowsPositions: boolean) {
  const tree = fc.tuple(fc.nat(), fc.integer({ min: 8, max: 90 }), fc.nat(allowsPositions ? 3 : 0))
    .map(([seed, plies, headStart]) => {
      const position = reversi.formatPosition(
        randomTree(reversi, seed + 1, headStart).state as never,
      );
      const whole = randomTree(reversi, seed, plies, headStart > 0 ? { position } : {});
      const endsInPass = whole.moves.at(-1) === "pass";
      return endsInPass ? randomTree(reversi, seed, plies + 1, whole.setup) : whole;
    });
  return fc.array(tree, { minLength: 1, maxLength: 4 });
}

for (const [format, write] of Object.entries(WRITERS)) {
  describe(`reading ${format}`, () => {
    const games = trees(format !== "WTHOR");

    it("gives back what was written", async () => {
      const property = fc.asyncProperty(games, async (written) => {
        assertEquals(
          (await read(write(written))).map(({ moves, position }) => [moves, position]),
          written.map(({ moves, setup }) => [moves.join(" "), setup.position]),
        );
      });
      await fc.assert(property, { seed: 2, numRuns: 60 });
    });

    it("gives games or clear errors for a damaged file", async () => {
      let errors = 0;
      const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), fc.uint8Array({ maxLength: 3 })), {
        minLength: 1,
        maxLength: 4,
      });
      const property = fc.asyncProperty(games, edits, async (written, changes) => {
        const bytes = [...write(written)];
        for (const [at, cut, added] of changes) {
          bytes.splice(at % (bytes.length + 1), cut, ...added);
        }
        const results = await read(Uint8Array.from(bytes)).catch((error) => {
          assert(error instanceof InputError, error.stack);
          return [{ error: error.message }];
        });
        errors += results.filter(({ error }) => error).length;
      });
      await fc.assert(property, { seed: 3, numRuns: 120 });
      assert(errors > 30);
    });
  });
}

describe("a file of transcripts", () => {
  it("joins the lines of one game, even where a line could start another", async () => {
    assertEquals(await movesIn("Final\r\n\r\n1. f5 f6\r\n\r\n2. e6 f4\r\n"), ["f5 f6 e6 f4"]);
    assertEquals(await movesIn("f5\nd6\nc4\n"), ["f5 d6 c4"]);
  });

  it("parts games at a title, and where a line cannot go on from the one before", async () => {
    assertEquals(await movesIn("First\nf5f6\nSecond\ne6f4"), ["f5 f6", "e6 f4"]);
    assertEquals(await movesIn("f5d6\nf5f6\ne6f4"), ["f5 d6", "f5 f6", "e6 f4"]);
  });

  it("reads the games round one with an illegal move", async () => {
    const [first, second, third] = await movesIn("f5d6c3\nf5f6a1b2\nf5f4e3");
    assertEquals([first, third], ["f5 d6 c3", "f5 f4 e3"]);
    assertMatch(second!, /move 3, "a1", is illegal/);
  });

  it("finds no game in one enormous word, or in a pile of accents", async () => {
    assertEquals(await movesIn("あ".repeat(6_000_000)), []);
    assertEquals(await movesIn(`a${"\u0323\u0301".repeat(200_000)}`), []);
  });

  it("reports a mistyped numbered line instead of taking it for a title", async () => {
    assertMatch((await movesIn("1. f5 d6\n2. cc3"))[0]!, /move 3, "cc3"/);
  });
});

describe("PGN", () => {
  it("passes over comments, variations and results", async () => {
    const text =
      '[Event "A \\"B\\""] [White "Bob"]\n1. F5! {not\nd3} (1. d3 (1. c4) c5) D6 $1 ; c5?\n2. C3 1-0';
    assertEquals(await read(text), [
      { moves: "f5 d6 c3", position: undefined, players: ["Black", "Bob"], event: 'A "B"' },
    ]);
  });
});

describe("GGF", () => {
  const game = (tags: string) => `(;GM[Othello]${tags};)`;

  it("skips another board size and reads the rest", async () => {
    const text = `2 ${game("TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2]")}${
      game("TY[8]B[f5/1.5/0.1]W[D6//2]")
    }`;
    assertEquals(await movesIn(text), ["SkippedGame: its board is 4x4, not 8x8", "f5 d6"]);
  });

  it("reports a game with no end", async () => {
    const [cut, whole] = await movesIn(`(;GM[Othello]B[f5]\n${game("B[d3]")}`);
    assertMatch(cut!, /cut short/);
    assertEquals(whole, "d3");
  });

  it("keeps a name from closing its tag", async () => {
    const [{ moves, players }] = await read(
      formatGgf({ players: ["]B[f5];)", "b\nc"], moves: [] }),
    );
    assertEquals([moves, players], ["", [")B(f5);)", "b?c"]]);
  });

  it("works out the clocks", () => {
    assertEquals(parseGgf(game("TI[01:00/2/02:00]B[f5//10]W[d6/1/0:05]")).secondsLeft, [52, 57]);
    assertEquals(parseGgf(game("B[f5//1e308:02]")).secondsLeft, [Infinity, Infinity]);
    assertEquals(parseGgf(game("TI[0]B[f5//10]")).secondsLeft, [Infinity, Infinity]);
  });
});

describe("records", () => {
  it("read the same in a code fence, below a comment, and with old Mac line ends", async () => {
    const trees = [randomTree(reversi, 1), randomTree(reversi, 2)];
    const lines = trees.map((tree) => JSON.stringify(boardRecord(tree, PLAYERS)));
    const texts = [["```json", ...lines, "```"].join("\n"), ["// mine", ...lines].join("\r")];
    for (const text of texts) {
      assertEquals(await movesIn(text), trees.map(({ moves }) => moves.join(" ")));
    }
  });
});

describe("a line of OBF", () => {
  it("is a position, and its scored moves are not played", async () => {
    const position = reversi.formatPosition(randomTree(reversi, 1, 1).state as never);
    const [game] = await read(`${position}; C3:+2; E3:-4;`);
    assertEquals([game.position, game.moves], [position, ""]);
  });
});

describe("WTHOR", () => {
  const games = [randomTree(reversi, 1), randomTree(reversi, 2)];

  it("takes Latin-1 names from the files beside it, and numbers without them", async () => {
    const beside = { ".jou": names(20, "???", "Zoé", "Bob"), ".trn": names(26, "Genève") };
    const [{ players, event }] = await read(wthor(games), beside);
    assertEquals([players, event], [["Zoé", "Bob"], "Genève"]);
    assertEquals((await read(wthor(games)))[0].players, ["Player 1", "Player 2"]);
  });

  it("reads the whole games of a file that is cut short, and says so", async () => {
    const [first, second] = await read(wthor(games).subarray(0, -1));
    assertEquals(first.moves, games[0].moves.join(" "));
    assertMatch(second.error!, /should hold 2 games/);
  });

  it("makes no games out of a second file that was joined on", async () => {
    const found = await read(Uint8Array.from([...wthor(games), ...wthor(games)]));
    assertEquals(found.length, 3);
    assertMatch(found[2].error!, /as if two were joined/);
  });

  it("skips 10x10 games and refuses a file of names", async () => {
    assertMatch((await read(wthor(games, 10)))[0].error!, /^SkippedGame: .*10x10/);
    const players = Uint8Array.from({ length: 36 }, (_, at) => ({ 0: 20, 8: 1 })[at] ?? 0);
    await assertRejects(() => read(players), InputError, "file of names");
  });
});
