import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { answerJobs } from "../../../ai/workers/workers.ts";
import { Database, OWN_GAMES } from "../../../app/database/database.ts";
import { Explorer } from "../../../app/database/explorer.ts";
import { DATABASE_JOBS } from "../../../app/database/jobs.ts";
import { pathsMeant } from "../../../app/database/source-files.ts";
import { findEntry } from "../../../app/entries.ts";
import { DataFolder } from "../../../app/profile/store/data-folder.ts";
import { orientationsOf } from "../../../games/cells/orientations.ts";
import { admitsDate, parseDate } from "../../../games/formats/game-filter.ts";
import { winnerOf } from "../../../games/game.ts";
import { Random } from "../../../games/math/random.ts";
import { boardRecord } from "../../../games/record.ts";
import { MoveTree } from "../../../games/tree.ts";
import { InputError } from "../../../words/errors.ts";
import { TestApp } from "../../support/app.ts";
import { parlor, ROOT, scratchFolder } from "../../support/cli.ts";
import { KEY } from "../../support/screen.ts";
import { worded } from "../../../words/say.ts";

const NAMES = ["Ann", "Bob", "Cy"];
const CLASSIC = { variant: "classic" };

function boardOf(id, moves = [], setup = CLASSIC) {
  const tree = new MoveTree(findEntry(id).game, setup, 0);
  moves.forEach((move) => tree.playText(move));
  return tree;
}

/** Every fifth is unfinished. */
function randomGames(id, setup, count) {
  const random = new Random(7);
  return Array.from({ length: count }, (_, at) => {
    const tree = boardOf(id, [], setup);
    const length = at % 5 === 0 ? random.below(8) : Infinity;
    while (!tree.isOver && tree.ply < length) tree.play(random.pick(tree.game.actions(tree.state)));
    return { tree, players: [NAMES[at % 3], NAMES[(at + 1) % 3]], date: `${2018 + at % 4}-06-01` };
  });
}

function write(path, games) {
  const lines = games.map(({ tree, players, date }) =>
    JSON.stringify({ ...boardRecord(tree, players), date })
  );
  Deno.writeTextFileSync(path, `${lines.join("\n")}\n`);
  return path;
}

/** Its worker runs in this thread, and lists the files that it has read. */
function open(home = scratchFolder()) {
  const read = [];
  const startWorker = () => {
    const answer = answerJobs(DATABASE_JOBS, (data) => thread.onmessage({ data }));
    const thread = {
      terminate() {},
      postMessage: (job) => (read.push(job.input.file.path), answer(job)),
    };
    return thread;
  };
  const store = new DataFolder(home);
  const database = new Database({ store, startWorker, refresh() {} });
  const count = (id = "reversi") => explorer.continuations(boardOf(id)).games;
  const explorer = new Explorer(database);
  return { home, store, database, explorer, read, count };
}

/** Looks at every position of every game, as text. */
function recount(games, { game, setup, state }) {
  const turned = orientationsOf(game.formatPosition(state), setup);
  const moves = {};
  let reached = 0;
  for (const { tree, positions } of games) {
    const ply = positions.findIndex((text) => turned.some(({ position }) => position === text));
    if (ply < 0) continue;
    reached++;
    if (ply === tree.ply) continue;
    const { origins } = turned.find(({ position }) => position === positions[ply]);
    const move = game.formatAction(
      state,
      origins[game.parseAction(tree.stateAt(ply), tree.moves[ply])],
    );
    const tally = moves[move] ??= { move, games: 0, wins: 0, draws: 0, losses: 0 };
    tally.games++;
    if (!tree.isOver) continue;
    const winner = winnerOf(tree.turn.scores);
    tally[winner === null ? "draws" : winner === game.turn(state).seat ? "wins" : "losses"]++;
  }
  return { games: reached, moves: Object.values(moves).sort((a, b) => b.games - a.games) };
}

function withPositions(games) {
  return games.map((each) => {
    const tree = boardOf(each.tree.game.id, [], each.tree.setup);
    const text = () => tree.game.formatPosition(tree.state);
    return {
      ...each,
      positions: [text(), ...each.tree.moves.map((m) => (tree.playText(m), text()))],
    };
  });
}

