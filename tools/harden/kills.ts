/** Kills Parlor at random moments, half in play and half in a bench run, and checks what it stored. */
import { numberOption } from "../../cli/command.ts";
import { DataFolder } from "../../cli/data-folder.ts";
import { Random } from "../../games/random.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { finishBench, killDuringBench, killDuringPlay } from "../../tests/support/kills.ts";
import { gamesOn } from "../../tests/support/store.ts";
import { runTool } from "../lib/tool.ts";

const KILLS_PER_LOG = 10;
const GAMES_PER_LOG = 20_000;

await runTool({
  name: "kills",
  operands: "",
  options: { kills: numberOption(2, 1e6, "how many (default 200)") },
  async run(_operands, { kills = 200 }) {
    const [home, random] = [scratchFolder(), new Random(3)];
    for (let done = 0; done < kills / 2; done++) {
      const log = `${home}/run-${Math.floor(done / KILLS_PER_LOG)}.jsonl`;
      await killDuringPlay(home, random);
      await killDuringBench(log, GAMES_PER_LOG, random);
      if ((done + 1) % KILLS_PER_LOG === 0) await finishBench(log, GAMES_PER_LOG);
    }
    const folder = new DataFolder(home);
    console.log(
      `${kills} kills; ${gamesOn(folder, "finished").length} finished and ${
        gamesOn(folder, "unfinished").length
      } unfinished games, all whole`,
    );
  },
});
