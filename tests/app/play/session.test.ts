/** Games played with no canvas and no terminal: inputs and time go in, and the model comes out. */
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findEntry } from "../../../app/entries.ts";
import { GameActivity, planOfGame } from "../../../app/play/game/game.ts";
import { botPlayer, contestFor, resumedPlan } from "../../../app/play/game/game-plan.ts";
import { Series } from "../../../app/play/game/series.ts";
import { KEYBOARD, PlayerSource } from "../../../app/play/session/move-source.ts";
import { Session } from "../../../app/play/session/session.ts";
import { PlayTable } from "../../../app/play/session/table.ts";
import { DataFolder } from "../../../app/profile/store/data-folder.ts";
import { person } from "../../../games/contest/terms.ts";
import { contestOf, treeOf } from "../../../games/record.ts";
import { worded } from "../../../words/say.ts";
import { scratchFolder } from "../../support/cli.ts";

const reversi = findEntry("reversi");
const tetris = findEntry("tetris");
const EXITS = { play() {}, review() {}, copy() {}, leave: { label: "", run() {} } };
const CLOCK = { base: 60_000, increment: 1000 };
const planOf = (entry, players, more = {}) => (
  { entry, setup: { variant: "classic" }, seed: 77, players, ...more }
);
const RATED = planOf(reversi, [person("Ann"), botPlayer("easy", reversi)], { clock: CLOCK });

/** A run of Parlor. Its bots make their first legal move, and its analyst answers when told to. */
class Run {
  now = 0;
  seatings = [];
  situations = [];
  answers = [];
  session;
  store;

  constructor(plan, readonly home = scratchFolder()) {
    const store = this.store = new DataFolder(home);
    const host = {
      store,
      analyst: { ask: (_, answer) => (this.answers.push(answer), () => {}) },
      now: () => this.now,
      isAnimated: () => false,
      handling: () => ({ autoShiftDelay: 150, autoShiftRepeat: 30, softDrop: 20 }),
      showsPaceFigures: () => false,
      changed() {},
      ringBell() {},
    };
    const player = {
      begin: (seating) => void this.seatings.push(seating),
      choose: (situation) => {
        this.situations.push(structuredClone(situation));
        return { action: plan.entry.game.actions(situation.state)[0] };
      },
      end() {},
    };
    if (plan.players.every(({ kind }) => kind === "person")) {
      this.session = planOfGame(plan, new Series(), EXITS)(host);
    } else {
      const sources = plan.players.map(({ kind }) =>
        kind === "bot" ? new PlayerSource(player, () => {}) : KEYBOARD
      );
      const table = new PlayTable(host, plan.entry, contestFor(plan, store), sources);
      this.session = new Session(table, new GameActivity(table, plan, new Series(), EXITS));
    }
    this.session.update(0);
  }

  get contest() {
    return this.session.table.contest;
  }

  get model() {
    return this.session.model(this.now);
  }

  /** What a later run would find, were this one killed now. */
  get onDisk() {
    const store = new DataFolder(this.home);
    return store.load("unfinished", store.summaries("unfinished")[0].id);
  }

  press(command, key = "?") {
    this.session.handle({ kind: "key", key, phase: "press", command }, this.now);
    this.session.update(this.now);
  }

  /** Asks for help, and agrees that it makes the game casual. */
  takeHelp(command) {
    this.press(command);
    this.session.table.question.choices[1].run();
    this.session.update(this.now);
  }

  /** Calls again as soon as the session asks, as a screen does. */
  wait(ms) {
    for (const end = this.now + ms; this.now < end;) {
      this.now = Math.min(end, this.now + (this.session.update(this.now) ?? ms));
    }
    this.session.update(this.now);
  }

  /** Makes one of the legal moves, and lets the bot reply. */
  async move(choice = 0) {
    const { table } = this.session;
    table.focus.point(table.entry.game.actions(table.focus.state).at(choice));
    this.press("act");
    while (!table.isKeyboardsTurn && !this.contest.isOver) {
      await Promise.resolve();
      this.session.update(this.now);
    }
    this.session.update(this.now);
  }
}

