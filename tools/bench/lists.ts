/** Times the lists and the scores over a large data folder, in the real program. */
import { rmSync } from "node:fs";
import { CATALOGUE } from "../../cli/catalogue.ts";
import { numberOption } from "../../cli/command.ts";
import { DataFolder } from "../../cli/data-folder.ts";
import { Random } from "../../games/random.ts";
import type { SavedGame } from "../../games/saved-game.ts";
import { placingOf } from "../../games/scores.ts";
import { ROOT, scratchFolder } from "../../tests/support/cli.ts";
import { Pty } from "../../tests/support/pty.ts";
import { click } from "../../tests/support/screen.ts";
import { percentile } from "../lib/process-costs.ts";
import { runTool } from "../lib/tool.ts";

const RUNS = 3;
const HOUR_MS = 3_600_000;

/** Copies of the fixtures' games, an hour apart, on one shelf. */
function filledFolder(shelf: "games" | "saves", count: number): string {
  const fixtures = new DataFolder(`${ROOT}tests/fixtures/data-v1`).finished();
  const [home, random] = [scratchFolder(), new Random(1)];
  Deno.mkdirSync(`${home}/${shelf}`);
  for (let index = 0; index < count; index++) {
    const model = random.pick(fixtures);
    const game: SavedGame = {
      ...model,
      id: `game-${index}`,
      date: new Date(Date.now() - index * HOUR_MS).toISOString(),
      ...(shelf === "saves" && { result: undefined, moves: model.moves.slice(0, -1) }),
    };
    Deno.writeTextFileSync(`${home}/${shelf}/${game.id}.json`, JSON.stringify(game));
  }
  return home;
}

/** Milliseconds from the launch to the menu, and from a click on its row to the screen. */
async function timeScreen(home: string, row: string): Promise<number[]> {
  await using parlor = new Pty([], { home });
  const menu = await parlor.timeUntilOutput("quit");
  parlor.type(click(...await parlor.find(row)));
  return [menu, await parlor.timeUntilOutput("Esc")];
}

/** The look-up that a result card makes, here as the first of its run. */
function timePlacing(home: string): number[] {
  const started = performance.now();
  const stored = new DataFolder(home).summaries("finished");
  for (const { game } of CATALOGUE) placingOf(game, stored, stored[0]);
  return [performance.now() - started];
}

async function report(
  name: string,
  home: string,
  time: () => number[] | Promise<number[]>,
): Promise<void> {
  for (const isIndexed of [false, true]) {
    const runs: number[][] = [];
    while (runs.length < RUNS) {
      if (!isIndexed) rmSync(`${home}/index`, { recursive: true, force: true });
      runs.push(await time());
    }
    const medians = runs[0].map((_, at) => percentile(runs.map((run) => run[at]), 0.5).toFixed(0));
    console.log(`${name}, ${isIndexed ? "indexed" : "first time"}: ${medians.join(" + ")} ms`);
  }
}

await runTool({
  name: "lists",
  operands: "",
  options: { games: numberOption(1, 1e6, "how many are stored (default 20,000)") },
  async run(_operands, { games = 20_000 }) {
    const [finished, waiting] = [filledFolder("games", games), filledFolder("saves", games)];
    await report("menu + Past games", finished, () => timeScreen(finished, "Past games"));
    await report("menu + Scores", finished, () => timeScreen(finished, "Scores"));
    await report("menu + Continue", waiting, () => timeScreen(waiting, "Continue"));
    await report("a game's place", finished, () => timePlacing(finished));
  },
});
