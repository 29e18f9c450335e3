/** Measures opening and saving a study of 100,000 nodes in each format, in CPU time. */
import { findEntry } from "../../app/entries.ts";
import { chooseGame } from "../../app/files/game-files.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { gameScreen } from "../../app/screens/study/open-study.ts";
import type { StudyScreen } from "../../app/screens/study/study.ts";
import { contestAround } from "../../games/formats/filed-game.ts";
import { Random } from "../../games/math/random.ts";
import { wholeRecordOf } from "../../games/record.ts";
import { MoveTree } from "../../games/tree.ts";
import { Canvas, Frame } from "../../render/draw/canvas.ts";
import type { Entry } from "../../render/view.ts";
import { Headless, idleThread } from "../lib/headless.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { cpuSecondsOf } from "../lib/process-costs.ts";

const NODES = 100_000;
const LONGEST_LINE = 8;

/** Short variations from anywhere, with a comment on each, as in a book of openings. */
function book({ game }: Entry, variant: string): MoveTree {
  const [tree, random] = [new MoveTree(game, { variant }, 0), new Random(1)];
  const places = [tree.start];
  while (places.length <= NODES) {
    let place = random.pick(places);
    for (let left = 1 + random.below(LONGEST_LINE); left > 0; left--) {
      const actions = game.actions(place.position.state);
      if (actions.length === 0) break;
      const branches = tree.branchesOf(place.node);
      place = tree.grow(place, random.pick(actions));
      if (!branches.includes(place.node)) places.push(place);
    }
    place.node.note = { comment: "A few words on this line." };
  }
  tree.goTo(tree.mainLineFrom(tree.start.node).at(-1)!);
  return tree;
}

async function timed(work: () => unknown): Promise<string> {
  return (await cpuSecondsOf(work)).toFixed(2);
}

const home = scratchFolder();
const { app } = new Headless(new DataFolder(home), idleThread).navigator;
app.refresh = () => {};
for (const [id, variant] of [["reversi", "classic"], ["gomoku", "renju"]]) {
  const entry = findEntry(id);
  const filed = { contest: contestAround(book(entry, variant)) };
  for (const format of ["sgf", ...id === "reversi" ? ["pgn"] : [], "json"]) {
    const path = `${home}/book.${format}`;
    const write = await entry.formats?.writers[format]?.();
    Deno.writeTextFileSync(path, write?.(filed) ?? JSON.stringify(wholeRecordOf(filed.contest)));
    let screen: StudyScreen;
    const open = async (): Promise<void> => {
      const { contest } = (await chooseGame(path))!;
      screen = gameScreen(app, entry, { contest }, {});
      screen.draw(new Canvas(new Frame(80, 24)), 0);
    };
    const opening = await timed(open);
    const saving = await timed(() => screen.study.annotate({ comment: "Changed." }));
    const again = await timed(open);
    console.log(`${id} ${format}: opens in ${opening} s, saves in ${saving} s, again ${again} s`);
    for (const study of app.store.studies()) app.store.discardStudy(study.id);
  }
}
app.end("quit");
