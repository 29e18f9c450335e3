import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { stateFrom } from "../../cli/position.ts";
import { reversi } from "../../games/reversi/rules.ts";

const POSITION = reversi.formatPosition(stateFrom(reversi, { moves: "f5d6c3" }));
const ROWS = POSITION.match(/.{8}/g)!.map((row) => [...row].join(" "));
const LETTERS = "  A B C D E F G H";

describe("a typed position", () => {
  const typings = {
    "a line of OBF": `${POSITION}; D3:+0; G5:-4;`,
    "a diagram": [LETTERS, ...ROWS.map((row, at) => `${at + 1} ${row}`), "White to move"].join(
      "\n",
    ),
    "a diagram with a title, and coordinates all round": [
      "Round 3",
      LETTERS,
      ...ROWS.map((row, at) => `${at + 1}|${row}|${at + 1}`),
      LETTERS,
      "O",
    ].join("\r\n"),
  };
  for (const [name, position] of Object.entries(typings)) {
    it(`may be ${name}`, () => {
      assertEquals(reversi.formatPosition(stateFrom(reversi, { position })), POSITION);
    });
  }
});
