import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Forfeit } from "../../ai/protocols/forfeit.ts";
import { answerJobs } from "../../ai/workers/workers.ts";
import { loadCommands } from "../../app/cli/commands.ts";
import { runCommandLine } from "../../app/cli/run.ts";
import { parseArguments } from "../../app/cli/usage/arguments.ts";
import { findEntry } from "../../app/entries.ts";
import { allJobs } from "../../app/jobs.ts";
import { clockReading } from "../../app/play/clock-text.ts";
import { systemLanguage } from "../../app/profile/language.ts";
import { sentenceOf } from "../../app/screens/records/saved-game-text.ts";
import { person } from "../../games/contest/terms.ts";
import { message } from "../../words/message.ts";
import { say, speak, voiceOf } from "../../words/say.ts";
import { clockTime, gapText } from "../../words/times.ts";
import { ANN, bot, TestApp, underWay } from "../support/app.ts";
import { ROOT, scratchFolder } from "../support/cli.ts";
import { inPseudoLanguage } from "../support/pseudo-language.ts";
import { KEY } from "../support/screen.ts";
import { gamesOn } from "../support/store.ts";

const COMMANDS = await loadCommands();
const FIXTURES = `${ROOT}tests/fixtures`;

/** A worker in this process. */
function startWorker() {
  const thread = { terminate() {}, postMessage: (request) => answer(request) };
  const answer = answerJobs(allJobs(startWorker), (data) => thread.onmessage({ data }));
  return thread;
}

/** All that `run` prints, with this data folder. The language is English again afterwards. */
async function printed(home, run) {
  const [streams, oldHome] = [[Deno.stdout, Deno.stderr], Deno.env.get("PARLOR_HOME")];
  let text = "";
  Deno.env.set("PARLOR_HOME", home);
  for (const stream of streams) {
    stream.writeSync = (bytes) => (text += new TextDecoder().decode(bytes), bytes.length);
  }
  try {
    await run();
    return text;
  } finally {
    for (const stream of streams) delete stream.writeSync;
    if (oldHome === undefined) Deno.env.delete("PARLOR_HOME");
    else Deno.env.set("PARLOR_HOME", oldHome);
    speak();
  }
}

describe("the language", () => {
  it("follows the system's variables in their order, or else what the system reports", () => {
    for (
      const [expected, variables, reported = ""] of [
        ["en", {}],
        ["uk", { LANG: "uk_UA.UTF-8" }],
        ["ru", { LANG: "uk_UA.UTF-8", LC_MESSAGES: "ru_UA.utf8", LC_ALL: "" }],
        ["zh", { LC_MESSAGES: "ru_RU", LC_ALL: "zh_CN.UTF-8" }],
        ["ru", { LANG: "en_US.UTF-8", LANGUAGE: "de:ru:en" }],
        ["en", { LC_ALL: "C", LANGUAGE: "ru" }],
        ["en", { LANG: "ru_RU.KOI8-R" }],
        ["en", { LANG: "ukr.UTF-8" }, "ru"],
        ["zh", {}, "zh-Hans-CN"],
      ]
    ) assertEquals(systemLanguage((name) => variables[name], () => reported), expected);
  });

  it("is the flag's, then the setting's, but English for a bot writer's command", async () => {
    const home = scratchFolder();
    Deno.writeTextFileSync(`${home}/settings.json`, '{"version":1,"language":"uk"}');
    const output = (line) => printed(home, () => runCommandLine(line.split(" "), { startWorker }));
    assertStringIncludes(await output("scores reversi"), "РЕВЕРСІ");
    assertStringIncludes(await output("scores reversi --lang=zh"), "黑白棋");
    assertStringIncludes(await output("--lang en scores reversi"), "REVERSI");
    const russian = await voiceOf("ru");
    assertStringIncludes(await output("--lang ru --help"), russian.format("usage.tagline"));
    assertMatch(await output("play --help --lang ru_RU"), /--lang en\|ru/);
    assertMatch(await output("play --lang tlh"), /"tlh"[^]*en, ru, uk/);
    assertStringIncludes(await output("perft chess 1"), "unknown game");
  });

  it("changes at once in the settings, and is kept", async () => {
    await using app = new TestApp();
    try {
      await app.more("Settings");
      await app.clickText("Language");
      await app.shows("< English >");
      app.type(KEY.right);
      await app.shows("< Русский >");
      await app.shows(say("settings.title"));
      app.type(KEY.escape, KEY.escape);
      await app.shows("Крестики-нолики");
      assertEquals(app.store.settings().language, "ru");
    } finally {
      speak();
    }
  });
});

