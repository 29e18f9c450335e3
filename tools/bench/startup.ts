/** Times the way to the menu beside an empty program's first output, on Linux. */
import { textOption } from "../../app/cli/command.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { Pty } from "../../tests/support/pty.ts";
import { LANGUAGE_CODES } from "../../words/languages.ts";
import { voiceOf } from "../../words/say.ts";
import { peakMegabytes, percentile } from "../lib/process-costs.ts";
import { runTool } from "../lib/tool.ts";
import { bundle, compile } from "../release/build.ts";
import { filledFolder } from "./filled-folder.ts";

const RUNS = 41;
const SAVED_GAMES = 100;
/** What the menu says of Today, once it knows. */
const WHOLE = "new";
/** The menu's last row, which the empty program prints too. It then waits, so its memory can be read. */
const READY = "quit";
const EMPTY_PROGRAM = `console.log("${READY}"); Deno.stdin.read(new Uint8Array(1));`;
/** As the npm package runs the bundle. */
const RUN = ["run", "--quiet", "--no-config", "--node-modules-dir=none", "--allow-all"];

interface Start {
  readonly ms: number;
  /** Until the preview and the day's news are there too. */
  readonly wholeMs: number;
  readonly megabytes: number;
}

async function start(
  program: string[],
  home: string,
  whole: string,
  { ready = READY, language = "en" } = {},
): Promise<Start> {
  await using terminal = new Pty([], { program, home, env: { LANGUAGE: language } });
  const [ms, wholeMs] = await Promise.all(
    [ready, whole].map((text) => terminal.timeUntilOutput(text)),
  );
  return { ms, wholeMs, megabytes: peakMegabytes(terminal.process.pid) };
}

async function compare(
  title: string,
  [emptyProgram, parlor]: string[][],
  games: number,
): Promise<void> {
  const home = filledFolder("saves", SAVED_GAMES, filledFolder("games", games));
  const [empties, menus]: Start[][] = [[], []];
  const others = await Promise.all(
    LANGUAGE_CODES.slice(1).map(async (language) => {
      const quit = (await voiceOf(language)).format("keys.quit");
      // The cursor is placed again after each wide character, so no two are written together.
      const ready = /^\p{Script=Han}/u.exec(quit)?.[0] ?? quit;
      return { language, ready, runs: [] as Start[] };
    }),
  );
  for (let run = 0; run < RUNS; run++) {
    empties.push(await start(emptyProgram, home, READY));
    menus.push(await start(parlor, home, WHOLE));
    for (const other of others) other.runs.push(await start(parlor, home, other.ready, other));
  }
  const median = (runs: Start[], key: keyof Start): number =>
    percentile(runs.map((run) => run[key]), 0.5);
  const empty = median(empties, "ms");
  const beside = (ms: number): string => `${ms.toFixed(0)} ms (${(ms / empty).toFixed(2)} times)`;
  console.log(
    `${title}: empty ${empty.toFixed(0)} ms, menu ${beside(median(menus, "ms"))}, ` +
      `with preview ${beside(median(menus, "wholeMs"))}, ${
        median(menus, "megabytes").toFixed(0)
      } MB`,
  );
  for (const { language, runs } of others) {
    console.log(`  in ${language}: menu ${beside(median(runs, "ms"))}`);
  }
}

await runTool({
  operands: "",
  options: {
    games: textOption("N", "how many finished games are stored"),
    using: textOption("DENO", "a Deno 1 executable, to time binaries from it as well"),
  },
  async run(_operands, { using, games = String(SAVED_GAMES) }) {
    const folder = scratchFolder();
    Deno.writeTextFileSync(`${folder}/empty.js`, EMPTY_PROGRAM);
    const scripts = [`${folder}/empty.js`, await bundle()];
    const running = scripts.map((script) => [Deno.execPath(), ...RUN, script]);
    await compare(`run by Deno ${Deno.version.deno}`, running, Number(games));
    if (!using) return;
    const binaries = scripts.map((_, at) => `${folder}/binary-${at}`);
    for (const [at, out] of binaries.entries()) await compile(scripts[at], { out, using });
    await compare("compiled by Deno 1", binaries.map((binary) => [binary]), Number(games));
  },
});
