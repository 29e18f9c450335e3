import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { ROOT } from "../support/cli.ts";

it("every way of starting Parlor grants all permissions, as devices and network shares need", () => {
  for (
    const file of ["package.json", "deno.json", "tools/npm/parlor.js", "tools/release/build.ts"]
  ) {
    const granted = Deno.readTextFileSync(ROOT + file).match(/--(allow|deny)-\w+/g);
    assertEquals(granted, ["--allow-all"], file);
  }
});
