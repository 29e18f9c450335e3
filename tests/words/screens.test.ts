import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TOUR } from "../../tools/words/tour.ts";
import { inPseudoLanguage } from "../support/pseudo-language.ts";
import { OPENING_LINES } from "../../games/reversi/opening-names.ts";

const UNTRANSLATED = [
  /^(Ann|Ben|Parlor|English)$/,
  // What is printed on keys, moves as they are written, and pieces drawn in ASCII.
  /^(Enter|Esc|Tab|Del|Home|End|PgUp|PgDn|hjkl|WASD)$/,
  /^(pass|hold|time)$/,
  /^(X+|O+)$/,
];
/** Reversi's openings go by their English names in every language. */
const OPENING = new RegExp(
  Object.keys(OPENING_LINES).sort((a, b) => b.length - a.length).map(RegExp.escape).join("|"),
  "g",
);
const INVITATION = /\d\/[\w-]{19}/g;

describe("every screen", () => {
  it("shows only words from the catalogue", async () => {
    const strays = new Map();
    let sights = 0;
    const see = ({ name, text }) => {
      sights++;
      for (
        const [word] of text.replace(INVITATION, "").replace(OPENING, "").matchAll(
          /(?<![A-Za-z\d])[A-Za-z]{2,}(?![A-Za-z\d])/g,
        )
      ) {
        if (!UNTRANSLATED.some((it) => it.test(word)) && !strays.has(word)) strays.set(word, name);
      }
    };
    await inPseudoLanguage(async () => {
      for (const stop of Object.values(TOUR)) await stop({ see });
    });
    assert(sights > 300);
    assertEquals([...strays], []);
  });
});
