import { assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findEntry } from "../../../app/entries.ts";
import { forEachGame, type NumberedGame } from "../../../app/files/game-files.ts";
import { readPositions } from "../../../app/files/position-file.ts";
import { stateFrom } from "../../../app/cli/options/position.ts";
import { isoDate } from "../../../games/formats/dates.ts";
import { InputError } from "../../../words/errors.ts";
import type { GameFile } from "../../../games/formats/game-file.ts";
import type { Game } from "../../../games/game.ts";
import { plainFormats } from "../../../games/formats/plain-formats.ts";
import { reversiFormats } from "../../../games/reversi/formats/formats.ts";
import { reversi } from "../../../games/reversi/rules.ts";
import { describeGame, formatListedJson, listingOf } from "../../../render/reports/game-list.ts";
import { plainSolve } from "../../ai/reversi/support.ts";
import { parlor, ROOT, scratchFolder } from "../../support/cli.ts";
import { contestAround, namesOf } from "../../../games/formats/filed-game.ts";

const CASES = `${ROOT}tests/fixtures/cases/`;
const LOG = Deno.readTextFileSync(`${ROOT}tests/fixtures/bench-log-v1.jsonl`);
const PATH = `${scratchFolder()}/games`;
const textOf = (name: string) => Deno.readTextFileSync(CASES + name);

/** The games of a file, and all that is said about it. */
async function read(content: string | Uint8Array, wanted?: number) {
  Deno.writeFileSync(
    PATH,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  );
  const games: NumberedGame[] = [];
  let said = "";
  const { writeSync } = Deno.stderr;
  Deno.stderr.writeSync = (bytes) => (said += new TextDecoder().decode(bytes), bytes.length);
  try {
    await forEachGame(PATH, wanted, (game) => games.push(game));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    said += error.message;
  } finally {
    Deno.stderr.writeSync = writeSync;
  }
  const lines = games.map(({ contest: { boards: [tree] } }) =>
    `${tree.setup.position ?? ""} ${tree.moves.join("")}`.trim()
  );
  return { games, lines, said };
}

async function assertReads(content: string, expected: string[]) {
  const { lines, said } = await read(content);
  assertEquals([lines, said], [expected, ""], content);
}

const ROWS = textOf("position-dropped.txt").split(" ").slice(0, 8);
const POSITION = `${ROWS.join("")} X`;

describe("files as other programs save them", () => {
  const expected = {
    "position-dropped.txt": [`${POSITION} e6`],
    "line-dropped.txt": ["f5d6c3d3c4", "f5f6", "f5f4e3"],
    "named-opening.txt": ["f5d6c3d3c4", "f5f6e6f4"],
    "label-as-move.txt": ["f5d6c3d3"],
    "repeated-tag.pgn": ["f5d6c3d3"],
    "fen.pgn": ["------------------X--------XX------OXX-----O-------------------- O d3c4"],
    "sgf.sgf": ["f5d6c3"],
  };
  for (const [name, lines] of Object.entries(expected)) {
    it(`reads ${name}`, () => assertReads(textOf(name), lines));
  }

  it("skips anti-Othello", async () => {
    for (const type of ["8a", "s8a", "8r20a", "8ka"]) {
      const { lines, said } = await read(textOf("anti.ggf").replace("[8a]", `[${type}]`));
      assertEquals(lines, []);
      assertStringIncludes(said, "game 1 is skipped: it is anti-Othello");
    }
  });

  it("names the encoding that it needs", async () => {
    const latin1 = Deno.readFileSync(`${CASES}latin1.pgn`);
    const record = Uint8Array.from(
      `${LOG.split("\n")[1].replace("random", "Inés")}\n`,
      (char) => char.charCodeAt(0),
    );
    for (const bytes of [latin1, record, Uint8Array.of(102, 0, 53, 0)]) {
      const { lines, said } = await read(bytes);
      assertEquals(lines, []);
      assertStringIncludes(said, "not UTF-8");
    }
  });

  it("solves positions with a comment, with zeros, and from GGS", () => {
    const ggs = textOf("ggs-board.txt");
    const scores: [string, number][] = [
      [textOf("obf-semicolon.obf"), 8],
      [textOf("obf-semicolon.obf").replace(/;.*/, "; box 0; G8:+2 is black's"), 8],
      [textOf("zero-for-white.scr").split("\n")[1], 2],
      [textOf("zero-for-white.scr").split("\n")[1].replace("O", "0"), 2],
      [ggs, 24],
      [`BO${ggs}`, 24],
      [ggs.replace(/[[\]]/g, ""), 24],
    ];
    for (const [text, score] of scores) {
      const [{ state }] = readPositions(reversi, { variant: "classic" }, `Title\n${text}`, "suite");
      assertEquals(plainSolve(state), score);
      assertEquals(stateFrom(reversi, { position: text }), state);
    }
    const position = POSITION.replaceAll("-", "0");
    assertThrows(() => stateFrom(reversi, { position }), InputError, "both zeros and O");
  });
});

