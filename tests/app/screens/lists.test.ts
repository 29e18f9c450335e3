import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { cpSync } from "node:fs";
import { addDays } from "../../../app/profile/scores/streak.ts";
import { TestApp } from "../../support/app.ts";
import { parlor, ROOT, scratchFolder } from "../../support/cli.ts";
import { KEY, paste } from "../../support/screen.ts";
import { gamesOn, storedGame } from "../../support/store.ts";
import { localDay } from "../../../words/times.ts";

function filledApp() {
  const home = scratchFolder();
  cpSync(`${ROOT}tests/fixtures/data-v1`, home, { recursive: true });
  return new TestApp({ home });
}

describe("the lists of stored games", () => {
  it("give each row its variant, opponent and result at 80x24", async () => {
    await using ui = filledApp();
    await ui.more("Past games");
    const top = await ui.text();
    ui.type(KEY.end);
    const both = top + await ui.text();
    assertMatch(both, /Reversi +Won 36-28.*\n +Black vs Easy/);
    assertMatch(both, /Tetris sprint +Goal missed/);
    assertMatch(both, /Lines classic daily +60 points/);
    assertMatch(both, /Three in a row +Won .*\n +White vs Easy/);
  });

  it("shorten a long name, and keep the opponent and the result", async () => {
    await using ui = new TestApp();
    ui.store.save(storedGame("a", ["Maximiliana Wolfgang", "Ben"], [null, null]));
    await ui.more("Past games");
    assertMatch(await ui.text(), /Maxim\w*\.\. won.*\n +Maxim\w*\.\. vs Ben/);
  });

  it("narrow to a game by arrows or a click, and by what is typed or pasted", async () => {
    await using ui = filledApp();
    await ui.more("Past games");
    ui.type(KEY.right);
    assert(!(await ui.shows(/ of 3\b/)).includes("Won 36-28"));
    ui.resize(120, 40);
    await ui.clickText("Tetris");
    await ui.shows(/ of 5\b/);
    ui.type(..."/ULq");
    await ui.shows("Nothing matches");
    ui.type("\x7f", paste("tra\n"), ..." ann");
    assertMatch(await ui.shows("1 of 1 "), /Tetris ultra/);
    ui.type(KEY.escape);
    assertMatch(await ui.shows(/ of 5\b/), /> Tetris ultra/);
    assert(!ui.hasEnded);
  });

  it("show every game's last position at 80x24", async () => {
    await using ui = filledApp();
    await ui.more("Past games");
    for (const _ of ui.store.summaries("finished")) {
      const beside = (await ui.rows()).slice(1, -2).filter((row) => row.slice(37).trim() !== "");
      assert(beside.length > 6, await ui.text());
      ui.type(KEY.down);
    }
  });

  it("never delete a game for a Backspace that was meant for the search", async () => {
    await using ui = filledApp();
    await ui.more("Continue");
    ui.type("/", ..."\x7f".repeat(4));
    assertEquals(ui.store.summaries("unfinished").length, 3);
  });

  it("say so when another Parlor has taken a listed game", async () => {
    await using ui = filledApp();
    await ui.more("Continue");
    ui.store.discard(ui.store.summaries("unfinished")[0].id);
    ui.type(KEY.enter);
    await ui.shows("no longer here");
  });
});

describe("the scores", () => {
  it("show the streak, its calendar and head-to-head records, on screen and as JSON", async () => {
    await using ui = filledApp();
    const model = gamesOn(ui.store, "finished").find(({ daily }) => daily)!;
    const days = [-1, 0].map((back) => addDays(localDay(new Date()), back));
    Deno.removeSync(`${ui.store.path}/games/${model.id}.json`);
    for (const daily of days) ui.store.save({ ...model, id: daily, daily });
    await ui.more("Scores");
    await ui.clickText("Tic-tac-toe");
    await ui.shows(/Head to head.*\n +(Ann|Ben) +[01] - 0 +(Ann|Ben)/);
    ui.type(KEY.escape);
    await ui.clickText("Lines");
    assertEquals((await ui.shows(/Streak +2 days/)).match(/\[[ \d]\d\]/g)?.length, 2);

    const { games } = JSON.parse(
      (await parlor(["scores", "--json"], { home: ui.store.path })).stdout,
    );
    const of = (id: string) => games.find(({ game }: { game: string }) => game === id);
    assertEquals([of("lines").daily, of("reversi").daily], [{ current: 2, best: 2, days }, null]);
    assertEquals(of("tictactoe").headToHead[0].names.sort(), ["Ann", "Ben"]);
  });
});
