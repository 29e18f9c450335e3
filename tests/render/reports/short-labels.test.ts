import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { textWidth } from "../../../render/draw/text.ts";
import { formatTable, PLAIN } from "../../../render/reports/text.ts";
import { shortener } from "../../../render/reports/short-labels.ts";

const build = (name: string, flag = "a") =>
  `exec:cmd=/home/me/projects/${name}/target/release/${flag}/my-othello-bot --depth 6 --quiet`;

describe("shortened labels", () => {
  it("show where two builds of one bot differ", () => {
    const rows = [[build("old"), "1"], [build("new"), "2"]];
    const [, ...lines] = formatTable(
      { nameColumns: 1, header: ["Bot", "x".repeat(55)], rows },
      PLAIN,
    );
    assertEquals(lines.map((line) => /old|new/.exec(line)?.[0]), ["old", "new"]);
  });

  it("fit, and never look the same", () => {
    const builds = ["旧", "新", "v1", "v10"].flatMap((name) => [build(name), build(name, "b")]);
    const labels = [...builds, "hard", "x".repeat(70), "x".repeat(71)];
    for (let width = 14; width < 90; width++) {
      const short = labels.map(shortener(labels, width));
      assertEquals(new Set(short).size, labels.length);
      assert(short.every((label) => textWidth(label) <= width));
    }
  });
});