describe("a line with moves in it", () => {
  it("follows a position, however that is written", async () => {
    const numbered = ROWS.map((row, at) => `${at + 1} ${[...row].join(" ")} ${at + 1}`);
    const spellings = [
      POSITION.replaceAll("X", "b").replaceAll("O", "w"),
      POSITION.replaceAll("O", "0").replaceAll("-", "_"),
      `[8 ${ROWS.join(" ").replaceAll("X", "*")} *]`,
      `Position: ${ROWS.join("/")} Black`,
      `${POSITION}; club night puzzle`,
      `${ROWS.join("\n")} X`,
      ["  a b c d e f g h", ...numbered, "  a b c d e f g h", "Black to move"].join("\r\n"),
    ];
    for (const position of spellings) {
      await assertReads(`f5d6\nd3\n${position}\ne6\n${position}\n\ne6\n`, [
        "f5d6",
        "d3",
        `${POSITION} e6`,
        `${POSITION} e6`,
      ]);
    }
  });

  it("is not played from the usual start below a damaged position", async () => {
    for (const position of [POSITION.slice(1), ROWS.join(" "), `${ROWS.slice(1).join("\n")}\nX`]) {
      const { lines, said } = await read(`${position}\ne6\n`);
      assertEquals(lines, []);
      assertMatch(said, /position[^]*Line \d+ is left out with it/);
    }
  });

  it("is read with a name of any length on either side", async () => {
    await assertReads(
      "f5d6 虎\nAnn against Bob in the final f5f6\nf5 my long name: foo\nf5f4 F.A.T. draw, 2nd try",
      ["f5d6", "f5f6", "f5", "f5f4"],
    );
    await assertReads("----------\nf5d6\n-*-*-*-*-*-*\n== Group B2 ==\nf5f6", ["f5d6", "f5f6"]);
  });

  it("is named where it cannot be read", async () => {
    const messages = {
      "f5d6 oops c3": '"oops"',
      "f5d6 cc3 Tiger": '"cc3"',
      "f5d6 3c": '"c"',
      "f5d6\nxf5d6c3": '"xf5d6c3"',
      "f5d6\nBest: c4": 'line 2 is read as a comment, not as moves: "Best: c4"',
      "f5d6\nNotes: c3 d3 is better": "line 2 is read as a comment",
      "f5d6\nand then he played c3": "line 2 is read as a comment",
      "1. f5 a1\n2. c3 d3\n3. c4 f4": "Lines 2 to 3 are left out with it",
      '[Black "Ann"]\n1. f5 (1. d3 d6 2. c3': "never closed",
      "(;GM[Othello]B[f5];)\nGM[Othello]B[d3];)": "game 2: a GGF game runs from",
      "(;GM[Othello]B[f5];)\nd3c5": "game 2: a GGF game runs from",
      "(;GM[2];B[f5])\nd3c5": "game 2: an SGF game runs from",
    };
    for (const [text, message] of Object.entries(messages)) {
      assertStringIncludes((await read(text)).said, message);
    }
    assertEquals((await read("f5a1\nf5d6\n")).lines, ["f5d6"]);
    await assertReads('f5d6\n[Black "Ann"]\n1. d3', ["f5d6", "d3"]);
  });

  it("takes the facts above or below it", async () => {
    const facts = ["Black: Ann\nWhite: Bob\nYear: 2020\n", "Black: Cy\nNotes: d3 is better\n"];
    for (const text of [`f5d6\n${facts[0]}c4\n${facts[1]}`, `${facts[0]}f5d6\n${facts[1]}c4`]) {
      assertEquals((await read(text)).games.map(describeGame), [
        "Ann - Bob, unfinished, 2 moves, 2020",
        "Cy - White, unfinished, 1 move",
      ]);
    }
    await assertReads("Round: 1 f5d6\nBlack: Ann  Moves: f5f6", ["f5d6", "f5f6"]);
    await assertReads("Black: f5\nWhite: d6\nMove 3: c3", ["f5d6c3"]);
  });
});

