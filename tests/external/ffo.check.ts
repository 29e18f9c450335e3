import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parlor, ROOT } from "../support/cli.ts";

const SUITE = `${ROOT}../shared/data/ffo/fforum-1-19.obf`;

describe("the French Othello Federation's endgames 1 to 19", () => {
  for (const threads of ["1", "2"]) {
    it(`get their published scores and a best move with --threads ${threads}`, async () => {
      const { stdout } = await parlor(["solve", "reversi", SUITE, "--json", "--threads", threads]);
      const answers = stdout.trim().split("\n").map((line) => JSON.parse(line));
      const lines = Deno.readTextFileSync(SUITE).trim().toLowerCase().split("\n");
      assertEquals([answers.length, lines.length], [19, 19]);
      lines.forEach((line, at) => {
        const published = [...line.matchAll(/(\w\d):([+-]\d+)/g)];
        const best = Math.max(...published.map(([, , score]) => Number(score)));
        assertEquals(answers[at].score, best, `position ${at + 1}`);
        assert(
          published.some(([, move, score]) => move === answers[at].move && Number(score) === best),
        );
      });
    });
  }
});
