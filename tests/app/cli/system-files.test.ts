/** What differs between systems: devices, wildcards, encodings and the wording of errors. */
import { assertEquals, assertMatch, assertRejects, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Buffer } from "node:buffer";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { reasonOf } from "../../../ai/protocols/system-errors.ts";
import { worded } from "../../../words/say.ts";
import { mergeLogs } from "../../../app/cli/bench/merge.ts";
import { DataFolder } from "../../../app/profile/store/data-folder.ts";
import { readInput } from "../../../app/files/files.ts";
import { expandWildcards } from "../../../app/files/wildcards.ts";
import { InputError } from "../../../words/errors.ts";
import { figuresOf } from "../../support/bench.ts";
import { PARLOR, parlor, ROOT, scratchFolder } from "../../support/cli.ts";
import { itOnUnix } from "../../support/unix.ts";

const [FIRST, SECOND] = ["bench-log-v1.jsonl", "bench-log-v1-versioned.jsonl"].map((name) =>
  Deno.readTextFileSync(`${ROOT}tests/fixtures/${name}`)
);
const RUN = "bench tictactoe random random --games 2 --jobs 1".split(" ");
const IS_WINDOWS = Deno.build.os === "windows";

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    Deno.mkdirSync(join(folder, name, ".."), { recursive: true });
    Deno.writeFileSync(join(folder, name), Buffer.from(contents));
  }
  return folder;
}

describe("a device", () => {
  it("takes any output, and no file is left in its name", async () => {
    const cwd = scratchFolder();
    const [upper, lower] = IS_WINDOWS ? ["NUL", "nul"] : ["/dev/null", "/dev/null"];
    for (const flags of [["--out", upper, "--html", lower], ["--debug", upper]]) {
      assertEquals((await figuresOf([...RUN, ...flags], { cwd })).gamesPlayed, 2);
    }
    assertEquals(readdirSync(cwd), []);
  });

  itOnUnix("may be /dev/stdout or /dev/stdin", async () => {
    const script = `"$@" ${RUN.join(" ")} --out /dev/stdout | grep '^{' | "$@" report /dev/stdin`;
    const { stdout, stderr } = await new Deno.Command("sh", {
      args: ["-c", `${script} --json`, "sh", ...PARLOR],
    }).output();
    assertEquals(Buffer.from(stderr).toString(), "");
    assertEquals(JSON.parse(Buffer.from(stdout).toString()).gamesPlayed, 2);
  });
});

describe("a wildcard that no shell expanded", () => {
  it("finds the shards of a run", async () => {
    const cwd = folderWith({ "shard-1.jsonl": FIRST, "shard-2.jsonl": SECOND, "other": "x" });
    assertEquals((await figuresOf(["report", "shard-*.jsonl"], { cwd })).gamesPlayed, 8);
  });

  it("matches in order, in folders too, and takes every other sign as it is", () => {
    const names = ["a/1.pgn", "a/2.pgn", "a/22.pgn", "a/.3.pgn", "a/4xpgn", "b/[1] (+).pgn", "c"];
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, ""])));
    const cases = {
      "a/*.pgn": ["a/1.pgn", "a/2.pgn", "a/22.pgn"],
      "a/?.pgn": ["a/1.pgn", "a/2.pgn"],
      "*/1.pgn": ["a/1.pgn"],
      "*/[1] (+)*": ["b/[1] (+).pgn"],
      "a/1*.PGN": [IS_WINDOWS ? "a/1.pgn" : "a/1*.PGN"],
      "absent/*": ["absent/*"],
    };
    for (const [pattern, found] of Object.entries(cases)) {
      assertEquals(expandWildcards(join(folder, pattern)), found.map((name) => join(folder, name)));
    }
  });
});

describe("a file that is not UTF-8", () => {
  const utf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const named = FIRST.replaceAll("random#2", "Zoë");
  const merged = (log: Uint8Array) => mergeLogs([join(folderWith({ log }), "log")]);
  const LOGS = {
    "in UTF-16": [utf16(FIRST), 1],
    "in big-endian UTF-16": [utf16(FIRST).swap16(), 1],
    "with UTF-16 added to it": [Buffer.concat([Buffer.from(FIRST), utf16(SECOND)]), 6],
    "in Latin-1": [Buffer.from(named, "latin1"), 1],
  } as const;

  for (const [name, [log, line]] of Object.entries(LOGS)) {
    it(`is refused as that, when it is a log ${name}`, async () => {
      await assertRejects(() => merged(log), InputError, `line ${line}: this is not UTF-8 text`);
    });
  }

  it("is not a log that was torn within a letter, or that holds a replacement sign", async () => {
    const torn = Buffer.from(named).subarray(0, Buffer.from(named).lastIndexOf("ë") + 1);
    assertEquals((await merged(torn)).results.gathered, 3);
    assertEquals((await merged(Buffer.from(named.replaceAll("ë", "\uFFFD")))).results.gathered, 4);
  });

  it("is refused as that, when it holds the settings", () => {
    const settings = '{"version":1,"name":"José"}';
    for (const bytes of [utf16(settings), Buffer.from(settings, "latin1")]) {
      const folder = new DataFolder(folderWith({ "settings.json": bytes }));
      folder.settings();
      assertStringIncludes(folder.takeWarnings().join(), "this is not UTF-8 text");
    }
  });
});

describe("parlor scores", () => {
  it("names a file that it could not use", async () => {
    const { stderr } = await parlor(["scores"], { home: folderWith({ "training.json": "{" }) });
    assertStringIncludes(stderr, "training.json");
  });
});

describe("a system's error", () => {
  it("says the same of a file on every system", async () => {
    const folder = scratchFolder();
    const reasons = {
      "": "it is a folder",
      "absent": "no such file or directory",
      "absent/too": "no such file or directory",
      "*.pgn": "no file matches it",
    };
    for (const [name, reason] of Object.entries(reasons)) {
      await assertRejects(() => readInput(join(folder, name)), InputError, `: ${reason}`);
    }
  });

  it("is put plainly when an engine is not a program", async () => {
    const cwd = folderWith({ "engine.exe": "text" });
    const { code, stderr } = await parlor(RUN.with(2, "exec:cmd=./engine.exe"), { cwd });
    assertEquals(code, 2);
    assertMatch(stderr, IS_WINDOWS ? /: it is not a program that/ : /: permission denied\n/);
  });

  it("has no number, template or repeated path", () => {
    const cases = [
      ["windows", "Failed to spawn 'a': Bad EXE format for %1. (os error 193)", "it is not a prog"],
      ["windows", "Zugriff verweigert (os error 5): open 'C:\\a'", "permission denied$"],
      ["windows", "Cannot run %1 in this mode. (os error 191)", "cannot run it in this mode$"],
      ["linux", "Input/output error (os error 5): open 'a'", "input/output error$"],
      ["linux", "Failed to spawn 'a': Exec format error (os error 8)", "it is not a prog"],
    ];
    for (const [os, message, reason] of cases) {
      assertMatch(worded(reasonOf(new Error(message), os)), new RegExp(`^${reason}`));
    }
  });
});