async function wholeGame(undoes: boolean) {
  const first = new Run(RATED);
  await first.move();
  first.wait(5000);
  await first.move();
  if (undoes) first.takeHelp("undo");
  first.session.rest();
  const second = new Run(resumedPlan(reversi, first.onDisk), first.home);
  assertEquals(second.contest.boards[0].played, first.contest.boards[0].played);
  assertEquals(second.model.seats.map(({ msLeft }) => msLeft), [57_000, 62_000]);
  while (!second.model.card) await second.move();
  const [{ id, result }] = second.store.summaries("finished");
  assertEquals(contestOf(reversi.game, second.store.load("finished", id)).result, result);
  assertEquals(second.store.summaries("unfinished"), []);
  return second.model.card.details.map(worded).join(" ");
}

describe("a game with no screen", () => {
  it("is rated after a clock, a save and a resume, but not after an undo", async () => {
    assert(/Rating \d+ \([+-]\d+\)/.test(await wholeGame(false)));
    assert((await wholeGame(true)).includes("Not rated: played with help"));
  });

  it("gives a match the person's wins first, and starts anew when the opponent changes", () => {
    const [series, ann] = [new Series(), person("Ann")];
    const [easy, hard] = ["easy", "hard"].map((level) => botPlayer(level, reversi));
    const won = { result: { winner: 0 } };
    series.add(won, [ann, easy]);
    series.add({}, [easy, ann]);
    assertEquals(worded(series.score([easy, ann])), "you 1 - 0");
    series.add({}, [ann, hard]);
    assertEquals(series.score([ann, hard]), undefined);
  });

  it("is stored as helped before the hint has come", async () => {
    const run = new Run(RATED);
    await run.move();
    assertEquals(run.onDisk.assisted, false);
    run.takeHelp("hint");
    assertEquals([run.onDisk.assisted, run.model.boards[0].scene.hint], [true, undefined]);
  });

  it("is never stored with over a second more than its clock shows", async () => {
    const run = new Run(RATED);
    await run.move();
    for (let waits = 0; waits < 80; waits++) {
      run.wait(730);
      assert(run.onDisk.clock.left[0] - run.contest.msLeft[0] <= 1000);
    }
  });

  it("starts the clocks with the first move", () => {
    const run = new Run(RATED);
    run.wait(5000);
    assertEquals(run.contest.msLeft, [60_000, 60_000]);
  });

  it("charges a bot nothing for the pause before its move is shown", async () => {
    const run = new Run(RATED);
    run.session.table.host.isAnimated = () => true;
    run.press("act");
    await new Promise((resolve) => setTimeout(resolve));
    run.wait(2000);
    assertEquals([run.contest.boards[0].ply, run.contest.msLeft[1]], [2, 61_000]);
  });

  it("keeps a finished game when it is undone and played to another end", async () => {
    const run = new Run(planOf(findEntry("tictactoe"), [person("Ann"), person("Ben")]));
    while (!run.model.card) await run.move();
    run.press("undo");
    while (!run.model.card) await run.move(-1);
    assertEquals(run.store.summaries("finished").length, 2);
  });

  it("counts an ending once, however often it is undone and played again", async () => {
    const run = new Run(planOf(findEntry("tictactoe"), [person("Ann"), person("Ben")]));
    for (const choice of [0, 0, -1, 0, -1]) {
      while (!run.model.card) await run.move(choice);
      run.press("undo");
    }
    const counts = ["finished", "unfinished"].map((shelf) => run.store.summaries(shelf).length);
    assertEquals(counts, [2, 0]);
  });

  it("leaves no unhelped save behind when a resumed game is undone to its start", async () => {
    const first = new Run(RATED);
    await first.move();
    const second = new Run(resumedPlan(reversi, first.onDisk), first.home);
    second.takeHelp("undo");
    assertEquals(second.store.summaries("unfinished"), []);
  });

  it("tells a bot the clock, and the time that is left", async () => {
    const run = new Run(RATED);
    await run.move();
    assertEquals([run.seatings[0].clock, run.situations[0].clocks], [CLOCK, [61_000, 60_000]]);
  });

  it("hands a bot neither the dealer's seed nor its rival's", () => {
    const lines = findEntry("lines");
    const { seatings } = new Run(
      planOf(lines, ["easy", "easy"].map((text) => botPlayer(text, lines))),
    );
    const seeds = seatings.map(({ seed }) => seed);
    assertEquals([seeds.length, seeds.includes(77)], [2, false]);
    assertNotEquals(seeds[0], seeds[1]);
  });

  it("gives the evaluation for Black, whoever is to move", async () => {
    const run = new Run(planOf(reversi, [person("Ann"), person("Ben")]));
    const shown = () => {
      run.answers.at(-1)([{ score: 6, exact: false }]);
      return run.model.bar.evaluation.score;
    };
    run.press("evaluation");
    assertEquals(shown(), 6);
    await run.move();
    assertEquals(shown(), -6);
  });

  it("keeps the save that it resumed until its own is written", async () => {
    const first = new Run(RATED);
    await first.move();
    const old = first.onDisk;
    const second = new Run(resumedPlan(reversi, old), first.home);
    // A folder in the new file's place makes the write fail.
    Deno.mkdirSync(`${first.home}/saves/${second.session.activity.keeper.saved.id}.json`);
    await second.move();
    assert(second.store.isHolding);
    assertEquals(new DataFolder(first.home).load("unfinished", old.id), old);
  });

  it("stands where its moves lead after an undo and a different move", async () => {
    const gomoku = findEntry("gomoku");
    const setup = { variant: "classic", size: { width: 19, height: 19 } };
    const run = new Run(planOf(gomoku, [person("Ann"), person("Ben")], { setup }));
    // Past the 64th move, at which a tree keeps a position.
    for (let moves = 0; moves < 65; moves++) await run.move(moves * 37 % 200);
    for (let moves = 0; moves < 3; moves++) run.press("undo");
    for (let moves = 0; moves < 4; moves++) await run.move(-1);
    run.press("undo");
    const board = treeOf(gomoku.game, { ...setup, seed: 77, moves: run.contest.boards[0].played });
    assertEquals(run.model.boards[0].scene.state, board.state);
  });

  it("drops a bot's answer to a move that was undone", async () => {
    const run = new Run(RATED);
    run.press("act");
    await new Promise((resolve) => setTimeout(resolve));
    run.session.table.feed([{ kind: "undo" }]);
    await run.move(-1);
    assertEquals(run.situations.at(-1).moves, run.contest.boards[0].played.slice(0, 1));
  });
});

describe("Tetris with no screen", () => {
  const versus = (setup) => planOf(tetris, [person("Ann"), person("Ben")], { setup });

  it("stores when each board moved", () => {
    const run = new Run(versus({ variant: "modern" }));
    run.wait(1800 + 500);
    run.press(undefined, "enter");
    run.wait(250);
    run.press(undefined, "space");
    assertEquals(run.onDisk.timeline, { boards: "10", gaps: [500, 250] });
  });

  it("does not play through the time that the machine slept", () => {
    const run = new Run(versus({ variant: "modern" }));
    run.wait(1800 + 500);
    run.session.update(run.now + 60_000);
    assertEquals(run.contest.elapsedMs, 500);
  });

  it("sends an attack once, and not again with a hold", () => {
    const position = "xxxx..xxxx/xxxx..xxxx/xxxxxxxxx.";
    const run = new Run(versus({ variant: "modern", position: `${position} o` }));
    const attacks = () => run.contest.boards[1].played.filter((move) => move.startsWith("garbage"));
    run.wait(1800);
    run.press(undefined, "space");
    assertEquals(attacks().length, 1);
    run.press(undefined, "c");
    assertEquals([run.contest.boards[0].played.at(-1), attacks().length], ["hold", 1]);
  });
});
