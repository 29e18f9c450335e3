import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TestApp } from "../support/app.ts";
import { parlor, scratchFolder } from "../support/cli.ts";
import { KEY } from "../support/screen.ts";

describe("the choice of colours", () => {
  it("overrules what was detected, at once, from Settings", async () => {
    await using ui = new TestApp({ depth: 0 });
    await ui.clickText("Settings");
    await ui.clickText("Colours");
    ui.output = "";
    ui.type(KEY.right, KEY.right);
    assertEquals([ui.store.settings().colours, ui.app.look.depth], ["256", 2]);
    ui.output = "";
    ui.type(KEY.right);
    assert(ui.output.includes("38;2;") && ui.output.includes("Parlor"), "all is drawn again");
  });

  it("reaches a pipe from the flag, but not from the setting", async () => {
    const home = scratchFolder();
    Deno.writeTextFileSync(`${home}/settings.json`, '{"version":1,"colours":"truecolor"}');
    const runs = await Promise.all(
      [[], ["--color", "256"]].map((flags) => parlor(["analyze", "tictactoe", ...flags], { home })),
    );
    assertEquals(runs.map(({ stdout }) => [stdout.includes("\x1b"), stdout.includes("8;5;")]), [
      [false, false],
      [true, true],
    ]);
  });
});
