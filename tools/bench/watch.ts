/** Watches a bot play at top speed, on Linux, and prints the peak memory as the moves go by. */
import { numberOption } from "../../app/cli/command.ts";
import { grouped } from "../../words/text.ts";
import { Pty } from "../../tests/support/pty.ts";
import { sleep } from "../../tests/support/screen.ts";
import { peakMegabytes } from "../lib/process-costs.ts";
import { runTool } from "../lib/tool.ts";

const GAMES = ["lines master", "tetris expert --variant modern"];
const MOVES_PER_LINE = 10_000;
const TOP_SPEED = "++++++";
const LOOK_EVERY_MS = 1000;

async function watch(game: string, moves: number): Promise<void> {
  await using screen = new Pty(["watch", ...game.split(" "), "--seed", "1"]);
  await screen.shows("faster");
  screen.type(TOP_SPEED);
  for (let next = MOVES_PER_LINE; next <= moves; await sleep(LOOK_EVERY_MS)) {
    screen.output = "";
    const count = /(?:Moves|Pieces) +([\d,]+)/.exec(await screen.text());
    if (!count || !screen.isRunning) throw new Error(`${game} has ended:\n${await screen.text()}`);
    if (Number(count[1].replaceAll(",", "")) < next) continue;
    const peak = peakMegabytes(screen.process.pid).toFixed(0);
    console.log(`${game}: ${peak} MB after ${grouped(next)} moves`);
    next += MOVES_PER_LINE;
  }
}

await runTool({
  operands: "",
  options: { moves: numberOption(MOVES_PER_LINE, 1e7, "how many in each game (default 100,000)") },
  async run(_operands, { moves = 100_000 }) {
    await Promise.all(GAMES.map((game) => watch(game, moves)));
  },
});
