import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parseArguments } from "../../../../app/cli/usage/arguments.ts";
import { COMMAND_NAMES, loadCommands } from "../../../../app/cli/commands.ts";
import { commandHelp, overview } from "../../../../app/cli/usage/help.ts";
import { InputError } from "../../../../words/errors.ts";
import { parlor, spawnParlor } from "../../../support/cli.ts";

const COMMANDS = await loadCommands();
const command = (name: string) => COMMANDS.find((each) => each.name === name)!;
const wordsOf = (example: string) =>
  example.replace(/ [>|].*/, "").match(/'[^']*'|\S+/g)!.map((word) => word.replaceAll("'", ""));

describe("arguments", () => {
  it("calls each command by the name that loads it", () => {
    assertEquals(COMMANDS.map(({ name }) => name), COMMAND_NAMES);
  });

  for (const each of COMMANDS) {
    it(`${each.name} accepts its own examples, and its help names every flag within 80 columns`, () => {
      assert(each.examples.length > 0);
      for (const example of each.examples) parseArguments(each, wordsOf(example).slice(1));
      const help = commandHelp(each);
      for (const flag of Object.keys(each.options)) assertStringIncludes(help, `--${flag}`);
      assertEquals(
        `${help.split("Examples:")[0]}\n${overview(COMMANDS)}`.split("\n").filter((row) =>
          row.length > 80
        ),
        [],
      );
    });

    it(`${each.name} refuses a missing value, and a negative, huge or wordy number`, () => {
      const operands = each.operands.split(" ").filter((slot) => /^[^[]/.test(slot));
      assertThrows(() => parseArguments(each, [...operands, "--bogus"]), InputError, "--bogus");
      for (const [name, { placeholder }] of Object.entries(each.options)) {
        if (placeholder === undefined) continue;
        const flag = `--${name}`;
        assertThrows(() => parseArguments(each, [...operands, flag]), InputError, flag);
        if (
          ["FILE", "GAME", "TEXT", "BOT", "NAME", "NAME[=RATING]", "VARIANT", "PIECES"].includes(
            placeholder,
          )
        ) continue;
        const fraction = name === "clock" ? "1.5.0" : "1.5";
        for (const value of ["-1", "9".repeat(30), "many", fraction, ""]) {
          assertThrows(() => parseArguments(each, [...operands, flag, value]), InputError, flag);
        }
      }
    });
  }

  it("takes flags anywhere, with or without =, and values that start with dashes", () => {
    assertEquals(
      parseArguments(command("analyze"), [
        "--json",
        "007",
        "--position",
        "---X",
        "--seed=3",
        "--no-color",
      ]),
      { operands: ["007"], options: { json: true, position: "---X", seed: 3, "no-color": true } },
    );
  });
});

describe("a mistake on the command line", () => {
  const MISTAKES = [
    ["plya reversi", "Did you mean play?"],
    ["reversi", "parlor play reversi"],
    ["--verison", "Did you mean --version?"],
    ["perft reversi -1", 'from 0 to 20, not "-1"'],
    ["perft reversi 1 -1", 'does not expect "-1"'],
    ["play chess", "tictactoe, three-in-a-row, reversi, lines, tetris"],
    ["play reversi --vs mastr", "Did you mean master?"],
    ["play reversi --vs master:time=soon", '"soon"'],
    ["play lines --variant x\x1b[2J", '"x?[2J"'],
    ["play reversi --size 6x6", "--size does not apply"],
    ["play tetris --variant research", "is for bots"],
    ["play lines --resume", "no unfinished game"],
  ];
  for (const [line, message] of MISTAKES) {
    it(`${JSON.stringify(line)} exits 2 with a short message`, async () => {
      const { code, stdout, stderr } = await parlor(line.split(" "));
      assertEquals([code, stdout], [2, ""]);
      assertStringIncludes(stderr, message);
      assert(stderr.trim().split("\n").length <= 2);
    });
  }
});

describe("a closed pipe", () => {
  const RUN = "bench tictactoe random random --games 3 --jobs 1 --json".split(" ");

  it("on standard output ends a command quietly", async () => {
    const child = spawnParlor(["--help"]);
    await Promise.all([child.stdout.cancel(), child.stdin.close()]);
    assertEquals([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
  });

  it("on standard error loses the messages but not the results", async () => {
    const child = spawnParlor(RUN);
    await Promise.all([child.stderr.cancel(), child.stdin.close()]);
    const { gamesPlayed } = await new Response(child.stdout).json();
    assertEquals([gamesPlayed, (await child.status).code], [4, 0]);
  });
});

describe("perft", () => {
  it("prints the known count as JSON", async () => {
    const { depth, leaves } = JSON.parse(
      (await parlor(["--json", "perft", "REVERSI", "6"])).stdout,
    );
    assertEquals([depth, leaves], [6, 8200]);
  });
});
