/** Sends random keys, clicks and resizes to the real program, starting it again whenever it quits. */
import { assertEquals } from "@std/assert";
import { numberOption } from "../../cli/command.ts";
import { DataFolder } from "../../cli/data-folder.ts";
import { MAX_SEED } from "../../games/random.ts";
import { count } from "../../games/text.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { type Antic, antics } from "../../tests/support/monkey.ts";
import { Pty } from "../../tests/support/pty.ts";
import { KEY, sleep } from "../../tests/support/screen.ts";
import { gamesOn } from "../../tests/support/store.ts";
import { runTool } from "../lib/tool.ts";

const STARTS = [
  "menu",
  "play tictactoe --size 19x19 --connect 5",
  "play three-in-a-row --vs human --ascii",
  "play reversi --vs easy",
  "play lines --variant lines98 --vs easy",
  "play tetris",
  "play tetris --variant sprint --vs hard --no-color",
  "watch reversi easy medium",
  "watch tetris hard easy --variant research",
  "watch lines easy",
];
const EVENTS_PER_RUN = 1000;
const BURST = 10;
const HANG_MS = 30_000;
/** Ctrl+L, which is answered with a cleared screen once all before it has been dealt with. */
const [REPAINT, CLEARED] = ["\x0c", "\x1b[2J"];

/** False if the program has ended instead of answering. */
async function answers(game: Pty): Promise<boolean> {
  game.type(REPAINT);
  const timer = setTimeout(() => {
    throw new Error(`no answer in ${HANG_MS} ms`);
  }, HANG_MS);
  const hasAnswered = await Promise.race([
    game.timeUntilOutput(CLEARED).then(() => true),
    game.exited.then(() => false),
  ]);
  clearTimeout(timer);
  return hasAnswered;
}

/** Returns how many events the program is known to have taken. */
async function batter(
  start: string,
  home: string,
  stream: Iterator<Antic, never>,
): Promise<number> {
  await using game = new Pty(start.split(" "), { home });
  await game.shows(/\S/);
  let taken = 0;
  for (let isRunning = true; isRunning && taken < EVENTS_PER_RUN;) {
    for (let sent = 0; sent < BURST && game.isRunning; sent++) {
      const antic = stream.next().value;
      if (typeof antic === "string") game.type(antic);
      else game.resize(antic.width, antic.height);
      await sleep(0);
    }
    isRunning = game.isRunning && await answers(game);
    if (isRunning) taken += BURST;
  }
  if (game.isRunning) game.type(KEY.ctrlC);
  const { exitCode, signal } = await game.exited;
  const ending = [[0, 130].includes(exitCode) && !signal, await game.isRestored()];
  assertEquals(
    ending,
    [true, true],
    `parlor ${start} ended with ${exitCode}:\n${await game.text()}`,
  );
  return taken;
}

await runTool({
  name: "keys",
  operands: "",
  options: {
    events: numberOption(1, 1e9, "how many (default 100,000)"),
    seed: numberOption(0, MAX_SEED, "decides the events"),
  },
  async run(_operands, { events = 100_000, seed = 1 }) {
    const [home, stream] = [scratchFolder(), antics(seed)];
    let [taken, runs] = [0, 0];
    while (taken < events) taken += await batter(STARTS[runs++ % STARTS.length], home, stream);
    const folder = new DataFolder(home);
    const stored = gamesOn(folder, "unfinished").length + gamesOn(folder, "finished").length;
    assertEquals(folder.takeWarnings(), []);
    console.log(
      `${count(taken, "event")} in ${count(runs, "run")}; ${
        count(stored, "stored game")
      }, all whole`,
    );
  },
});
