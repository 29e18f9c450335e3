import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { loadCommands } from "../../../../app/cli/commands.ts";
import { completionScript, SHELLS } from "../../../../app/cli/usage/completions.ts";
import { itOnUnix } from "../../../support/unix.ts";

const COMMANDS = await loadCommands();
/** The words before the cursor, as bash splits them, and what is then offered. */
const OFFERS = [
  ["pl", "play"],
  ["help be", "bench"],
  ["play re", "reversi"],
  ["play lines --va", "--variant"],
  ["play reversi --vs ma", "master"],
  ["bench --seed 1 l", "lines"],
  ["bench tictactoe ", "random easy medium hard expert master"],
  ["play gomoku --vs 12", "1200"],
  ["bench tetris easy d", "dellacherie"],
  ["bench lines --variant ", "classic klines lines98"],
  ["bench lines --games ", ""],
  ["convert games --to = g", "ggf"],
  ["review game --to ", "sgf pgn fumen"],
  ["train reversi st", "studies"],
  ["perft reversi ", ""],
];

describe("completions", () => {
  it("offer every command and flag, in each shell", () => {
    for (const script of SHELLS.map((shell) => completionScript(shell, COMMANDS))) {
      for (const word of COMMANDS.flatMap(({ name, options }) => [name, ...Object.keys(options)])) {
        assertStringIncludes(script, word);
      }
    }
  });

  it("can rely on a flag taking the same kind of value in every command", () => {
    // A clock's unit differs, but nothing is offered for it. The formats differ, as offered below.
    const options = COMMANDS.flatMap(({ options }) => Object.entries(options))
      .filter(([name]) => name !== "clock" && name !== "to");
    const placeholders = new Map(options.map(([name, { placeholder }]) => [name, placeholder]));
    for (const [name, { placeholder }] of options) {
      assertEquals(placeholder, placeholders.get(name));
    }
  });

  itOnUnix("offer what fits the place and the game, in bash", async () => {
    const asks = OFFERS.map(([line]) => {
      const words = line.split(" ").map((word) => `'${word}'`);
      return `COMP_WORDS=(parlor ${words.join(" ")}); COMP_CWORD=${words.length}
          _parlor; echo "\${COMPREPLY[*]}"`;
    });
    const { stdout } = await new Deno.Command("bash", {
      args: ["-c", [completionScript("bash", COMMANDS), ...asks].join("\n")],
    }).output();
    const offered = new TextDecoder().decode(stdout).split("\n");
    assertEquals(OFFERS.map(([line], at) => [line, offered[at]]), OFFERS);
  });
});
