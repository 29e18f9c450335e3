import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parseAnalyst } from "../../../ai/review/open-analyst.ts";
import { findEntry } from "../../../app/entries.ts";
import { treeFrom } from "../../../app/cli/options/position.ts";
import { MistakeSearch } from "../../../app/play/game/mistake-search.ts";
import { studyScreen } from "../../../app/screens/study/open-study.ts";
import type { MoveTree } from "../../../games/tree.ts";
import { ANN, bot, TestApp, underWay } from "../../support/app.ts";
import { MOCK } from "../../support/bench.ts";
import { randomTree } from "../../support/games.ts";
import { KEY, paste, PATIENCE_MS, sleep } from "../../support/screen.ts";
import { boardRecord, contestOf } from "../../../games/record.ts";

const gameOf = (name: string, moves: string) => treeFrom(findEntry(name).game, { moves });

function replay(tree: MoveTree, { stored = {}, ...more } = {}, players = ["Ann", "Ben"]) {
  const ui = new TestApp();
  ui.navigator.replay(findEntry(tree.game.id), {
    contest: contestOf(tree.game, { ...boardRecord(tree, players), ...stored }),
  }, more);
  ui.app.refresh();
  return ui;
}

/** O allows a fork with c1, X misses it with c2, and the game is drawn. */
const UNTIDY = "a1 b2 c3 c1 c2 a3";

describe("the review screen", () => {
  const asO = { startsWith: "review", stored: { bots: ["easy", null] } };

  it("lists the person's mistakes and not the computer's, and plays out why", async () => {
    await using ui = replay(gameOf("tictactoe", UNTIDY), asO);
    const text = await ui.shows("O's mistakes: 1 blunder");
    assertMatch(text, /4\. c1\?\? +draw to loss/);
    assert(!text.includes("5. c2?"), text);
    ui.type(KEY.down);
    assertMatch(await ui.shows("Move 3 of 6"), /Blunder: it allows a fork/);
    ui.type("i", KEY.right, KEY.right);
    assertMatch(await ui.shows("The best answer"), /c1 a3 /);
    assertStringIncludes(await ui.cellText("a3"), "X");
    ui.type("i");
    await ui.shows("The best line");
    ui.type(KEY.escape);
    await ui.shows("Move 3 of 6");
  });

  it("calls no move best where all lose, and starts a retry from the engine's line", async () => {
    await using ui = replay(gameOf("tictactoe", "a1 b1 b2 c3 a3 a2 c1"), asO);
    await ui.shows("O's mistakes: 1 blunder");
    ui.type(KEY.right, KEY.right, KEY.right);
    assert(!(await ui.shows(/Played +c3[^]*Every move loses/)).includes("Best"));
    ui.type(KEY.up, "i");
    await ui.shows("The best answer");
    ui.type("r");
    await ui.shows("Find a better move");
  });

  it("names the accuracy of a board that is played alone for its player", async () => {
    const tree = randomTree(findEntry("tetris").game, 1, 2);
    await using ui = replay(tree, { startsWith: "review" }, ["Owl"]);
    await ui.shows(/Accuracy .*\n.* Owl +(\d|-)/);
  });

  it("goes on after help from where it had got to", async () => {
    const tree = randomTree(findEntry("lines").game, 1, 40);
    await using ui = replay(tree, { startsWith: "review" });
    const starts: number[] = [];
    const ask = ui.app.analyst.ask.bind(ui.app.analyst);
    ui.app.analyst.ask = (question, onAnswer) => {
      const spy = { run: (_job, { from }) => (starts.push(from), new Promise(() => {})) };
      question(spy as never, new Int32Array());
      return ask(question, onAnswer);
    };
    await ui.shows("Played");
    ui.type("?", KEY.escape);
    assert(starts.length === 1 && starts[0] > 0, `${starts}`);
  });

  it("shows where an engine that gives no scores disagrees, and says why one stopped", async () => {
    const judge = (text: string) => ({
      startsWith: "review",
      bot: parseAnalyst(text, findEntry("reversi")),
    });
    await using ui = replay(gameOf("reversi", "f5 f4"), judge(`gtp:cmd=${MOCK} gtp`));
    await ui.shows("Disagreements: 1");
    assertMatch(await ui.text(), /Played +f5.*\n.*Engine +d3/);
    await using broken = replay(gameOf("reversi", "f5"), judge("gtp:cmd=./no-such-engine"));
    await broken.shows("The review stopped");
  });
});

describe("a replay", () => {
  it("never cuts a mistake's cost short to make room for the moves", async () => {
    await using ui = new TestApp({ width: 120, height: 40, settings: { ascii: false } });
    const board = gameOf("reversi", "f5 f6 e6 f4 g7");
    const contest = contestOf(board.game, boardRecord(board, ["Ann", "Ben"]));
    ui.navigator.replay(findEntry("reversi"), { contest }, { startsWith: "review" });
    ui.app.refresh();
    await ui.shows(/5\. .*g7\S* +lost/);
    for (const width of [120, 118, 116]) {
      ui.resize(width, 40);
      assertMatch(await ui.text(), /5\. .*g7\S* +lost [\d.]+ discs/);
    }
  });

  it("shows both boards of a race, each at its own end", async () => {
    const { game } = findEntry("lines");
    const rival = { name: "Rival", moves: randomTree(game, 2, 3).moves };
    await using ui = replay(randomTree(game, 1, 5), { stored: { rival } }, ["Ann"]);
    ui.type(KEY.end);
    assertMatch(await ui.shows("Move 5 of 5"), /Ann .*Moves 5.*Rival .*Moves 3/);
  });

  it("shows a forfeit with its reason, and what a bot logged with its move", async () => {
    const stored = {
      forfeit: { seat: 1, reason: "crash", detail: "exited" },
      notes: [{ ply: 0, score: 3, info: "book\x1b[2J" }],
    };
    await using ui = replay(gameOf("reversi", "f5"), { stored });
    assert(!(await ui.shows("Ben forfeited (crash)")).includes("book"));
    ui.type(KEY.right);
    await ui.shows("+3, book?[2J");
  });
});

