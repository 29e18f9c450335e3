/** Sends random keys, clicks and resizes to the real program, starting it again whenever it quits. */
import { assertEquals } from "@std/assert";
import { numberOption } from "../../app/cli/command.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { MAX_SEED } from "../../games/math/random.ts";
import { count } from "../../words/text.ts";
import { PARLOR, ROOT } from "../../tests/support/cli.ts";
import { type Antic, antics } from "../../tests/support/monkey.ts";
import { Pty } from "../../tests/support/pty.ts";
import { click, KEY, sleep } from "../../tests/support/screen.ts";
import { gamesOn } from "../../tests/support/store.ts";
import { ENOUGH_TO_INDEX, filledFolder } from "../bench/filled-folder.ts";
import { runTool } from "../lib/tool.ts";

const FIXTURES = `${ROOT}tests/fixtures`;
/** Parlor itself stands in for an outside program. */
const engine = (protocol: string): string =>
  `${protocol}:cmd=${
    PARLOR.map((word) => `"${word}"`).join(" ")
  } engine --protocol ${protocol} --bot easy`;

interface Start {
  readonly args: readonly string[];
  /** The rows to click first, for what only a menu leads to. */
  readonly rows?: readonly string[];
}

const COMMANDS = [
  "menu",
  "play tictactoe --size 19x19 --connect 5",
  "play three-in-a-row --vs human --ascii",
  "play reversi --vs easy",
  "play reversi --vs auto --clock 1+1 --handicap 2",
  "play gomoku --variant renju --vs 600",
  "play gomoku --swap2 --vs easy",
  "play lines --variant lines98 --vs easy",
  "play lines --daily",
  "play tetris",
  "play tetris --variant sprint --vs hard --no-color",
  "play tetris --variant dig",
  "play tetris --variant practice",
  "play tetris --variant modern --vs medium",
  "play tetris --variant modern --vs human",
  "watch reversi easy medium",
  "watch gomoku easy medium",
  "watch tetris hard easy --variant research",
  "watch lines easy",
  ...["puzzles", "daily", "lessons", "mistakes", "openings"].map((kind) => `train reversi ${kind}`),
  "train gomoku puzzles",
  "train gomoku lessons",
  "train tetris mistakes",
];
/** Random keys change the language too, and rows are found by their English. */
const IN_ENGLISH = ["--lang", "en"];
const STARTS: readonly Start[] = [
  ...COMMANDS.map((command) => ({ args: command.split(" ") })),
  ...["Today", "Opponents", "Train"].map((row) => ({ args: IN_ENGLISH, rows: [row] })),
  ...["Continue", "Past games", "Analysis board", "Scores", "People", "Settings"]
    .map((row) => ({ args: IN_ENGLISH, rows: ["More", row] })),
  ...[["reversi", "gtp"], ["reversi", "nboard"], ["gomoku", "piskvork"], ["tetris", "tbp"]]
    .map(([game, protocol]) => ({ args: ["play", game, "--vs", engine(protocol)] })),
  ...["bench-log-v1.jsonl", "bench-log-v1-versus.jsonl"]
    .map((log) => ({ args: ["replay", `${FIXTURES}/${log}`] })),
  ...fixtureGames().map((file) => ({ args: ["replay", file, "--review"] })),
];
const EVENTS_PER_RUN = 500;
const BURST = 10;
const HANG_MS = 30_000;
/** Ctrl+L, which is answered with a cleared screen once all before it has been dealt with. */
const [REPAINT, CLEARED] = ["\x0c", "\x1b[2J"];

/** One finished game of each kind. */
function fixtureGames(): string[] {
  const games = gamesOn(new DataFolder(`${FIXTURES}/data-v1`), "finished");
  return [
    ...new Map(games.map(({ game, id }) => [game, `${FIXTURES}/data-v1/games/${id}.json`]))
      .values(),
  ];
}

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
  { args, rows }: Start,
  home: string,
  stream: Iterator<Antic, never>,
): Promise<number> {
  await using game = new Pty([...args], { home });
  await game.shows(/\S/);
  for (const row of rows ?? []) game.type(click(...await game.find(row)));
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
    `parlor ${(rows ?? args).join(" ")} ended with ${exitCode}:\n${await game.text()}`,
  );
  return taken;
}

await runTool({
  operands: "",
  options: {
    events: numberOption(1, 1e9, "how many (default 100,000)"),
    seed: numberOption(0, MAX_SEED, "decides the events"),
  },
  async run(_operands, { events = 100_000, seed = 1 }) {
    const [home, stream] = [filledFolder("games", ENOUGH_TO_INDEX), antics(seed)];
    let [taken, runs] = [0, 0];
    while (taken < events) {
      taken += await batter(STARTS[runs++ % STARTS.length], home, stream);
      const folder = new DataFolder(home);
      folder.settings();
      folder.training();
      assertEquals(folder.takeWarnings(), []);
    }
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
