import {
  assert,
  assertEquals,
  assertRejects,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import codec from "tetris-fumen";
import { spelledOut } from "../../../app/cli/options/position.ts";
import { findEntry } from "../../../app/entries.ts";
import { contestAround } from "../../../games/formats/filed-game.ts";
import { Random } from "../../../games/math/random.ts";
import { hasFumen } from "../../../games/tetris/formats/fumen-text.ts";
import { readFumens, readFumenStart } from "../../../games/tetris/formats/read-fumen.ts";
import { formatFumen } from "../../../games/tetris/formats/write-fumen.ts";
import { tetris } from "../../../games/tetris/rules.ts";
import { colourAt } from "../../../games/tetris/well.ts";
import { MoveTree } from "../../../games/tree.ts";
import { worded } from "../../../words/say.ts";
import { TestApp } from "../../support/app.ts";
import { rowsOf } from "../../support/tetris.ts";

const at = (type: string, x: number, y: number, rotation = "spawn") => ({
  operation: { type, rotation, x, y },
});
const field = (...rows: string[]) => ({ field: codec.Field.create(rows.join("")) });
const fumenOf = (...pages: object[]) => codec.encoder.encode(pages);
const gameOf = (text: string, variant?: string) => readFumenStart(text, "game", variant);
const written = (tree: MoveTree) => formatFumen({ contest: contestAround(tree) });
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

const SLOT = field("LLLL______", "JJJ___SSSS", "XXXX_XXXXX");
const SPIN = fumenOf({ ...SLOT, ...at("T", 4, 1, "reverse"), comment: "#Q=[T](I)OSZLJIO" }, {});
const DIAGRAMS = fumenOf(field("XX________"), field("XXX_______"));

const commentsOf = (tree: MoveTree) =>
  tree.moves.flatMap((move, ply) => move === "hold" ? [] : [tree.nodeAt(ply + 1).note?.comment]);

function gamesIn(text: string) {
  const warnings: string[] = [];
  const readers = [...readFumens({ text, warn: (words) => warnings.push(worded(words)) })];
  return { boards: readers.map((read) => read().contest.boards[0]), warnings };
}

describe("a fumen", () => {
  it("gives its field, colours, hold, whole queue and spins", () => {
    const position = "llll------/jjj---ssss/xxxx-xxxxx ioszlj later=io hold=t";
    assertEquals(gameOf(SPIN), { setup: { variant: "modern", position }, moves: ["t2d1s"] });
    const { well } = tetris.start({ variant: "modern", position });
    assertEquals([colourAt(well, 2, 1), colourAt(well, 3, 1)], [5, 0]);
  });

  it("deals its pieces as they are placed where no quiz says otherwise", () => {
    const shown = { ...at("O", 8, 9), flags: { lock: false } };
    const { setup, moves } = gameOf(fumenOf(at("I", 1, 0), shown, at("O", 8, 0), at("I", 5, 0)));
    assertEquals([setup.position, moves], ["---------- ioi", ["i0a1", "o0i1", "i0e1"]]);
    assertEquals(gameOf(fumenOf(shown)).setup.position, "---------- o");
  });

  it("plays the held piece at the end of a quiz, and goes on into a joined one", () => {
    const pages = [at("I", 1, 0), at("O", 8, 0), at("T", 5, 0), at("S", 1, 1)];
    for (const comment of ["#Q=[O](I)", "#Q=[](O)I;#Q=[S](T)", "#Q=[] (I) OTS;a note"]) {
      const { moves } = gameOf(fumenOf({ ...pages[0], comment }, ...pages.slice(1)));
      assertEquals(moves, ["i0a1", "o0i1", "t0e1", "s0a2"]);
    }
  });

  it("is found in links, prose and wrapped lines", () => {
    for (
      const text of [
        `https://harddrop.com/fumen/?${SPIN}`,
        `https://fumen.zui.jp/?${SPIN.replace("v", "D")}#english.js`,
        `https://knewjade.github.io/fumen-for-mobile/#?d=${encodeURIComponent(SPIN)}&lng=en`,
        `TKI\n\nSee [this](https://fumen.zui.jp/?${SPIN}).`,
        `${SPIN.replaceAll("?", "?\r\n")}\n`,
        `${SPIN}\nTKI3\n`,
      ]
    ) assertEquals(gameOf(text), gameOf(SPIN), text);
    assert(!hasFumen("Black: d115@example.com"));
  });

  it("is refused by its cause where it cannot be played", () => {
    const roofed = field("XXXXXXXXX_", "__XXXXXXXX", "__XXXXXXXX");
    const three = fumenOf(at("I", 1, 0), at("O", 8, 0), at("I", 5, 0));
    for (
      const [text, cause] of [
        [fumenOf(at("T", 4, 5)), "Page 1 of the fumen locks T in mid-air"],
        [fumenOf(at("I", 1, 0), at("O", 1, 0)), "Page 2 of the fumen places O over filled"],
        [fumenOf({ ...roofed, ...at("O", 0, 0) }), "no keys"],
        [fumenOf(field("IIIIIIIIII")), "Row 1 on page 1 of the fumen is full"],
        [fumenOf({ ...at("S", 1, 0), comment: "#Q=[](T)IS" }), "quiz does not offer"],
        [fumenOf({ comment: "#Q=[](T)I?" }), "not of the form"],
        [fumenOf({ comment: "#Q=[](T)" }, { comment: "#Q=[](S)" }), "another quiz"],
        [fumenOf({ ...SLOT, flags: { mirror: true } }, {}), "mirrors"],
        [fumenOf({ ...SLOT, flags: { rise: true } }, {}), "raises garbage"],
        [DIAGRAMS, "Page 2 of the fumen redraws"],
        [three.slice(0, -3), "cut short"],
        [three.slice(0, -1), "cut short"],
        [`${three.slice(0, -1)}!`, "damaged"],
        ["v115@", "damaged"],
        ["v105@7eAA4G", "version 105"],
        [`${SPIN} ${SPIN}`, "more than one"],
        [`v115@${"A".repeat(70_000)}`, "at most 65,536"],
      ]
    ) assertThrows(() => gameOf(text), Error, cause);
    assertThrows(() => gameOf(SPIN, "classic"), Error, "modern rules");
  });

  it("is one game a diagram in a file, and says so", () => {
    const { boards, warnings } = gamesIn(`${DIAGRAMS}\n${SPIN}`);
    assertEquals(boards.map(({ state }) => rowsOf(state)), [
      "xx--------",
      "xxx-------",
      "xxxx------",
    ]);
    assertStringIncludes(warnings.join(), "read as 2 games");
    const [asSprint] = readFumens({ text: SPIN, warn() {}, hints: { variant: "sprint" } });
    assertEquals(asSprint().contest.terms.setup.variant, "sprint");
  });

  it("is written so that the package and Parlor both find the same wells", () => {
    for (let seed = 0; seed < 12; seed++) {
      const tree = new MoveTree(tetris, { variant: "modern" }, seed);
      const random = new Random(seed);
      const wells = [];
      while (!tree.isOver && wells.length < 40) {
        if (random.below(4) === 0) tree.playText("hold");
        wells.push(rowsOf(tree.state));
        const actions = tetris.actions(tree.state).sort((first, second) => first.y - second.y);
        tree.play(random.pick(actions.slice(0, 3)));
      }
      const text = written(tree);
      const fields = codec.decoder.decode(text).slice(0, -1).map(({ field }) =>
        field.str({ garbage: false, separator: "/" }).replace(/[A-Z]/g, "x").replaceAll("_", "-")
      );
      assertEquals(fields.slice(1), wells.slice(1));
      const [again, another] = gamesIn(text).boards;
      assertEquals([again.state.well, another], [tree.state.well, undefined]);
      assertEquals(again.state.pieces, wells.length);
    }
    const classic = new MoveTree(tetris, { variant: "classic" }, 1);
    assertThrows(() => written(classic), Error, "10 columns wide");
  });

  it("has each comment on its piece's page, and deals again after it", () => {
    for (let seed = 0; seed < 12; seed++) {
      const tree = new MoveTree(tetris, { variant: "modern" }, seed);
      const random = new Random(seed);
      const comments = [];
      while (!tree.isOver && comments.length < 12) {
        if (random.below(3) === 0) tree.playText("hold");
        tree.play(tetris.actions(tree.state).sort((first, second) => first.y - second.y)[0]);
        comments.push(random.below(3) === 0 ? `Too high, ${tree.ply}.` : "quiz");
        if (comments.at(-1) !== "quiz") tree.node.note = { comment: comments.at(-1) };
      }
      const text = written(tree);
      const pages = codec.decoder.decode(text).filter(({ operation }) => operation);
      assertEquals(pages.map(({ flags, comment }) => flags.quiz ? "quiz" : comment), comments);
      const { boards: [again], warnings } = gamesIn(text);
      assertEquals([again.state.well, warnings], [tree.state.well, []]);
      assertEquals(commentsOf(again), commentsOf(tree));
    }
  });

  it("keeps the comments of pages that lock no piece", () => {
    const pages = [{ comment: "Start" }, at("O", 0, 0), { comment: "Flat" }, { comment: "Done" }];
    const [board] = gamesIn(fumenOf(...pages)).boards;
    assertEquals([0, 1].map((ply) => board.nodeAt(ply).note?.comment), ["Start", "Flat\nDone"]);
  });

  it("stands for a position or for moves on the command line", async () => {
    const entry = findEntry("tetris");
    const { setup } = gameOf(SPIN);
    assertEquals(await spelledOut(entry, { position: SPIN }), setup);
    assertEquals(await spelledOut(entry, { moves: SPIN }), { ...setup, moves: "t2d1s" });
    await assertRejects(() => spelledOut(entry, { position: "t", moves: SPIN }), Error, "its own");
  });

  it("restarts Practice when it is pasted there, and no other game", async () => {
    await using ui = new TestApp().start("tetris", { setup: { variant: "modern" } });
    ui.type(pasted(SPIN));
    await ui.shows("can be pasted into Practice");
    ui.start("tetris", { setup: { variant: "practice" } }).type(pasted(SPIN.slice(0, -1)));
    await ui.shows("cut short");
    ui.type(pasted(DIAGRAMS));
    await ui.shows("The rest is left out");
    assertEquals(rowsOf(ui.session.table.focus.state), "xx--------");
  });
});
