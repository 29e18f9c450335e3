/** Bench logs, from reading and merging to the printed report and the page. */
import { assert } from "@std/assert";
import { mergeLogs } from "../../../app/cli/bench/merge.ts";
import { findEntry } from "../../../app/entries.ts";
import { parseJson } from "../../../games/stored.ts";
import { formatPage } from "../../../render/reports/arena/page.ts";
import { reportOf } from "../../../render/reports/arena/report.ts";
import { formatReport } from "../../../render/reports/text.ts";
import { parlor } from "../../../tests/support/cli.ts";
import { textTarget } from "./mutate.ts";
import { fixtures } from "./samples.ts";
import { checkWhole, type Target } from "./trial.ts";

const RUNS = [
  "tictactoe random easy medium --games 4 --gauntlet",
  "reversi random easy --games 6 --sprt 0,50 --clock 60+1",
  "lines random easy --games 3 --max-moves 5",
  "tetris random --games 3 --variant modern --max-moves 5",
  "tetris random easy --games 2 --variant modern --versus --max-moves 12",
  "gomoku random easy --games 2",
];

/** Times are made the same in every run, so that an input's number stands for one input. */
async function logOf(run: string, path: string): Promise<string> {
  const { code, stderr } = await parlor([
    "bench",
    ...run.split(" "),
    "--seed",
    "1",
    "--jobs",
    "1",
    "--out",
    path,
  ]);
  assert(code === 0, stderr);
  return Deno.readTextFileSync(path).replace(/(?<="microseconds":\[[\d,]*)\d+/g, "250");
}

export async function logTargets(folder: string): Promise<Target[]> {
  const path = `${folder}/log`;
  const logs = [
    ...fixtures(/\.jsonl$/),
    ...await Promise.all(RUNS.map((run, at) => logOf(run, `${path}-${at}`))),
  ];
  return logs.map((log, at) =>
    textTarget(`log ${at + 1}`, [log, log + log], async (text) => {
      Deno.writeTextFileSync(path, text);
      const { results, problems } = await mergeLogs([path]);
      const indices = text.split("\n").map((line) => Object(parseJson(line)))
        .map(({ moves, index }) => moves && index);
      const games = new Set(indices.filter((index) => index !== undefined)).size;
      assert(results.gathered >= games, "a game was dropped");
      const report = reportOf(results.game, results.summary());
      const printed = formatReport(report, { colour: false, ascii: false });
      checkWhole(
        [printed, formatPage(findEntry(results.game.id), results.summary(), results), ...problems]
          .join("\n"),
        text,
      );
    })
  );
}
