/**
 * Measures the database in the real program, on Linux, over generated WTHOR files. The games are
 * all different. Each starts with a named opening, the first ones far more often than the last, goes
 * on for a while with moves of which a few are much the most popular, and ends at random.
 */
import { Random } from "../../games/math/random.ts";
import { fingerprint } from "../../games/math/fingerprint.ts";
import { OPENING_LINES } from "../../games/reversi/opening-names.ts";
import { PASS, reversi } from "../../games/reversi/rules.ts";
import { usualSetup } from "../../games/setup.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { Pty } from "../../tests/support/pty.ts";
import { KEY, sleep } from "../../tests/support/screen.ts";
import { cpuSeconds, peakMegabytes, percentile } from "../lib/process-costs.ts";
import { wthorFile, type WthorGame } from "../../tests/support/wthor.ts";

const GAMES = 130_000;
const FILES = 40;
const [PLAYERS, TOURNAMENTS] = [3000, 200];
/** Long enough for the engine to fill its table. */
const THINKING_MS = 4000;
const BOOK_PLIES = 24;
const OPENINGS = Object.values(OPENING_LINES).map((line) => line.match(/[a-h][1-8]/g)!);

const random = new Random(1);
const seen = new Set<number>();

/** The first of `count` choices half of the time, the second a quarter, and so on. */
function popular(count: number): number {
  let choice = 0;
  while (choice < count - 1 && random.below(2) === 0) choice++;
  return choice;
}

function newGame(): WthorGame {
  const opening = OPENINGS[random.below(1 + random.below(OPENINGS.length))];
  const moves: string[] = [];
  let state = reversi.start(usualSetup(reversi));
  for (let legal; (legal = reversi.actions(state)).length > 0;) {
    const choice = moves.length < BOOK_PLIES ? popular(legal.length) : random.below(legal.length);
    const square = reversi.parseAction(state, opening[moves.length] ?? "") ?? legal[choice];
    if (square !== PASS) moves.push(reversi.formatAction(state, square));
    state = reversi.play(state, square);
  }
  const key = fingerprint([moves.join()]);
  if (seen.has(key)) return newGame();
  seen.add(key);
  const numbers = [TOURNAMENTS, PLAYERS, PLAYERS].map((count) => random.below(count));
  return { moves, numbers, score: reversi.stones!.officialScores(state, [])[0] };
}

/** The time that the thread which takes keys and draws has run. */
function screenMs({ process: { pid } }: Pty): number {
  return parseInt(Deno.readTextFileSync(`/proc/${pid}/task/${pid}/schedstat`)) / 1e6;
}

/** The CPU time from a key to the next frame. */
async function press(game: Pty, key: string): Promise<number> {
  const before = screenMs(game);
  const frame = game.timeUntilOutput("");
  game.type(key);
  await frame;
  const ms = screenMs(game) - before;
  await sleep(60);
  return ms;
}

function spread(ms: readonly number[]): string {
  return `median ${percentile(ms, 0.5).toFixed(0)} ms, longest ${Math.max(...ms).toFixed(0)} ms`;
}

const [home, folder] = [scratchFolder(), scratchFolder()];
for (let file = 0; file < FILES; file++) {
  const games = Array.from({ length: Math.floor((GAMES + file) / FILES) }, newGame);
  Deno.writeFileSync(`${folder}/WTH_${1985 + file}.wtb`, wthorFile(games, { year: 1985 + file }));
}
const sources = { version: 1, usesOwnGames: true, added: [{ path: folder, isUsed: true }] };
Deno.writeTextFileSync(`${home}/database.json`, JSON.stringify(sources));

const args = ["replay", `${folder}/WTH_1985.wtb`, "--game", "1", "--no-animation"];

{
  await using game = new Pty(args, { home });
  await game.shows("Move 0");
  game.type(KEY.down, KEY.down, KEY.down, "o");
  await game.shows("Reading");
  while ((await game.text()).includes("Reading")) await sleep(200);
  console.log(`Indexing while the engine thinks: ${peakMegabytes(game.process.pid).toFixed(0)} MB`);
}
Deno.removeSync(`${home}/index`, { recursive: true });

for (const run of ["Indexing", "From the index"]) {
  await using game = new Pty(args, { home });
  const { pid } = game.process;
  await game.shows("Move 0");
  const [started, used] = [performance.now(), cpuSeconds(pid)];
  // The engine rests behind the database's own screen, and so is no part of this time.
  game.type("ow");
  const keys: number[] = [];
  await game.shows("Games here");
  for (let text; !(text = await game.text()).includes("130,000") || text.includes("Reading");) {
    keys.push(await press(game, KEY.down));
  }
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${run}: ${seconds} s, ${(cpuSeconds(pid) - used).toFixed(1)} s of CPU`);
  if (keys.length > 0) console.log(`  a key meanwhile: ${spread(keys)}`);
  await press(game, KEY.escape);
  await game.shows("Engine");
  const steps: number[] = [];
  for (let step = 0; step < 40; step++) steps.push(await press(game, KEY.right));
  console.log(`  a step, with the engine thinking: ${spread(steps)}`);
  await sleep(THINKING_MS);
  console.log(`  peak memory: ${peakMegabytes(pid).toFixed(0)} MB`);
  await press(game, KEY.home);
  await press(game, "w");
  const listing = await press(game, KEY.enter);
  const rows: number[] = [];
  for (let step = 0; step < 20; step++) rows.push(await press(game, KEY.down));
  console.log(`  listing every game: ${listing.toFixed(0)} ms; a step in it: ${spread(rows)}`);
  console.log(`  peak memory after that: ${peakMegabytes(pid).toFixed(0)} MB`);
}