describe("the database", () => {
  it("counts as a plain recount does, in every game of stones", async () => {
    const kinds = [
      ["reversi", CLASSIC],
      ["tictactoe", CLASSIC],
      ["three-in-a-row", { ...CLASSIC, size: { width: 4, height: 3 } }],
      ["gomoku", { variant: "renju", size: { width: 5, height: 5 } }],
    ].map(([id, setup]) => withPositions(randomGames(id, setup, 50)));
    const { database, explorer } = open();
    await database.add([write(`${scratchFolder()}/all.jsonl`, kinds.flat())]);
    for (const games of kinds) {
      const passing = games.find(({ tree }) => tree.moves.includes("pass"));
      assertEquals(passing !== undefined, games === kinds[0]);
      for (const { tree } of [games[1], passing ?? games[2]]) {
        const board = boardOf(tree.game.id, [], tree.setup);
        for (const move of [...tree.moves, undefined]) {
          const found = explorer.continuations(board);
          if (move) board.playText(move);
          const counted = move && move !== "pass" ? tree.stateAt(board.ply - 1) : board.state;
          assertEquals(
            found,
            recount(games, { game: tree.game, setup: tree.setup, state: counted }),
          );
          assert(found.games > 0);
        }
      }
    }
  });

  it("narrows by player, colour and dates as `games` does", async () => {
    const games = withPositions(randomGames("reversi", CLASSIC, 48));
    const path = write(`${scratchFolder()}/club.jsonl`, games);
    const { database, explorer } = open();
    await database.add([path]);
    explorer.choosePlayer("bob");
    explorer.narrow({ seat: 1, since: "2019", until: "2020-06" });
    const board = boardOf("reversi", ["f5"]);
    const wanted = games.filter(({ players, date }) =>
      players[1] === "Bob" && /2019|2020/.test(date)
    );
    const expected = recount(wanted, board);
    assert(expected.games > 4);
    assertEquals(explorer.continuations(board), expected);
    assertEquals(explorer.occurrences(board).length, expected.games);
    const flags = "--player bob --side second --since 2019 --until 2020.6 --moves f5 --json";
    const listed = JSON.parse((await parlor(["games", path, ...flags.split(" ")])).stdout);
    assertEquals({ games: listed.games.length, moves: listed.next }, expected);
    assertThrows(() => explorer.narrow({ since: "2021" }), InputError, "no game can be");
  });

  it("compares dates as far as they are known, and refuses what is no date", () => {
    const dates = ["2021", "2021-05", "2021-06-30", "2021-07-01", "01/02/2021", undefined];
    const june = { since: "2021-06", until: "2021-06" };
    assertEquals(dates.filter((date) => admitsDate(june, date)), ["2021", "2021-06-30"]);
    assert(!admitsDate({ since: "2021-12" }, "2021-30-05"));
    for (const text of ["21", "2021-13", "2021-02-30", "last year"]) {
      assertThrows(() => parseDate(text), InputError, "is not a date");
    }
  });

  it("reads a file once, and notices one that has come, changed or gone", async () => {
    const folder = Deno.realPathSync(scratchFolder());
    const games = randomGames("tictactoe", CLASSIC, 60);
    const path = write(join(folder, "a.jsonl"), games);
    const first = open();
    await first.database.add(pathsMeant(`'${folder}'`).concat(path));
    assertEquals([first.count("tictactoe"), first.read], [60, [path]]);

    const { database, read, count, home } = open(first.home);
    await database.check();
    assertEquals([count("tictactoe"), read], [60, []]);
    const [entry] = Deno.readDirSync(`${home}/index/database`);
    const bytes = Deno.readFileSync(`${home}/index/database/${entry.name}`);
    bytes[bytes.length - 8] ^= 1;
    Deno.writeFileSync(`${home}/index/database/${entry.name}`, bytes);
    const afterDamage = open(home);
    await afterDamage.database.check();
    assertEquals(afterDamage.read, [path]);

    Deno.removeSync(`${home}/index`, { recursive: true });
    count("tictactoe");
    await database.check();
    assertEquals([count("tictactoe"), read], [60, [path]]);

    write(path, games.slice(5));
    write(`${folder}/b.jsonl`, games.slice(0, 2));
    await database.check();
    assertEquals([count("tictactoe"), database.hasFaults], [57, false]);
    Deno.removeSync(path);
    await database.check();
    assertEquals([count("tictactoe"), database.hasFaults], [2, true]);
    assertMatch(database.stateOf(path).faults[0], /a\.jsonl/);
    assertThrows(() => pathsMeant(path), InputError, "a.jsonl");
  });

  it("counts a game once however many files hold it, as `games` does", async () => {
    const [, game, other] = randomGames("tictactoe", CLASSIC, 3);
    const rematch = { ...game, date: "2024-01-01" };
    const folder = Deno.realPathSync(scratchFolder());
    const paths = [[game, game, other], [other, game, rematch], [game, game, game]]
      .map((games, at) => write(`${folder}/${at}.jsonl`, games));
    const { database, count } = open();
    await database.add([folder]);
    assertEquals(count("tictactoe"), 5);
    assertEquals(JSON.parse((await parlor(["games", ...paths, "--json"])).stdout).games.length, 5);
    Deno.removeSync(paths[0]);
    await database.check();
    assertEquals(count("tictactoe"), 5);
  });

  it("knows a game of named players under any name for its event", async () => {
    const { database, count } = open();
    const folder = Deno.realPathSync(scratchFolder());
    for (const event of ["Japan Cup", "Coupe du Japon"]) {
      const facts = `[Event "${event}"]\n[Date "2021"]\n`;
      const named = `${facts}[Black "Ann"]\n[White "Ben"]\n1. f5 d6\n\n`;
      Deno.writeTextFileSync(`${folder}/${event}.pgn`, `${named}${facts}1. f5 f6\n`);
    }
    await database.add([folder]);
    assertEquals(count(), 3);
  });

  it("reads a folder's Yixin files, and says why it left a file's only game out", async () => {
    const { database } = open();
    const folder = Deno.realPathSync(scratchFolder());
    Deno.writeTextFileSync(`${folder}/y.sav`, "15\n15\n2\n7 7\n8 8\n");
    Deno.writeTextFileSync(`${folder}/go.sgf`, "(;GM[1]SZ[15];B[hh];W[ii])");
    await database.add([folder]);
    const { games, faults } = database.stateOf(folder);
    assertEquals([games, faults.map((fault) => /go\.sgf.*Go/.test(worded(fault)))], [1, [true]]);
  });

  it("has the player's own games, until they are switched off", async () => {
    const { store, database, count } = open();
    const { tree } = randomGames("reversi", CLASSIC, 2)[1];
    const result = {
      scores: tree.turn.scores,
      winner: winnerOf(tree.turn.scores),
      reachedGoal: false,
    };
    const facts = { id: "a", date: "2021-05-30T10:00:00.000Z", elapsedMs: 1, assisted: false };
    store.save({ ...boardRecord(tree, ["Ann", "easy"]), ...facts, bots: [null, "easy"], result });
    await database.check();
    assertEquals([count(), database.stateOf(OWN_GAMES).games], [1, 1]);
    await database.changeSources((sources) => ({ ...sources, usesOwnGames: false }));
    assertEquals(count(), 0);
  });

  it("opens version 1 of its sources, and leaves a newer file alone", () => {
    const store = new DataFolder(scratchFolder());
    const path = `${store.path}/database.json`;
    Deno.copyFileSync(`${ROOT}tests/fixtures/database-v1.json`, path);
    assertEquals(store.sources().added[1], { path: "/games/club.pgn", isUsed: false });
    Deno.writeTextFileSync(path, '{"version":2}');
    store.changeSources((sources) => ({ ...sources, usesOwnGames: false }));
    assertEquals(Deno.readTextFileSync(path), '{"version":2}');
    assertMatch(store.takeWarnings()[0], /database\.json/);
  });

  it("is reached from the menu, given a file there, and opens a game at the position", async () => {
    const games = [{ tree: boardOf("reversi", ["d3", "c5", "f6"]), players: NAMES.slice(0, 2) }];
    const path = write(`${scratchFolder()}/club.jsonl`, games);
    await using screen = new TestApp({ settings: { lastGame: "reversi" } });
    await screen.more("Analysis board");
    await screen.clickText("With the database");
    await screen.shows("Press w to add files");
    screen.type("w");
    await screen.clickText("Add a file");
    // Keys act while the file is being read.
    screen.type(path, KEY.enter, KEY.escape);
    assert(!(await screen.text()).includes("Add a file"));
    screen.type("w");
    await screen.shows(/club\.jsonl +1 game/);
    screen.type(KEY.escape, "f", "5", KEY.enter);
    await screen.shows(/d6 +1 +- +[-+]?\d/);
    await screen.clickText("d6  ");
    await screen.shows("1 game; Black's score");
    screen.type("w", KEY.enter);
    await screen.clickText("Ann - Bob");
    await screen.shows("Move 2 of 3");
  });
});
