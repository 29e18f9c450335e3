/** Times a binary's way to its menu beside an empty program's first output, on Linux. */
import { textOption } from "../../cli/command.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { Pty } from "../../tests/support/pty.ts";
import { peakMegabytes, percentile } from "../lib/process-costs.ts";
import { runTool } from "../lib/tool.ts";
import { bundle, compile } from "../release/build.ts";

const RUNS = 41;
/** The menu's last row, which the empty program prints too. It then waits, so its memory can be read. */
const READY = "quit";
const EMPTY_PROGRAM = `console.log("${READY}"); setTimeout(() => {}, 60000);`;

interface Start {
  readonly ms: number;
  readonly megabytes: number;
}

async function start(binary: string): Promise<Start> {
  await using terminal = new Pty([], { program: [binary] });
  const ms = await terminal.timeUntilOutput(READY);
  return { ms, megabytes: peakMegabytes(terminal.process.pid) };
}

await runTool({
  name: "startup",
  operands: "",
  options: { using: textOption("DENO", "a Deno 1 executable to compile both with") },
  async run(_operands, { using }) {
    const folder = scratchFolder();
    Deno.writeTextFileSync(`${folder}/empty.js`, EMPTY_PROGRAM);
    await compile(`${folder}/empty.js`, { out: `${folder}/empty`, using });
    await compile(await bundle(), { out: `${folder}/parlor`, using });
    const starts: Record<string, Start[]> = { empty: [], parlor: [] };
    for (let run = 0; run < RUNS; run++) {
      for (const name of Object.keys(starts)) starts[name].push(await start(`${folder}/${name}`));
    }
    const [empty, parlor] = Object.entries(starts).map(([name, runs]) => {
      const median = percentile(runs.map(({ ms }) => ms), 0.5);
      console.log(
        `${name}: median ${median.toFixed(1)} ms, peak ${
          Math.max(...runs.map(({ megabytes }) => megabytes)).toFixed(0)
        } MB`,
      );
      return median;
    });
    console.log(`the menu takes ${(parlor / empty).toFixed(2)} times as long`);
  },
});
