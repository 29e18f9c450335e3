import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { ROOT } from "../support/cli.ts";

it("every way of starting Parlor grants the same permissions, and never the network", () => {
  for (
    const file of ["package.json", "deno.json", "tools/npm/parlor.js", "tools/release/build.ts"]
  ) {
    const granted = Deno.readTextFileSync(ROOT + file).match(/(?<=--allow-)\w+/g);
    assertEquals(granted, ["read", "write", "env", "sys", "run"], file);
  }
});
