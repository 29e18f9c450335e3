/** Move lists and positions, as they are typed, pasted or given as flags, in every variant. */
import { assertEquals } from "@std/assert";
import { findEntry } from "../../../app/entries.ts";
import type { Game, Setup } from "../../../games/game.ts";
import { MoveTree } from "../../../games/tree.ts";
import type { Random } from "../../../games/math/random.ts";
import { boardRecord, treeOf } from "../../../games/record.ts";
import { checkSetup, describeSetup } from "../../../games/setup.ts";
import { barePosition, readStart } from "../../../games/formats/start-text.ts";
import { formatTranscript } from "../../../games/formats/transcript.ts";
import { Canvas, Frame } from "../../../render/draw/canvas.ts";
import { drawState } from "../../../app/screens/widgets/preview.ts";
import { DEFAULT_SETTINGS } from "../../../app/profile/settings.ts";
import { lookOf } from "../../../render/draw/theme.ts";
import { SETUPS } from "../../../tests/support/playthrough.ts";
import { textTarget } from "./mutate.ts";
import { sampleTrees } from "./samples.ts";
import { checkWhole, type Target, unlessRefused } from "./trial.ts";
import { worded } from "../../../words/say.ts";

const LOOK = lookOf(DEFAULT_SETTINGS, 3);

/** What has been accepted can be drawn, played on and stored. */
async function checkPlayable(tree: MoveTree, random: Random): Promise<void> {
  const { game } = tree;
  if (random.below(8) === 0) {
    drawState(new Canvas(new Frame(80, 24)), findEntry(game.id), tree.state, LOOK);
  }
  if (game.turn(tree.state).kind === "seat") tree.play(random.pick(game.actions(tree.state)));
  const position = game.formatPosition(tree.state);
  checkWhole(position, "");
  const again = await unlessRefused(() => treeOf(game, boardRecord(tree, game.seats.map(worded))));
  assertEquals(again && game.formatPosition(again.state), position);
}

function targetsFor(game: Game, setup: Setup): Target[] {
  const name = `${game.id} ${worded(describeSetup(setup))}`;
  const trees = sampleTrees(game, setup);
  const positions = trees.map(({ state }) => game.formatPosition(state));
  const lists = trees.flatMap(({ moves }) => [
    formatTranscript(game, moves),
    moves.map((move, at) => `${at + 1}. ${move}`).join("\n"),
  ]);
  const starts = [...lists, ...positions, `${positions[0]}\n${lists[2]}`];
  const { state, moves } = trees[1];
  return [
    textTarget(
      `${name}: a start`,
      starts,
      (text, random) => checkPlayable(readStart(game, setup, 0, text), random),
    ),
    textTarget(`${name}: a position`, positions, (text, random) => {
      const position = random.below(2) ? barePosition(game, text) : text;
      return checkPlayable(new MoveTree(game, checkSetup(game, { ...setup, position }), 0), random);
    }),
    textTarget(`${name}: a move`, [...moves, ...trees[2].moves, "IOT"], async (text, random) => {
      const tree = treeOf(game, boardRecord(trees[1], game.seats.map(worded)));
      await unlessRefused(() => game.live?.withQueue(game.start(setup), text));
      tree.playText(text);
      assertEquals(game.parseAction(state, tree.moves.at(-1)!), game.parseAction(state, text));
      await checkPlayable(tree, random);
    }),
  ];
}

export function moveTargets(): Target[] {
  return SETUPS.flatMap(({ game, setup }) => targetsFor(game, setup));
}
