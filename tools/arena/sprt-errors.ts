/** Measures how often the SPRT for one-player games is wrong, and how long it takes. */
import type { SprtTest } from "../../ai/arena/statistics/sprt.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { Random } from "../../games/math/random.ts";
import { grouped } from "../../words/text.ts";
import { runTool } from "../lib/tool.ts";
import { simulate } from "./sprt-simulation.ts";

const CASES: readonly (SprtTest & { ties: number })[] = [
  { elo0: 0, elo1: 100, model: "logistic", ties: 0 },
  { elo0: 0, elo1: 50, model: "logistic", ties: 0 },
  { elo0: 0, elo1: 20, model: "logistic", ties: 0 },
  { elo0: 0, elo1: 50, model: "logistic", ties: 0.5 },
  { elo0: 0, elo1: 20, model: "logistic", ties: 0.9 },
  { elo0: 0, elo1: 100, model: "normalized", ties: 0.5 },
];

await runTool({
  operands: "",
  options: {
    runs: numberOption(1, 1_000_000, "tests for each figure (default 2,000)"),
    seed: GAME_OPTIONS.seed,
  },
  run(_operands, { runs = 2000, seed = 1 }) {
    const random = new Random(seed);
    console.log("| Bounds | Tied deals | False H1 | False H0 | Deals, H0 true | Deals, H1 true |");
    for (const { ties, ...test } of CASES) {
      const both = (["H0", "H1"] as const).map((truth) =>
        simulate({ test, truth, ties, runs }, random)
      );
      const cells = [
        `${test.elo0},${test.elo1} ${test.model}`,
        `${ties * 100}%`,
        ...both.map(({ errors }) => `${(errors * 100).toFixed(1)}%`),
        ...both.map(({ deals }) => grouped(deals)),
      ];
      console.log(`| ${cells.join(" | ")} |`);
    }
  },
});
