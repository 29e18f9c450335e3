import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { cpSync } from "node:fs";
import { CATALOGUE } from "../../../app/catalogue.ts";
import { findEntry } from "../../../app/entries.ts";
import { botPlayer } from "../../../app/play/game/game-plan.ts";
import { namesIn } from "../../../app/profile/people.ts";
import { ratingsOf } from "../../../app/profile/scores/matchmaking.ts";
import { addDays } from "../../../app/profile/scores/streak.ts";
import { DataFolder } from "../../../app/profile/store/data-folder.ts";
import { withProgress } from "../../../app/profile/training.ts";
import { homeScreen } from "../../../app/screens/home/home.ts";
import { localDay } from "../../../words/times.ts";
import { BEN, TestApp } from "../../support/app.ts";
import { ROOT, scratchFolder } from "../../support/cli.ts";
import { KEY } from "../../support/screen.ts";
import { storedGame } from "../../support/store.ts";

const { down, enter, escape } = KEY;
const today = localDay(new Date());

function annsHome() {
  const store = new DataFolder(scratchFolder());
  const result = { scores: [50], winner: null, reachedGoal: false };
  store.changeSettings(() => ({ name: "Ann", lastGame: "reversi" }));
  store.save(storedGame("a", ["Ann", "Frog 700"], [null, "700"]));
  store.save(storedGame("b", ["Ann", "Bear"], [null, "hard"], { assisted: true }));
  store.save(storedGame("c", ["Ben", "Owl"], [null, "expert"]));
  store.save(
    storedGame("d", ["Ann"], [null], { game: "lines", daily: addDays(today, -1), result }),
  );
  const left = {
    result: undefined,
    moves: ["f5", "d6"],
    date: new Date(Date.now() + 9).toISOString(),
  };
  store.save(storedGame("e", ["Ann", "Cat"], [null, "medium"], left));
  store.changeTraining((all) =>
    withProgress(all, { player: "Ann", game: "reversi" }, () => ({
      daily: today,
      puzzleDays: [addDays(today, -2), today],
      mistakes: [{ id: "a", ply: 0, run: 0, due: new Date(0).toISOString() }],
    }))
  );
  return store.path;
}

/** The menu as it is at start-up. The text is that of its first frame. */
function startMenu(ui: TestApp) {
  const reads: string[] = [];
  const summaries = ui.store.summaries.bind(ui.store);
  ui.store.summaries = (shelf) => (reads.push(shelf), summaries(shelf));
  const screen = homeScreen(ui.app);
  ui.app.open(screen);
  ui.app.refresh();
  return { reads, first: { reads: [...reads], rows: screen.options.rows(), at: screen.selected } };
}

