/** Plays random games across every variant, checking each one's invariants and its record. */
import { numberOption } from "../../cli/command.ts";
import { describeSetup } from "../../games/setup.ts";
import { count } from "../../games/text.ts";
import { checkPlaythrough, SETUPS } from "../../tests/support/playthrough.ts";
import { runTool } from "../lib/tool.ts";

await runTool({
  name: "games",
  operands: "",
  options: { games: numberOption(1, 1e9, "how many in all (default 1,000,000)") },
  run(_operands, { games = 1_000_000 }) {
    const each = Math.ceil(games / SETUPS.length);
    for (const { game, setup } of SETUPS) {
      let moves = 0;
      for (let seed = 0; seed < each; seed++) moves += checkPlaythrough(game, setup, seed);
      console.log(
        `${game.id} ${describeSetup(setup)}: ${count(each, "game")}, ${count(moves, "move")}`,
      );
    }
  },
});
