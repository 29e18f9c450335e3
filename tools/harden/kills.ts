/** Kills Parlor at random moments, half on screen and half in a bench run, and checks what it stored. */
import { numberOption } from "../../app/cli/command.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { Random } from "../../games/math/random.ts";
import {
  BENCHES,
  finishBench,
  killDuringBench,
  killDuringPlay,
  killDuringTraining,
  killInSettings,
} from "../../tests/support/kills.ts";
import { gamesOn } from "../../tests/support/store.ts";
import { ENOUGH_TO_INDEX, filledFolder } from "../bench/filled-folder.ts";
import { runTool } from "../lib/tool.ts";

const KILLS_PER_LOG = 10;
const GAMES_PER_LOG = 5000;
const ON_SCREEN = [
  killDuringPlay,
  killDuringTraining,
  killDuringPlay,
  killInSettings,
  killDuringPlay,
];

await runTool({
  operands: "",
  options: { kills: numberOption(2, 1e6, "how many (default 200)") },
  async run(_operands, { kills = 200 }) {
    const [home, random] = [filledFolder("games", ENOUGH_TO_INDEX), new Random(3)];
    for (let done = 0; done < kills / 2; done++) {
      const run = Math.floor(done / KILLS_PER_LOG);
      const [log, bench] = [`${home}/run-${run}.jsonl`, BENCHES[run % BENCHES.length]];
      await ON_SCREEN[done % ON_SCREEN.length](home, random);
      await killDuringBench(log, GAMES_PER_LOG, random, bench);
      if ((done + 1) % KILLS_PER_LOG === 0) await finishBench(log, GAMES_PER_LOG, bench);
    }
    const folder = new DataFolder(home);
    console.log(
      `${kills} kills; ${gamesOn(folder, "finished").length} finished and ${
        gamesOn(folder, "unfinished").length
      } unfinished games, all whole`,
    );
  },
});