describe("the menu", () => {
  it("is two keys from a first game", async () => {
    await using ui = new TestApp();
    ui.type(enter, enter);
    assertEquals(ui.navigator.game!.plan.entry.game.id, "tictactoe");
  });

  it("shows the person, and leads with the game that they left", async () => {
    await using ui = new TestApp({ home: annsHome() });
    const { value } = ratingsOf(findEntry("reversi"), ui.store.summaries("finished"), "Ann").at(
      -1,
    )!;
    const text = await ui.shows(/Ann +3-day streak[^]*> Continue Reversi[^]*Today +1 of 6/);
    assertMatch(text, new RegExp(`Reversi +rated ${value}[^]*Opponents +Cat next`));
    ui.type(enter);
    assertEquals(ui.session.table.contest.boards[0].moves, ["f5", "d6"]);
  });

  it("draws its first frame from the glance, and reads no finished game while that holds", async () => {
    await using ui = new TestApp({ home: annsHome() });
    const { reads, first } = startMenu(ui);
    assertEquals([first.reads, first.rows.length, first.at], [[], 11, 0]);
    assertMatch(first.rows[4].aside, /rated \d+/);
    await ui.shows("3-day streak");
    assertEquals(reads, ["unfinished"]);
  });

  it("moves neither a row nor the cursor when it has to find things out", async () => {
    await using ui = new TestApp({ home: annsHome() });
    Deno.writeTextFileSync(`${ui.store.path}/index/menu.json`, "{");
    const from = ui.output.length;
    const { first } = startMenu(ui);
    assertEquals([first.rows.length, first.rows[first.at].label], [10, "Reversi"]);
    await ui.shows(/Continue Reversi[^]*> Reversi +rated/);
    assert(!ui.output.slice(from).includes("Gomoku"), "a row was drawn in another place");
  });

  it("opens a stored glance", () => {
    const store = new DataFolder(scratchFolder());
    cpSync(`${ROOT}tests/fixtures/menu-v1.json`, `${store.path}/index/menu.json`);
    assertEquals(store.glance()!.games.reversi.next, "Cat");
  });

  it("lists the day's games and training, with what is done ticked", async () => {
    for (const { daily, loaded } of CATALOGUE) {
      assert(daily === "deals" ? loaded!.game.solo : loaded!.roster.tutor);
    }
    await using ui = new TestApp({ home: annsHome() });
    ui.type(down, enter);
    await ui.shows(/> \. Today's Lines[^]*x Reversi puzzle[^]*\. Reversi mistakes +1 due/);
    ui.type(enter);
    assertEquals(ui.navigator.game!.plan.daily, today);
  });

  it("opens the day's puzzle and the training that is due", async () => {
    for (const row of ["Tic-tac-toe puzzle", "Reversi mistakes"]) {
      await using ui = new TestApp({ home: annsHome() });
      ui.type(down, enter);
      await ui.clickText(row);
      await ui.shows(new RegExp(`Parlor . ${row.split(" ")[0]}`));
    }
  });

  it("says where the studies, the database and a friend's game are", async () => {
    await using ui = new TestApp();
    ui.type(enter, down, down);
    await ui.shows(/> Opponent[^]*a friend on another machine/);
    ui.type(escape);
    await ui.clickText("More");
    for (let row = 0; row < 4 && !(await ui.text()).includes("> Analysis"); row++) ui.type(down);
    await ui.shows(/studies.*database/);
  });

  it("ticks the opponents that were beaten without help, and starts on the next", async () => {
    await using ui = new TestApp({ home: annsHome() });
    await ui.clickText("Opponents");
    await ui.shows(/\. Rabbit[^]*x Frog[^]*> \. Cat +970 +next[^]*\. Bear[^]*\. Owl/);
    ui.type(enter);
    assertEquals(ui.navigator.game!.plan.players[1], { kind: "bot", name: "Cat", spec: "medium" });
    const names = ["580", "easy", "FOX"].map((text) => botPlayer(text, findEntry("reversi")).name);
    assertEquals(names, ["Rabbit 580", "easy", "Fox"]);
  });
});

describe("a name", () => {
  async function afterFirstGame() {
    const ui = new TestApp({ settings: { hasAskedName: false } });
    ui.start("tictactoe", { players: [{ kind: "person", name: "Player 1" }, BEN] });
    await ui.clickCells("a1", "a2", "b1", "b2", "c1");
    await ui.shows("Play again");
    return ui;
  }

  it("is asked for before a second game, and takes the first", async () => {
    await using ui = await afterFirstGame();
    ui.type(enter, ..."Quin", enter);
    assert(ui.navigator.game!.plan.players.some(({ name }) => name === "Quin"));
    assertEquals(namesIn(ui.store.summaries("finished")), ["Quin", "Ben"]);
  });

  it("keeps the score of the match, whether or not it is given", async () => {
    for (const keys of [[escape], [..."Quin", enter]]) {
      await using ui = await afterFirstGame();
      ui.type(enter, ...keys);
      await ui.shows(/Match +0 - 1/);
    }
  });

  it("is asked for on the way to the menu, once", async () => {
    await using ui = await afterFirstGame();
    ui.type(escape);
    await ui.shows("What is your name?");
    ui.type(escape);
    await ui.shows(/Player 1[^]*Opponents/);
    assert(ui.store.settings().hasAskedName);
  });

  it("that is typed in place of Player 1 can take its games", async () => {
    const store = new DataFolder(scratchFolder());
    store.save(storedGame("a", ["Player 1", "Parlor 580"], [null, "580"]));
    await using ui = new TestApp({ home: store.path });
    await ui.more("Settings");
    ui.type(enter, ..."Cy", enter, enter, escape, escape);
    await ui.shows(/Cy[^]*Reversi +rated/);
  });

  it("is not offered the games of someone that it played against", async () => {
    for (const [opponent, isOffered] of [["Ben", true], ["Ann", false]]) {
      await using ui = new TestApp({ settings: { name: "Ann" } });
      ui.store.save(storedGame("a", ["Player 2", opponent], [null, null]));
      await ui.more("People");
      await ui.clickText("Player 2");
      assertEquals((await ui.shows("Rename")).includes("These games are mine"), isOffered);
    }
  });

  it("is merged or deleted only by the key that the question names", async () => {
    await using ui = new TestApp({ home: annsHome() });
    await ui.more("People");
    ui.type(down, enter, KEY.end, enter);
    await ui.shows("This deletes 1 game of Ben");
    ui.type(enter, KEY.up, enter, enter);
    await ui.shows("Merge Ben into Ann?");
    assertEquals(namesIn(ui.store.summaries("finished")).sort(), ["Ann", "Ben"]);
    ui.type("y");
    await ui.shows(/Ann \(you\) +5 games/);
  });
});
