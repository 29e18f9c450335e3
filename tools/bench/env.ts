/** Times the Python loops of docs/env.md against `parlor env`, in turns. Needs python3. */
import { numberOption, textOption } from "../../app/cli/command.ts";
import { grouped } from "../../words/text.ts";
import { percentile } from "../lib/process-costs.ts";
import { ROOT, ROUTE } from "../lib/route.ts";
import { runTool } from "../lib/tool.ts";

/** Each example takes about this many steps for each turn of its outer loop. */
const STEPS_A_TURN = 60;

const [SINGLE, BATCHED] = Array.from(
  Deno.readTextFileSync(`${ROOT}docs/env.md`).matchAll(/```python\n(.*?)```/gs),
  ([, code]) => code,
);

/** Both count only steps, and not resets. */
const COUNTED_SINGLE = SINGLE.replace('reply = ask(type="step"', "steps += 1; $&");
const COUNTED_BATCHED = BATCHED.replace(
  "    replies = ask([\n",
  '    steps += [reply["over"] for reply in replies].count(False)\n$&',
);
const COUNTED_ARRAYS = COUNTED_BATCHED.replace('"id": id}', '"id": id, "arrays": True}')
  .replace('"move"', '"action"').replace('"legal"', '"actions"');

function fromSource(root: string): string[] {
  const route = ROUTE.replace(ROOT, () => root);
  return [Deno.execPath(), "run", "--quiet", "-A", route, `${root}main.ts`];
}

/** Steps a second of wall time, and of both processes' CPU time. Both take in Parlor's start. */
function ratesOf(example: string, parlor: readonly string[], steps: number): number[] {
  const program = [
    "import os, time; steps = 0; started = time.perf_counter(); before = sum(os.times()[:4])",
    example.replace('"parlor"', () => `*${JSON.stringify(parlor)}`)
      .replace("range(1000)", `range(${Math.ceil(steps / STEPS_A_TURN)})`),
    "env.wait()",
    "print(steps / (time.perf_counter() - started), steps / (sum(os.times()[:4]) - before))",
  ].join("\n");
  const { stdout, success } = new Deno.Command("python3", {
    args: ["-c", program],
    stderr: "inherit",
  }).outputSync();
  if (!success) throw new Error("the example failed");
  return new TextDecoder().decode(stdout).trim().split("\n").at(-1)!.split(" ").map(Number);
}

await runTool({
  operands: "",
  options: {
    binary: textOption("FILE", "a compiled Parlor to time (default: the source)"),
    against: textOption("DIR", "another checkout, whose single steps are the yardstick"),
    steps: numberOption(1, 1e9, "about how many steps a run takes (default: 300,000)"),
    rounds: numberOption(1, 99, "how many runs each gets (default: 5)"),
  },
  run(_operands, { binary, against, steps = 300_000, rounds = 5 }) {
    const parlor = binary ? [binary] : fromSource(ROOT);
    const other = against && fromSource(`${Deno.realPathSync(against)}/`);
    const loops = [
      ...other ? [{ name: `one at a time, ${against}`, code: COUNTED_SINGLE, parlor: other }] : [],
      { name: "one at a time", code: COUNTED_SINGLE, parlor },
      { name: "64 at a time", code: COUNTED_BATCHED, parlor },
      { name: "64 at a time, with arrays", code: COUNTED_ARRAYS, parlor },
    ];
    const runs = Array.from(
      { length: rounds },
      () => loops.map(({ code, parlor }) => ratesOf(code, parlor, steps)),
    );
    const median = (loop: number, clock: number): number =>
      percentile(runs.map((run) => run[loop][clock]), 0.5);
    console.log(`Steps a second, the median of ${rounds}:`);
    loops.forEach(({ name }, loop) => {
      const [wall, cpu] = [0, 1].map((clock) =>
        `${grouped(median(loop, clock))} (${(median(loop, clock) / median(0, clock)).toFixed(2)}x)`
      );
      console.log(`${name}: ${wall} of wall time, ${cpu} of CPU time`);
    });
  },
});
