/** Needs the WTHOR, PGN and GGF files in ../shared/data. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parlor, ROOT } from "../support/cli.ts";

async function recordsIn(path: string) {
  const { code, stdout, stderr } = await parlor([
    "convert",
    `${ROOT}../shared/data/${path}`,
    "--to",
    "json",
  ]);
  assertEquals(code, 0, stderr);
  return { records: stdout.trim().split("\n").map((line) => JSON.parse(line)), stderr };
}

describe("real Othello files", () => {
  for (const [year, games] of [[1977, 12], [2021, 320]]) {
    it(`give the same moves and players from the WTHOR and the PGN of ${year}`, async () => {
      const { records } = await recordsIn(`wthor/WTH_${year}.wtb`);
      assertEquals(records.length, games);
      const fromPgn = (await recordsIn(`wthor/WTH_${year}.pgn`)).records;
      // The two name some events in different languages.
      const withoutEvent = (game: object) => ({ ...game, event: undefined });
      assertEquals(records.map(withoutEvent), fromPgn.map(withoutEvent));
    });
  }

  it("give every game of a GGF archive", async () => {
    assertEquals((await recordsIn("ggf/TestGames.ggf")).records.length, 12);
  });

  it("give a random start, and a message for a 4x4 game", async () => {
    const { records, stderr } = await recordsIn("ggf/test2.ggf");
    assertEquals(records.map(({ position, moves }) => [position !== undefined, moves.length]), [[
      true,
      44,
    ], [false, 60]]);
    assertStringIncludes(stderr, "game 1 is skipped: its board is 4x4");
  });
});
