/** Plays random games across every variant, checking each one's invariants and its record. */
import { ENTRIES } from "../../app/entries.ts";
import { numberOption } from "../../app/cli/command.ts";
import { describeSetup } from "../../games/setup.ts";
import { count } from "../../words/text.ts";
import { checkPlaythrough, checkVersus, SETUPS } from "../../tests/support/playthrough.ts";
import { runTool } from "../lib/tool.ts";
import { worded } from "../../words/say.ts";

const KINDS = [
  ...SETUPS.map(({ game, setup }) => ({
    name: `${game.id} ${worded(describeSetup(setup))}`,
    play: (seed: number): number => checkPlaythrough(game, setup, seed),
  })),
  ...ENTRIES.filter(({ game }) => game.live).map(({ game }) => ({
    name: `${game.id} versus`,
    play: (seed: number): number => checkVersus(game, seed),
  })),
];

await runTool({
  operands: "",
  options: { games: numberOption(1, 1e9, "how many in all (default 1,000,000)") },
  run(_operands, { games = 1_000_000 }) {
    const each = Math.ceil(games / KINDS.length);
    for (const { name, play } of KINDS) {
      let moves = 0;
      for (let seed = 0; seed < each; seed++) moves += play(seed);
      console.log(`${name}: ${count(each, "game")}, ${count(moves, "move")}`);
    }
  },
});
