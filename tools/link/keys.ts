/** Times Tetris from key to frame, alone and over a slow, lossy link, and then a blackout of that link. */
import { numberOption, switchOption } from "../../app/cli/command.ts";
import { PARLOR } from "../../tests/support/cli.ts";
import { Pty } from "../../tests/support/pty.ts";
import { KEY, sleep } from "../../tests/support/screen.ts";
import { SHOWN_INVITATION } from "../../tests/support/two-programs.ts";
import { percentile } from "../lib/process-costs.ts";
import { runTool } from "../lib/tool.ts";
import { ADDRESSES, farApart } from "./far-apart.ts";

const [DELAY_MS, LOSS_PERCENT] = [150, 2];
const GAME = ["tetris", "--variant", "modern"];
/** Each changes the picture. The pieces land left, right and in the middle, so that the game lasts. */
const { left, right } = KEY;
const KEYS = [left, left, left, " ", right, right, right, " ", left, right, " "];
const ROUNDS = 5;
const GAP_MS = 60;

async function timed(what: string, done: Promise<unknown>): Promise<void> {
  const started = performance.now();
  await done;
  console.log(`${what}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

await runTool({
  operands: "",
  options: {
    games: numberOption(1, 20, "how many games to time (default 4)"),
    bundled: switchOption("run the bundle"),
  },
  async run(_, { games = 4 }) {
    using wire = await farApart(DELAY_MS);
    wire.lose(LOSS_PERCENT);
    const [atHost, atGuest] = wire.prefixes.map((prefix) => ({ program: [...prefix, ...PARLOR] }));
    const times: Record<string, number[]> = { alone: [], host: [], guest: [] };
    for (let game = 0; game < games; game++) {
      await using alone = new Pty(["play", ...GAME]);
      await using host = new Pty(["host", ...GAME, "--bind", ADDRESSES[0]], atHost);
      const [invitation] = SHOWN_INVITATION.exec(await host.shows(SHOWN_INVITATION))!;
      await using guest = new Pty(["join", invitation], atGuest);
      const programs = Object.entries({ alone, host, guest });
      await Promise.all([host, guest].map((each) => each.shows(/Time 0:0[1-9]/)));
      // The three take turns, so that all meet the same load on the machine.
      for (const key of Array.from({ length: ROUNDS }, () => KEYS).flat()) {
        for (const [name, program] of programs) {
          const frame = program.timeUntilOutput("");
          program.type(key);
          times[name].push(await Promise.race([frame, sleep(1000).then(() => 1000)]));
          await sleep(GAP_MS / programs.length);
        }
      }
      if (game < games - 1) continue;
      wire.lose(100);
      await timed(
        "A blackout shows at both ends",
        Promise.all([host, guest].map((each) => each.shows("Not connected"))),
      );
      await using late = new Pty(["join", invitation], atGuest);
      await late.shows("Calling");
      await timed("A call into it names its cause", late.shows("No answer"));
      wire.lose(LOSS_PERCENT);
      await timed(
        "The link heals",
        Promise.all([host, guest].map((each) => each.shows(/^(?![^]*Not connected)/))),
      );
    }
    for (const [name, ms] of Object.entries(times)) {
      const [median, most] = [0.5, 0.95].map((share) => percentile(ms, share).toFixed(1));
      console.log(`${name}: median ${median} ms, 95% within ${most} ms, of ${ms.length} keys`);
    }
  },
});
