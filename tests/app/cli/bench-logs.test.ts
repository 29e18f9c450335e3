import { assertEquals, assertMatch, assertRejects, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { existsSync, readdirSync } from "node:fs";
import { mergeLogs } from "../../../app/cli/bench/merge.ts";
import { forEachGame } from "../../../app/files/game-files.ts";
import { InputError } from "../../../words/errors.ts";
import manifest from "../../../package.json" with { type: "json" };
import { figuresOf, loggedGames, MOCK, until } from "../../support/bench.ts";
import { FROM_ENTRY, parlor, ROOT, scratchFolder, spawnParlor } from "../../support/cli.ts";
import { itOnUnix } from "../../support/unix.ts";

/** Shard 1/2 of a run, from before logs named their Parlor, and shard 2/2 from "1.0.1". */
const [FIRST, SECOND] = ["bench-log-v1.jsonl", "bench-log-v1-versioned.jsonl"].map((name) =>
  Deno.readTextFileSync(`${ROOT}tests/fixtures/${name}`)
);
const OLD_PAGE = Deno.readTextFileSync(`${ROOT}tests/fixtures/arena-page-1.1.0.html`);
const RUN = "bench tictactoe random random --games 8 --shard 1/2 --jobs 1 --out log".split(" ");

function folderWith(log: string) {
  const cwd = scratchFolder();
  Deno.writeTextFileSync(`${cwd}/log`, log);
  return cwd;
}

const merged = (log: string) => mergeLogs([`${folderWith(log)}/log`]);

describe("a log in use", () => {
  itOnUnix("is refused to a second run, until the first is killed", async () => {
    const cwd = scratchFolder();
    // The engine holds up one game for ever whenever the marker is absent.
    const run = ["bench", "reversi", "random", `exec:cmd=${MOCK} exec stall marker`];
    run.push(..."--games 2 --jobs 1 --out log".split(" "));
    const rivals = [1, 2].map(() => spawnParlor(run, { cwd, detached: true }));
    const endings = rivals.map(async (child) => {
      await child.stdin.close();
      return { child, ...await child.output() };
    });
    const refused = await Promise.race(endings);
    await until(() => existsSync(`${cwd}/marker`));
    // The whole group, since the npm package runs Deno under a launcher.
    Deno.kill(-rivals.find((child) => child !== refused.child)!.pid, "SIGKILL");
    await Promise.all(endings);
    assertEquals(refused.code, 2);
    assertStringIncludes(new TextDecoder().decode(refused.stderr), "another bench is writing log");
    assertEquals((await figuresOf(run, { cwd })).gamesPlayed, 2);
    assertEquals(loggedGames(`${cwd}/log`).length, 2);
  });
});

describe("logs joined end to end", () => {
  it("lose only the torn line, wherever the first was cut off", async () => {
    const cuts = [5, 40, FIRST.indexOf("\n"), FIRST.lastIndexOf('{"version"') + 3, -30, -2, -1];
    for (const cut of cuts) {
      const torn = FIRST.slice(0, cut);
      const whole = FIRST.split("\n").slice(1, -1).filter((line) => torn.includes(line)).length;
      for (const joint of ["", "\n", "\r\n\r\n", "\uFEFF"]) {
        for (const log of [torn + joint + SECOND, SECOND + torn + joint]) {
          assertEquals((await merged(log)).results.gathered, 4 + whole, log);
        }
      }
    }
  });

  it("name the shard that was cut off", async () => {
    const { problems } = await merged(FIRST.slice(0, -30) + SECOND);
    assertEquals(problems, ["shard 1/2 is unfinished, by 1 game"]);
  });

  it("take no damaged last line for a torn one, which resuming would drop", async () => {
    const [header, ...games] = FIRST.trim().split("\n");
    for (const last of [games.join("\r"), `${games[0].slice(0, -1)},}\n`]) {
      await assertRejects(() => merged(`${header}\n${last}`), InputError, "line 2: this line is");
    }
  });

  it("never advise deleting a header", async () => {
    const log = FIRST + SECOND.replace('"gauntlet"', "\0");
    await assertRejects(() => merged(log), InputError, "line 6: this header is damaged. Restore");
  });
});

describe("the shards of three bots that 1.1.0 wrote", () => {
  const shards = Deno.readTextFileSync(`${ROOT}tests/fixtures/bench-log-v1-three-shards.jsonl`)
    .split(/(?=\{"version":1,"bench")/);
  const run = "bench tictactoe random easy medium --games 6 --jobs 1 --shard 1/3 --out log".split(
    " ",
  );

  it("resume with their own games, and merge", async () => {
    const cwd = folderWith(shards[0].slice(0, -30));
    await figuresOf(run, { cwd });
    const { results, problems } = await merged(
      Deno.readTextFileSync(`${cwd}/log`) + shards[1] + shards[2],
    );
    assertEquals([results.gathered, problems], [18, []]);
  });

  it("say what is missing beside a new shard", async () => {
    const cwd = folderWith("");
    await figuresOf(run, { cwd });
    const { lacksShards, problems } = await merged(
      Deno.readTextFileSync(`${cwd}/log`) + shards[1] + shards[2],
    );
    assertEquals(lacksShards, true);
    assertMatch(problems.join(), /divided this run in another way/);
  });
});

describe("a game's number", () => {
  async function numbered(log: string, wanted?: number) {
    const games: unknown[][] = [];
    await forEachGame(`${folderWith(log)}/log`, wanted, ({ number, contest: { terms } }) => {
      const players = terms.contestants.map(({ name }) => name);
      const own = `"seed":${terms.seed},"players":${JSON.stringify(players)}`;
      const line = log.split("\n").find((each) => each.includes(own))!;
      games.push([number, Number(/"index":(\d+)/.exec(line)![1])]);
    });
    return games;
  }

  it("is the one in its run, wherever the log has it", async () => {
    const [header, ...games] = SECOND.trim().split("\n");
    const log = [header, ...games.reverse(), ""].join("\n");
    assertEquals(await numbered(log), [[8, 7], [7, 6], [4, 3], [3, 2]]);
    assertEquals(await numbered(`A title\n${log}`, 3), [[3, 2]]);
    await assertRejects(
      () => numbered(log, 1),
      InputError,
      "no game 1: a log keeps the numbers of its run. parlor games lists its 4 games",
    );
  });

  it("is not taken by a torn line, or by another run's game", async () => {
    assertEquals(await numbered(FIRST.slice(0, -30) + SECOND, 4), [[4, 3]]);
    const other = FIRST.replace('"seed":1,', '"seed":2,');
    assertEquals((await numbered(SECOND + other)).map(([number]) => number), [
      3,
      4,
      7,
      8,
      9,
      10,
      13,
      14,
    ]);
  });
});

describe("a run that mixes versions of Parlor", () => {
  it("says so when it is merged", async () => {
    const cwd = folderWith(FIRST + SECOND);
    const { stdout } = await parlor(["report", "log", "--html", "page.html"], { cwd });
    for (const text of [stdout, Deno.readTextFileSync(`${cwd}/page.html`)]) {
      assertMatch(text, /mixes versions of Parlor: 1\.0\.1 \(4 games\), unrecorded \(4 games\)/);
    }
  });

  it("says so when it is resumed", async () => {
    const cwd = folderWith(FIRST.slice(0, -30));
    const { stdout, stderr } = await parlor([...RUN, "--json"], { cwd });
    assertEquals(JSON.parse(stdout).versions, { [manifest.version]: 1, unrecorded: 3 });
    assertMatch(stderr, /another version of Parlor.*unrecorded[^]*mixes versions/);
    assertEquals(loggedGames(`${cwd}/log`).at(-1).parlor, manifest.version);
  });

  it("keeps the labels that an older version gave its bots", async () => {
    const spec = 'random:name="a"';
    const cwd = folderWith(
      FIRST.replace('{"name":"random","spec":"random"}', JSON.stringify({ name: "old", spec }))
        .replace(/"players":.*?\]/g, (players) => players.replace('"random"', '"old"')),
    );
    const { bots } = await figuresOf(RUN.with(2, spec), { cwd });
    assertEquals(bots.map(({ name }: { name: string }) => name), ["old", "random#2"]);
  });

  it("is not one that a single version resumed", async () => {
    const cwd = scratchFolder();
    await parlor(RUN, { cwd });
    Deno.truncateSync(`${cwd}/log`, Deno.statSync(`${cwd}/log`).size - 30);
    const { code, stdout, stderr } = await parlor(RUN, { cwd });
    assertEquals([code, /version/.test(stdout + stderr)], [0, false]);
  });
});

describe("a report", () => {
  it("passes on no control or direction character from a name", async () => {
    const name = "a\u001b[2J\u009b\u007f\u202e\u2066\u2028z";
    const cwd = folderWith(FIRST.replaceAll('"random#2"', JSON.stringify(name)));
    const { stdout } = await parlor(["report", "log", "--json", "--html", "page.html"], { cwd });
    assertEquals(JSON.parse(stdout).bots[1].name, name);
    for (const text of [stdout, Deno.readTextFileSync(`${cwd}/page.html`)]) {
      assertEquals(text.match(/[^\n -~]/g), null);
    }
  });

  itOnUnix("keeps the last page when a new one does not fit", async () => {
    const cwd = folderWith(FIRST + SECOND);
    Deno.writeTextFileSync(`${cwd}/page.html`, OLD_PAGE);
    // Not through the npm launcher: Node does not pass an ignored signal on to its children.
    const limited = ["-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh", ...FROM_ENTRY];
    const { code, stderr } = await new Deno.Command("sh", {
      args: [...limited, "report", "log", "--html", "page.html"],
      cwd,
      env: { PARLOR_HOME: cwd },
    }).output();
    assertStringIncludes(new TextDecoder().decode(stderr), "cannot write page.html");
    assertEquals([code, Deno.readTextFileSync(`${cwd}/page.html`)], [1, OLD_PAGE]);
    assertEquals(readdirSync(cwd).sort(), ["log", "page.html"]);
  });

  itOnUnix("replaces the page that a link leads to, with its permissions", async () => {
    const cwd = folderWith(FIRST + SECOND);
    Deno.writeTextFileSync(`${cwd}/real.html`, OLD_PAGE, { mode: 0o600 });
    Deno.symlinkSync("real.html", `${cwd}/page.html`);
    await parlor(["report", "log", "--html", "page.html"], { cwd });
    assertStringIncludes(Deno.readTextFileSync(`${cwd}/real.html`), "8 games");
    assertEquals(Deno.statSync(`${cwd}/real.html`).mode! & 0o777, 0o600);
  });
});
