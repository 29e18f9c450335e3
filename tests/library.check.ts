/** Checks the library from a project that has installed the tarball, which `PARLOR_PROJECT` names. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { checkExamples } from "./support/examples.ts";

const project = Deno.env.get("PARLOR_PROJECT")!;
assert(project, "set PARLOR_PROJECT to a folder in which npm has installed Parlor");

describe("the installed library", () => {
  it("runs its examples on Deno, and their types check", async () => {
    await checkExamples([Deno.execPath(), "run", "--check", "--allow-read"], project, "ts");
  });

  it("runs its examples on Node", async () => {
    await checkExamples(["node"], project, "mjs");
  });

  it("has types that catch a mistake", async () => {
    const mistake = 'import { Match } from "parlor";\nnew Match("reversi").play(37);\n';
    Deno.writeTextFileSync(`${project}/mistake.ts`, mistake);
    const { code, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["check", "mistake.ts"],
      cwd: project,
    }).output();
    assertEquals(code, 1);
    assertStringIncludes(new TextDecoder().decode(stderr), "TS2345");
  });
});
