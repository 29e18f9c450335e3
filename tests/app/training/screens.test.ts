import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findEntry } from "../../../app/entries.ts";
import {
  isDue,
  parseTraining,
  progressOf,
  rescheduled,
  withProgress,
} from "../../../app/profile/training.ts";
import { Course } from "../../../app/training/course.ts";
import { exercisesOf } from "../../../app/training/menu.ts";
import { ANN, bot, TestApp, underWay } from "../../support/app.ts";
import { ROOT, scratchFolder } from "../../support/cli.ts";
import { KEY } from "../../support/screen.ts";

const { enter } = KEY;
const progress = (ui: TestApp, game: string) =>
  progressOf(ui.store.training(), { player: ui.app.settings.name, game });

async function train(ui: TestApp, game: string, kind: string) {
  const entry = findEntry(game);
  const exercises = (await exercisesOf(entry)).find(({ name }) => name === kind)!;
  ui.app.open(
    exercises.open(new Course(ui.app, entry, { setup: { variant: "classic" }, seed: 3 })),
  );
  ui.app.refresh();
}

describe("training", () => {
  it("is found from the menu, with the progress that a released file holds", async () => {
    const home = scratchFolder();
    Deno.copyFileSync(`${ROOT}tests/fixtures/training-v1.json`, `${home}/training.json`);
    await using ui = new TestApp({ home });
    await ui.clickText("Train");
    await ui.shows(/Puzzles +7 solved[^]*1 of 8[^]*My mistakes +1 due[^]*Openings +1 due/);
  });

  it("keeps a wrong answer to a lesson off the board, and notes one without a slip as done", async () => {
    await using ui = new TestApp();
    await train(ui, "reversi", "lessons");
    ui.type(enter, ..."g4", enter);
    await ui.shows("Not g4. Try again.");
    ui.type(..."h8", enter);
    await ui.shows("Next lesson");
    ui.type(enter);
    await ui.shows("lesson: X-squares");
    ui.type(..."g4", enter);
    await ui.shows("Next lesson");
    assertEquals(progress(ui, "reversi").lessons, ["X-squares"]);
  });

  it("plays a puzzle out, counts being shown as a slip, and enters no score", async () => {
    await using ui = new TestApp();
    await train(ui, "reversi", "puzzles");
    await ui.shows("to play and");
    ui.type("i");
    await ui.shows(/[a-h]\d was played for you/);
    while (!(await ui.shows(/to play and|Next puzzle/)).includes("Next puzzle")) ui.type("i");
    const { puzzlesTried, puzzlesSolved } = progress(ui, "reversi");
    assertEquals([puzzlesTried, puzzlesSolved], [1, 0]);
    assertEquals([ui.store.summaries("finished"), ui.store.summaries("unfinished")], [[], []]);
  });

  it("counts no slip for a move that may win, though that cannot be proven", async () => {
    await using ui = new TestApp();
    const { game } = findEntry("tictactoe");
    const puzzle = { position: "XX-OO---- X", solutions: ["c1"], score: 1, theme: "win" };
    const action = game.parseAction(game.start({ variant: "classic" }), "c3");
    ui.app.composer.ask = (_, use) => (use(puzzle), () => {});
    ui.app.analyst.ask = (_, use) => (use([{ action, score: 0.8, exact: false }]), () => {});
    await train(ui, "tictactoe", "puzzles");
    await ui.shows("to play and");
    await ui.clickCells("c3");
    await ui.shows(/c3 may win too|No forced win/);
    await ui.clickCells("c1");
    await ui.shows("Next puzzle");
    assertEquals(progress(ui, "tictactoe").puzzlesSolved, 1);
  });

  it("drills an opening, and turns down a move that leaves it", async () => {
    await using ui = new TestApp();
    await train(ui, "reversi", "openings");
    await ui.shows(/Diagonal Opening +new/);
    ui.type(enter);
    await ui.shows(/Diagonal Opening is new[^]*f5 f6[^]*The book scores it/);
    ui.type(..."d6", enter);
    await ui.shows("d6 is not the next move");
    ui.type(..."f6", enter);
    await ui.shows("It comes back in 10 minutes.");
    // The Parallel Opening is next in the list, but is weak.
    ui.type(enter);
    await ui.shows("Play the Perpendicular Opening");
  });

  it("says what is wrong with a weak opening, before the drill and after it", async () => {
    await using ui = new TestApp();
    await train(ui, "reversi", "openings");
    await ui.shows(/X-square Opening +unsound/);
    await ui.clickText("X-square Opening");
    await ui.shows(/A weak line[^]*-2\d[^]*Black's g7 loses 1\d discs/);
    ui.type(..."e6", enter);
    await ui.shows(/Play the X-square/);
    ui.type(..."g7", enter);
    await ui.shows(/g7 loses 1\d discs[^]*It comes back/);
  });

  it("names the learner's own worst move in an opening with several weak ones", async () => {
    await using ui = new TestApp();
    await train(ui, "reversi", "openings");
    await ui.shows("Diagonal Opening");
    ui.type(..."/Mimura", enter);
    await ui.shows(/Black's \w\d loses \d+ discs[^]*is best/);
  });

  it("brings back the player's own mistake, and not the computer's", async () => {
    await using ui = new TestApp({ settings: { name: "Ann" } });
    const begun = underWay("b2 a2 a1 c3 c1 b1 a3");
    ui.start("tictactoe", { players: [bot("easy"), ANN], ...begun });
    ui.type(KEY.escape);
    await train(ui, "tictactoe", "mistakes");
    await ui.shows("Find a better move for O than a2.");
    ui.type(..."a1", enter);
    await ui.shows("It comes back in 1 day.");
    ui.type(enter);
    await ui.shows("Nothing to repeat now.");
    assertEquals(progress(ui, "tictactoe").mistakes.map(({ ply, run }) => [ply, run]), [[1, 1]]);
  });

  it("keeps the mistakes of a game whose file is away for a moment", async () => {
    await using ui = new TestApp({ settings: { name: "ann" } });
    const begun = underWay("b2 a2 a1 c3 c1 b1 a3");
    ui.start("tictactoe", { players: [bot("easy"), ANN], ...begun }).type(KEY.escape);
    await train(ui, "tictactoe", "mistakes");
    await ui.shows("Find a better move");
    Deno.renameSync(`${ui.store.path}/games`, `${ui.store.path}/away`);
    await train(ui, "tictactoe", "mistakes");
    await ui.shows("kept for later");
    Deno.renameSync(`${ui.store.path}/away`, `${ui.store.path}/games`);
    await train(ui, "tictactoe", "mistakes");
    await ui.shows("Find a better move for O than a2.");
  });

  it("brings back what a wrong clock put off for years", () => {
    const dueBy = (due: string) => isDue({ run: 1, due }, new Date("2026-01-01"));
    assertEquals(["2026-01-08", "2099-01-01"].map(dueBy), [false, true]);
  });

  it("joins what one person learned under two spellings", () => {
    const training = parseTraining({
      version: 1,
      progress: [
        { player: "zed", game: "reversi", puzzlesSolved: 2, lessons: ["Corners"] },
        { player: "Zed", game: "reversi", puzzlesSolved: 3, lessons: ["Parity"] },
      ],
    });
    const { progress: [only, ...others] } = withProgress(
      training,
      { player: "ZED", game: "reversi" },
      () => ({}),
    );
    assertEquals([only.puzzlesSolved, only.lessons, others], [5, ["Corners", "Parity"], []]);
  });

  it("waits longer after each success, and starts again after a miss", () => {
    let now = new Date("2026-01-01T00:00:00Z");
    let schedule = { run: 0, due: now.toISOString() };
    const days = [true, true, true, false].map((isRight) => {
      now = new Date(schedule.due);
      schedule = rescheduled(schedule, isRight, now);
      return Math.round((Date.parse(schedule.due) - now.getTime()) / 86_400_000);
    });
    assertEquals(days, [1, 3, 7, 0]);
    assert(
      rescheduled(schedule, true, now).run === 0,
      "a success before its time counts for nothing",
    );
  });
});
