/** Checks a built or installed Parlor, which `PARLOR_BINARY` names, from an empty folder. */
import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CATALOGUE } from "../cli/catalogue.ts";
import { Match } from "../games/match.ts";
import { Random } from "../games/random.ts";
import { reversi } from "../games/reversi/rules.ts";
import { PARLOR, parlor } from "./support/cli.ts";
import { Pty } from "./support/pty.ts";
import { KEY } from "./support/screen.ts";
import { itOnUnix } from "./support/unix.ts";

assert(Deno.env.has("PARLOR_BINARY"), "set PARLOR_BINARY to the program to check");

describe("the built program", () => {
  for (const { game } of CATALOGUE) {
    it(`benchmarks ${game.id} on two workers`, async () => {
      const cap = game.tally ? ["--max-moves", "50"] : [];
      const { code, stdout, stderr } = await parlor([
        "bench",
        game.id,
        "hard",
        "random",
        "--games",
        "4",
        "--jobs",
        "2",
        "--seed",
        "1",
        "--json",
        ...cap,
      ]);
      assertEquals([code, stderr], [0, ""]);
      const { bots: [hard, random], matches } = JSON.parse(stdout);
      assertEquals([hard.games, random.games], [4, 4]);
      assert(
        game.tally ? hard.score.mean > random.score.mean : matches[0].wins > matches[0].losses,
      );
    });
  }

  itOnUnix("prints a bench and a board without a home folder", async () => {
    for (const command of ["bench tictactoe random random --games 2", "analyze tictactoe"]) {
      const { code, stdout } = await new Deno.Command("env", {
        args: ["-u", "HOME", "-u", "PARLOR_HOME", ...PARLOR, ...command.split(" ")],
      }).output();
      assertEquals([code, stdout.length > 0], [0, true]);
    }
  });

  it("solves on two threads as on one", async () => {
    const match = new Match(reversi, { variant: "classic" }, 0);
    const random = new Random(1);
    while (match.ply < 42) match.play(random.pick(reversi.actions(match.state)));
    const scores = ["1", "2"].map(async (threads) => {
      const { stdout } = await parlor([
        "solve",
        "reversi",
        "--moves",
        match.moves.join(" "),
        "--threads",
        threads,
        "--json",
      ]);
      return JSON.parse(stdout).score;
    });
    const [one, two] = await Promise.all(scores);
    assert(Number.isInteger(one) && one === two);
  });

  itOnUnix("plays a game from its menu to the end, and keeps it", async () => {
    await using game = new Pty([]);
    await game.shows("Tic-tac-toe");
    game.type(KEY.enter, KEY.enter);
    for (
      let move = 1;
      !(await game.shows(/\(X\) to move|Play again/)).includes("Play again");
      move += 2
    ) {
      game.type("i");
      await game.shows("Hint: ");
      game.type(KEY.enter);
      await game.shows(new RegExp(`${move}\\. [a-c][1-3] +[a-c][1-3]|Play again`));
    }
    game.type("q");
    assertEquals([(await game.exited).exitCode, await game.isRestored()], [0, true]);
    const { games: [{ records }] } = JSON.parse(
      (await parlor(["scores", "--json"], { home: game.home })).stdout,
    );
    assertEquals([records[0].wins + records[0].draws, records[0].losses], [1, 0]);
  });
});