describe("the transcript of a game with no formats of its own", () => {
  it("is read below the game's name, a game a line", async () => {
    const text = "Tic-tac-toe\nb2a1\n\nX---O---- X c3\nb2b2\n";
    const { games, lines, said } = await read(text);
    assertEquals([games[0].contest.game.id, ...lines], ["tictactoe", "b2a1", "X---O---- X c3"]);
    assertStringIncludes(said, 'game 3: move 2, "b2", is illegal');
  });

  it("is Reversi's under any other title, or under the name of a game with deals", async () => {
    for (const title of ["", "Three in a row club\n", "Lines\n"]) {
      assertEquals((await read(`${title}c4c3`)).games[0].contest.game.id, "reversi");
    }
  });

  it("needs no name where its moves are not cells", async () => {
    const { game: board } = findEntry("tictactoe");
    const game: Game = {
      ...board,
      moveShape: { pattern: /^[1-9]$/ },
      formatAction: (_state, cell) => String(Number(cell) + 1),
      parseAction: (state, text) => board.actions(state).find((cell) => cell === Number(text) - 1),
    };
    const { ownsTranscript, read } = plainFormats(game);
    const file = (text: string) => ({ text }) as GameFile;
    const texts = ["5 1 9\n1 2\n", "1\nf5d6\n", "f5d6", ""];
    assertEquals(texts.map((text) => ownsTranscript!(file(text))), [true, false, false, false]);
    const games = [...await read!(file(texts[0]))].map((reader) =>
      reader().contest.boards[0].moves
    );
    assertEquals(games, [["5", "1", "9"], ["1", "2"]]);
  });
});

describe("SGF", () => {
  it("follows the main line, with either kind of point", async () => {
    const game =
      "(;GM[2]FF[4]C[a \\] (;B[aa\\])]AB[ed][de]AW[dd][ee]\n;B[fe](;W[df]\n(;B[cc])(;B[ce]))(;W[ff]))";
    await assertReads(`Club night\n${game}\n${textOf("sgf.sgf")}`, ["f5d6c3", "f5d6c3"]);
    await assertReads("(;GM[2]AB[dd:ee]AW[dd][ee];B[f5])", ["f5"]);
  });

  it("reads on after a game of Go, another board and a game that is cut short", async () => {
    const { games, said } = await read("(;GM[1];B[pd])(;GM[2]SZ[10])(;GM[2];B[f5]\n(;GM[2];B[d3])");
    assertEquals(games.map(({ number, contest }) => [number, contest.boards[0].moves]), [[4, [
      "d3",
    ]]]);
    assertMatch(said, /game 1 is skipped[^]*game 2 is skipped[^]*game 3: .*cut short/);
  });
});

describe("what is known of a game", () => {
  it("lists the empty squares as the winner's", async () => {
    const [game] = (await read("d3c3b3d2e1d6d7e3f4")).games;
    assertEquals(describeGame(game), "Black - White, 64-0, 9 moves");
    assertEquals(JSON.parse(formatListedJson(1, listingOf(game))).scores, [64, 0]);
  });

  it("comes through every format that can hold it", async () => {
    let [game] =
      (await read('[Event "A \\"B\\" \\\\ (é)"][Date "2020.3.??"][Black "Ann"]\nf5')).games;
    for (const load of Object.values(reversiFormats.writers)) {
      const write = await load();
      [game] = (await read(write(game))).games;
      assertEquals([game.event, game.date, namesOf(game.contest)[0]], [
        'A "B" \\ (é)',
        "2020-03",
        "Ann",
      ]);
    }
  });

  it("has its date in ISO form, unless the order is in doubt", () => {
    const dates = ["2003.12.15_12:33:18.MST", "947375357", "2020.0.0", "????.??.??", "01/02/2024"];
    assertEquals(dates.map(isoDate), ["2003-12-15", "2000-01-08", "2020", undefined, "01/02/2024"]);
  });
});

describe("a bench log", () => {
  it("is opened past the limit for other files", async () => {
    const [header, first, second] = LOG.split("\n");
    const padded = `${first.slice(0, -1)},"notes":"${"x".repeat(2 ** 20)}"}\n`;
    const { games } = await read(`${header}\n${padded.repeat(65)}${second}\n`, 2);
    assertEquals(games.map(({ contest }) => contest.boards[0].moves), [JSON.parse(second).moves]);
  });

  it("reports a game whose moves have lost their name", async () => {
    const { games, said } = await read(LOG.replace('"moves"', '"mowes"'));
    assertEquals(games.length, 3);
    assertStringIncludes(said, 'game 1: the field "moves" is missing or wrong');
  });

  it("is read on where another was joined to its torn end", async () => {
    const { games, said } = await read(LOG.slice(0, -30) + LOG);
    assertEquals(games.length, 7);
    assertMatch(said, /^parlor: \S+ a game is skipped: line 5 is damaged or cut short\n$/);
  });

  it("says how many moves were the opening", async () => {
    const game = JSON.parse(LOG.split("\n")[1]);
    const turns = game.turns.map((chosen: number) => chosen - 1);
    const { games } = await read(
      [game, { ...game, turns }].map((line) => JSON.stringify(line)).join("\n"),
    );
    assertEquals(games.map(({ contest }) => contest.preset), [0, 2]);
  });
});

