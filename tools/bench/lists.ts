/** Times the lists and the scores over a large data folder, in the real program. */
import { rmSync } from "node:fs";
import { ENTRIES } from "../../app/entries.ts";
import { numberOption } from "../../app/cli/command.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { placingOf } from "../../app/profile/scores/scores.ts";
import { Pty } from "../../tests/support/pty.ts";
import { click } from "../../tests/support/screen.ts";
import { cpuSeconds, percentile } from "../lib/process-costs.ts";
import { runTool } from "../lib/tool.ts";
import { filledFolder } from "./filled-folder.ts";

const RUNS = 3;

/** Milliseconds, on the clock and of processor time. */
type Timing = Readonly<Record<string, number>>;

/** From a click on the menu's row to its screen, and on the way from the launch to the menu. */
async function timeScreen(home: string, row: string): Promise<Timing> {
  await using parlor = new Pty([], { home });
  const menuMs = await parlor.timeUntilOutput("quit");
  const menuCpu = 1000 * cpuSeconds(parlor.process.pid);
  parlor.type(click(...await parlor.find("More")));
  await parlor.shows("Analysis board");
  const place = await parlor.find(row);
  const cpuBefore = 1000 * cpuSeconds(parlor.process.pid);
  parlor.type(click(...place));
  const started = performance.now();
  await parlor.shows(new RegExp(`Parlor . ${row}`));
  const ms = performance.now() - started;
  return { ms, cpu: 1000 * cpuSeconds(parlor.process.pid) - cpuBefore, menuMs, menuCpu };
}

/** The look-up that a result card makes, here as the first of its run. */
function timePlacing(home: string): Timing {
  const [started, cpuBefore] = [performance.now(), cpuSeconds(Deno.pid)];
  const stored = new DataFolder(home).summaries("finished");
  for (const { game } of ENTRIES) placingOf(game, stored, stored[0]);
  return { ms: performance.now() - started, cpu: 1000 * (cpuSeconds(Deno.pid) - cpuBefore) };
}

async function report(
  name: string,
  home: string,
  time: () => Timing | Promise<Timing>,
): Promise<void> {
  for (const isIndexed of [false, true]) {
    const runs: Timing[] = [];
    while (runs.length < RUNS) {
      if (!isIndexed) rmSync(`${home}/index`, { recursive: true, force: true });
      runs.push(await time());
    }
    const medians = Object.keys(runs[0]).map((key) =>
      `${key} ${percentile(runs.map((run) => run[key]), 0.5).toFixed(0)}`
    );
    console.log(`${name}, ${isIndexed ? "indexed" : "first time"}: ${medians.join(", ")}`);
  }
}

await runTool({
  operands: "",
  options: { games: numberOption(1, 1e6, "how many are stored (default 20,000)") },
  async run(_operands, { games = 20_000 }) {
    const [finished, waiting] = [filledFolder("games", games), filledFolder("saves", games)];
    await report("Past games", finished, () => timeScreen(finished, "Past games"));
    await report("Scores", finished, () => timeScreen(finished, "Scores"));
    await report("Continue", waiting, () => timeScreen(waiting, "Continue"));
    await report("a game's place", finished, () => timePlacing(finished));
  },
});
