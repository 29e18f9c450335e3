/** Feeds damaged input to Parlor's parsers: none may crash, hang or drop a line unannounced. */
import { isWorker, JobWorker, serveJobs } from "../../ai/workers/workers.ts";
import { numberOption } from "../../app/cli/command.ts";
import { choose } from "../../words/choices.ts";
import { MAX_SEED } from "../../games/math/random.ts";
import { count, grouped } from "../../words/text.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { runTool } from "../lib/tool.ts";
import { FAMILIES, type FamilyName } from "./fuzz/families.ts";
import { tryInput } from "./fuzz/trial.ts";

/** Long, so that a busy machine is not taken for a hang. */
const HANG_MS = 30_000;

interface Campaign {
  readonly family: FamilyName;
  readonly folder: string;
  readonly seed: number;
  readonly first: number;
  readonly last: number;
  readonly minutes: number;
  /** Shared with the main thread, which watches for a hang: the input being tried. */
  readonly current: Int32Array;
}

interface Tally {
  accepted: number;
  refused: number;
  faults: number;
}

/** Faults of one kind are counted, and only the first is shown. */
async function fuzz(
  { family, folder, seed, first, last, minutes, current }: Campaign,
): Promise<Tally> {
  const targets = await FAMILIES[family](folder);
  const tally = { accepted: 0, refused: 0, faults: 0 };
  const shown = new Set<string>();
  const end = performance.now() + minutes * 60_000;
  for (let number = first; number <= last && performance.now() < end; number++) {
    Atomics.store(current, 0, number);
    const outcome = await tryInput(targets, seed, number);
    if (typeof outcome === "string") tally[outcome]++;
    else {
      tally.faults++;
      if (!shown.has(outcome.kind)) console.log(`${family} --only ${number}: ${outcome.report}\n`);
      shown.add(outcome.kind);
    }
  }
  return tally;
}

async function watched(campaign: Omit<Campaign, "current">): Promise<Tally> {
  const current = new Int32Array(new SharedArrayBuffer(4));
  const worker = new JobWorker<{ fuzz: typeof fuzz }>(() =>
    new Worker(import.meta.url, { type: "module" })
  );
  const { promise: hang, reject } = Promise.withResolvers<never>();
  let seen = -1;
  const timer = setInterval(() => {
    if (seen === current[0]) reject(new Error("it hangs"));
    seen = current[0];
  }, HANG_MS);
  try {
    return await Promise.race([worker.run("fuzz", { ...campaign, current }), hang]);
  } catch (cause) {
    throw new Error(`${campaign.family} --only ${current[0]}`, { cause });
  } finally {
    clearInterval(timer);
    worker.close();
  }
}

if (isWorker()) serveJobs({ fuzz });
else {
  await runTool({
    operands: "[FAMILY...]",
    options: {
      minutes: numberOption(1, 1e4, "for each family (default 10)"),
      inputs: numberOption(1, 2e9, "stop a family after this many"),
      only: numberOption(1, 2e9, "try only the input with this number"),
      seed: numberOption(0, MAX_SEED, "decides the inputs"),
    },
    async run(given, { minutes = 10, inputs = 2e9, only, seed = 1 }) {
      const all = Object.keys(FAMILIES) as FamilyName[];
      const range = { first: only ?? 1, last: only ?? inputs, minutes, seed };
      let hasFault = false;
      for (
        const family of given.length > 0 ? given.map((name) => choose("family", name, all)) : all
      ) {
        const { accepted, refused, faults } = await watched({
          family,
          folder: scratchFolder(),
          ...range,
        });
        const tried = count(accepted + refused + faults, "input");
        console.log(`${family}: ${tried}, ${grouped(refused)} refused, ${count(faults, "fault")}`);
        hasFault ||= faults > 0;
      }
      Deno.exit(Number(hasFault));
    },
  });
}