describe("the analysis board", () => {
  it("takes a clicked move from a replay, scores what follows and leaves the game as it was", async () => {
    await using ui = replay(gameOf("tictactoe", UNTIDY));
    ui.type(KEY.right);
    await ui.clickCells("b1");
    assertMatch(await ui.shows("Solved"), /analysis[^]*X wins[^]*1\. a1 +b1/);
    ui.type("u");
    await ui.shows(/a draw[^]*b2 +0 /);
    ui.type("i", KEY.escape);
    assertMatch(await ui.shows("Move 1 of 6"), /1\. a1 +b2/);
    assertEquals(ui.store.summaries("unfinished"), []);
  });

  it("shows a drawn score on the board without a sign", async () => {
    const position = `XO-${"-".repeat(5)}${"-".repeat(48)}OOO----- X`;
    await using ui = replay(treeFrom(findEntry("reversi").game, { position }));
    await ui.clickCells("c1");
    ui.type("u");
    await ui.shows(/c1 +0\b/);
    assertMatch(await ui.cellText("c1"), /^[^+]*[0=]/);
  });

  it("takes a typed move in a replay, and says when it is off the game's line", async () => {
    await using ui = replay(gameOf("reversi", "f5 d6"));
    ui.type("e", "6", KEY.enter);
    assertMatch(await ui.shows("Not the game's moves."), /1\. e6/);
    ui.type(KEY.escape);
    assertMatch(await ui.shows("Move 0 of 2"), /1\. f5 +d6/);
  });

  it("opens on a pasted position, and names what is wrong with a bad one", async () => {
    await using ui = new TestApp({ settings: { lastGame: "tictactoe" } });
    await ui.more("Analysis board");
    ui.type(KEY.down, KEY.enter, paste("a1 a1"), KEY.enter);
    await ui.shows("is illegal");
    ui.type(KEY.delete, paste("XX-\nOO-\n--- O"), KEY.enter);
    await ui.shows(/O wins[^]*c2 +\+1/);
  });
});

describe("a retry", () => {
  /** A race of Lines in which only the second board has a move. */
  function race(bots: (string | null)[]) {
    const { game } = findEntry("lines");
    const rival = { name: "Ben", moves: randomTree(game, 1, 1).moves };
    return contestOf(game, { ...boardRecord(randomTree(game, 1, 0), ["Ann"]), rival, bots });
  }

  it("is looked for on each person's board of a race, and on no bot's", () => {
    for (const [first, expected] of [[null, ["Ann", "Ben"]], ["easy", ["Ben"]]] as const) {
      const [asked, answers] = [[], []];
      const run = (_, { record }) => (asked.push(...record.players), record.moves);
      const ask = (job, answer) => {
        answers.push(() => answer(job({ run }).map(() => ({ grade: "mistake" }))));
        return () => {};
      };
      const contest = Object.defineProperty(race([first, null]), "isOver", { value: true });
      const search = new MistakeSearch({ contest, host: { analyst: { ask }, changed() {} } });
      for (const now of [0, 1000, 2000]) {
        search.update(now);
        answers.pop()?.();
      }
      assertEquals([asked, search.hasMistake], [expected, true]);
    }
  });

  it("goes on to the second board of a race if the first has none of a person's mistakes", async () => {
    for (const first of [null, "easy"]) {
      await using ui = new TestApp();
      const options = { startsWith: "retry" } as const;
      const screen = studyScreen(ui.app, findEntry("lines"), race([first, null]), options);
      ui.app.open(screen);
      ui.app.refresh();
      await ui.shows("Ben");
      for (const end = Date.now() + PATIENCE_MS; !screen.study.focus && Date.now() < end;) {
        await sleep(20);
      }
      assertEquals(screen.study.focus, 1);
    }
  });

  it("starts from the result card, refuses poor moves and takes any of the best", async () => {
    const begun = underWay("a1 b2 c3 c1 a3 a2");
    await using ui = new TestApp().start("tictactoe", { players: [bot("master"), ANN], ...begun });
    await ui.clickText("Retry mistakes");
    await ui.shows("Find a better move for O than c1.");
    await ui.clickCells("a3");
    await ui.shows("Not a3. Try again.");
    await ui.clickCells("b3");
    assertMatch(await ui.shows("Yes, b3"), /as good as[^]*found 0 of 1/);
    ui.type(KEY.enter);
    await ui.shows("O's mistakes");
  });

  it("does not name the answer in the reason against a wrong try", async () => {
    await using ui = replay(gameOf("tictactoe", "a1 b2 b1 a3"), { startsWith: "retry" });
    await ui.shows("Find a better move for O than a3.");
    await ui.clickCells("c3");
    assert(!/\bc1\b/.test(await ui.shows("Not c3.")));
    ui.type("i");
    await ui.shows("The best move is c1");
  });

  it("says so when there is nothing to retry", async () => {
    await using ui = replay(gameOf("tictactoe", "a1 b2"), { startsWith: "retry" });
    await ui.shows("There are no mistakes to retry.");
  });
});