describe("parlor convert --to positions", () => {
  it("numbers the games of all its files, and goes on past one that is missing", async () => {
    const files = ["-", "missing", `${CASES}sgf.sgf`];
    const input = "d3c3b3d2e1d6d7e3f4";
    const { code, stdout, stderr } = await parlor(["convert", ...files, "--to", "positions"], {
      input,
    });
    const lines = stdout.trim().split("\n").map((line) => JSON.parse(line));
    const position = reversi.formatPosition(stateFrom(reversi, { moves: "d3" }));
    assertEquals(lines[1], { game: 1, ply: 1, seat: 1, position, move: "c3", scores: [64, 0] });
    assertEquals([lines.length, lines[11].game, lines[11].ply, lines[11].scores], [12, 2, 2, null]);
    assertEquals([code, stderr.split(":")[1]], [2, " cannot read missing"]);
  });
});

describe("a file of records", () => {
  const record = (move: string) =>
    JSON.stringify({
      version: 1,
      game: "reversi",
      variant: "classic",
      seed: 0,
      players: ["A", "B"],
      moves: [move],
    });

  it("may have a title", async () => {
    await assertReads(`Round 2\n\n${record("f5")}\n${record("d3")}`, ["f5", "d3"]);
    await assertReads(`Round 2\n${record("f5").replaceAll(",", ",\n")}`, ["f5"]);
  });

  it("loses only its first line when that is damaged, and says so", async () => {
    for (const first of [record("f5").slice(1), "f5 d6 c3"]) {
      const { lines, said } = await read(`${first}\n${record("d3")}\n`);
      assertEquals(lines, ["d3"]);
      assertStringIncludes(said, "line 1 is damaged");
    }
  });
});

describe("an odd name", () => {
  const NAMES = [
    JSON.parse(textOf("odd-name.json")).event,
    "n".repeat(5000),
    ...["(;GM[1]", "(;GM[Othello]", "GM[a", ";B[f5];)", '"version": 1', '[White "x"]', "\\"],
    ...['\\"]', "{a", "a} ; %", "f5d6c3", "Piskvorky 15x15", "R2"],
  ];

  for (const [id, move] of [["reversi", "f5"], ["gomoku", "h8"]]) {
    for (const [format, load] of Object.entries(findEntry(id).formats!.writers)) {
      it(`is read back from the ${format} of ${id}`, async () => {
        const [{ contest: { boards: [tree] } }] = (await read(move)).games;
        const write = await load();
        for (const name of NAMES) {
          const text = write({ contest: contestAround(tree, [name, name]), event: name });
          const { games, lines, said } = await read(`${text}\n${text}`);
          const kept = format === "ggf" ? name.replaceAll("[", "(").replaceAll("]", ")") : name;
          assertEquals([lines, said], [[move, move], ""], text);
          const marked = format === "psq" && name.startsWith("Piskvorky") ? `_${name}` : kept;
          assertEquals(namesOf(games[1].contest), [marked, marked], text);
          assertEquals(games[1].event, format === "psq" ? undefined : kept, text);
        }
      });
    }
  }

  it("is read back from JSON", async () => {
    for (const name of NAMES) {
      const record = { ...JSON.parse(textOf("odd-name.json")), players: [name, "W"] };
      assertEquals(namesOf((await read(JSON.stringify(record))).games[0].contest), [name, "W"]);
    }
  });

  it("is no move, though it looks like a square", async () => {
    const files = [
      [textOf("name-like-a-square.txt"), "R2 Ann f5f6e6f4e3"],
      ["Black: R2\nWhite: D2\nf5d6", "R2 D2 f5d6"],
      ["f5d6\nBlack: C3\n\nWhite: Ann", "C3 Ann f5d6"],
      ["Black: Ann\nWhite: K9\nh8 i9", "Ann K9 h8i9"],
    ];
    for (const [text, expected] of files) {
      const { games, lines, said } = await read(text);
      assertEquals([`${namesOf(games[0].contest).join(" ")} ${lines}`, said], [expected, ""]);
    }
  });
});
