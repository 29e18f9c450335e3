/** One `kill -9` at a random moment, and the checks that nothing was lost by it. */
import { assert, assertEquals } from "@std/assert";
import { existsSync } from "node:fs";
import { DataFolder } from "../../cli/data-folder.ts";
import type { Random } from "../../games/random.ts";
import { resultOfSave } from "./games.ts";
import { parlor, spawnParlor } from "./cli.ts";
import { Pty } from "./pty.ts";
import { KEY, PATIENCE_MS, sleep } from "./screen.ts";
import { gamesOn } from "./store.ts";

const GAMES = [
  "play tictactoe --vs human",
  "play tetris --variant modern",
  "play reversi --vs human",
  "play lines",
];
const KEYS = [KEY.enter, KEY.enter, KEY.left, KEY.up, KEY.right];

function storedGames(folder: DataFolder) {
  return [...gamesOn(folder, "unfinished"), ...gamesOn(folder, "finished")];
}

export async function killDuringPlay(home: string, random: Random) {
  const before = storedGames(new DataFolder(home));
  const isNew = ({ id }: { id: string }) => !before.some((earlier) => earlier.id === id);
  let savedMoves: readonly string[] | undefined;
  {
    await using game = new Pty([...random.pick(GAMES).split(" "), "--no-animation"], { home });
    const burst = async () => {
      game.type(...Array.from({ length: 8 }, () => random.pick(KEYS)));
      await sleep(random.below(6));
    };
    await game.shows("Esc");
    // The kill comes after a move has been stored, so that there is something to lose.
    for (const deadline = performance.now() + PATIENCE_MS; !savedMoves; await burst()) {
      assert(performance.now() < deadline, "no move was ever stored");
      savedMoves = storedGames(new DataFolder(home)).find(isNew)?.moves;
    }
    for (let bursts = random.below(40); bursts > 0; bursts--) await burst();
  }
  const folder = new DataFolder(home);
  const after = storedGames(folder);
  assertEquals(after.filter((game) => !isNew(game)), before);
  assert(
    after.filter(isNew).some(({ moves }) => savedMoves.every((move, ply) => moves[ply] === move)),
    "moves that had been stored are gone",
  );
  for (const saved of after) {
    assertEquals(
      resultOfSave(saved),
      saved.result,
    );
  }
  assertEquals(folder.takeWarnings(), []);
}

const benchArguments = (
  games: number,
) => ["bench", "reversi", "random", "random", "--games", String(games), "--seed", "4", "--json"];

export async function killDuringBench(log: string, games: number, random: Random) {
  const wholeLines = () => existsSync(log) ? Deno.readTextFileSync(log).replace(/[^\n]*$/, "") : "";
  const size = () => existsSync(log) ? Deno.statSync(log).size : 0;
  const [before, sizeBefore] = [wholeLines(), size()];
  const child = spawnParlor([...benchArguments(games), "--out", log]);
  let isRunning = true;
  const ended = child.output().then(() => isRunning = false);
  // Some kills fall while the log is being opened and read, the others while it grows.
  if (random.below(4) === 0) await sleep(random.below(300));
  else while (isRunning && size() === sizeBefore) await sleep(random.below(20));
  assert(isRunning, "the run ended before it could be killed");
  child.kill("SIGKILL");
  await Promise.all([ended, child.stdin.close()]);
  assert(wholeLines().startsWith(before));
}

/** Resumes the run to its end, and compares it with one that was never interrupted. */
export async function finishBench(log: string, games: number) {
  const [resumed, unbroken] = await Promise.all(
    [["--out", log], []].map((more) => parlor([...benchArguments(games), ...more])),
  );
  assertEquals(JSON.parse(resumed.stdout).matches, JSON.parse(unbroken.stdout).matches);
}
