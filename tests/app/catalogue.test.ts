import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CATALOGUE } from "../../app/catalogue.ts";

describe("the catalogue", () => {
  it("loads only the game that is asked for", async () => {
    // A copy of its own, since other tests load every game.
    const { CATALOGUE, loadEntry } = await import("../../app/catalogue.ts?fresh");
    await loadEntry("Othello");
    assertEquals(CATALOGUE.filter(({ loaded }) => loaded).map(({ id }) => id), ["reversi"]);
  });

  it("lists each game under the names that its rules give it", async () => {
    for (const { id, aliases, title, load } of CATALOGUE) {
      const { game } = await load();
      assertEquals([id, aliases, title], [game.id, game.aliases, game.title]);
    }
  });
});