describe("in another language", () => {
  it("commands print the same JSON and the same files", async () => {
    const folder = scratchFolder();
    Deno.writeTextFileSync(`${folder}/r.txt`, "e6 f4 e3 f6 g5 d6 e7 f5 c5");
    Deno.writeTextFileSync(`${folder}/t.txt`, "Tic-tac-toe\na1 b1 a2 b2 c3 c2");
    for (
      const line of [
        "scores --json",
        "games DIR/r.txt DIR/t.txt --json",
        "convert DIR/r.txt --to pgn",
        "convert DIR/r.txt --to sgf",
        "convert DIR/t.txt --to json",
        "review DIR/t.txt --json",
        "review DIR/t.txt --all --jobs 1 --json",
        "review DIR/r.txt --bot easy:depth=1 --to pgn",
        "analyze reversi --moves f5d6 --bot easy:depth=1 --json",
        "train reversi puzzles --count 1 --seed 1 --json",
      ]
    ) {
      const [name, ...args] = line.split(" ").map((word) => word.replace("DIR", folder));
      const command = COMMANDS.find((each) => each.name === name);
      const { operands, options } = parseArguments(command, args);
      const output = async () =>
        (await printed(
          `${FIXTURES}/data-v1`,
          () => command.run(operands, options, { startWorker }),
        ))
          .replace(/"ms":[\d.]+/g, "");
      const english = await output();
      assert(english.length > 40, line);
      assertEquals(await inPseudoLanguage(output), english, line);
    }
  });

  it("a bot's name is translated, and a person's is not, even if it is the same", async () => {
    await inPseudoLanguage(async () => {
      for (const [name, shown] of [["Cat", "characterName.cat"], ["easy", "botName.easy"]]) {
        await using app = new TestApp();
        const players = [person(name), { ...bot("easy"), name }];
        app.start("tictactoe", { ...underWay("a1 b1 a2 b2"), players });
        await app.shows(new RegExp(`X +${name}\\b[^]*O +${say(shown)}`));
        app.type(..."/a3\r");
        const [saved] = app.store.summaries("finished");
        assertMatch(sentenceOf(saved), new RegExp(`^${name} .*${say(shown)}.* ${name} `));
      }
    });
  });

  it("the help names a default as it is typed", async () => {
    const run = () => runCommandLine(["--help", "--lang=uk"], { startWorker });
    assertMatch(await printed(scratchFolder(), run), /типово\s+expert/);
  });

  it("times have its decimal mark", async () => {
    speak(await voiceOf("uk"));
    try {
      assertEquals(
        [clockTime(65_320, true), clockReading(7300), gapText(-1250)],
        ["1:05,32", "0:07,3", "-1,25"],
      );
    } finally {
      speak();
    }
  });

  it("a Tetris move list words all but placements", async () => {
    speak(await voiceOf("uk"));
    try {
      const { view } = findEntry("tetris");
      const moves = ["hold", "t2d1s+36", "garbage2", "time"];
      assertEquals(moves.map(view.moveWords.listed), [
        "запас",
        "t2d1s+36",
        "2 ряди сміття",
        "час вийшов",
      ]);
    } finally {
      speak();
    }
  });

  it("a game and a forfeit are stored the same", async () => {
    const stored = async () => {
      await using app = new TestApp();
      app.start("tictactoe", { ...underWay("a1 b1 a2 b2"), players: [ANN, bot("easy")] });
      app.type(..."/a3\r");
      const [{ id: _id, date: _date, elapsedMs: _ms, ...game }] = gamesOn(app.store, "finished");
      return [game, new Forfeit("crash", message("stopped.closed")).message];
    };
    assertEquals(await inPseudoLanguage(stored), await stored());
  });
});
