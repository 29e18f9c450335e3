import { wholeNumber } from "../../games/errors.ts";
import { openingPosition } from "../../games/match.ts";
import { perft } from "../../games/perft.ts";
import { grouped } from "../../games/text.ts";
import { printJson, printLine } from "../../render/output.ts";
import { findEntry } from "../catalogue.ts";
import { defineCommand } from "../command.ts";
import { GAME_OPTIONS, JSON_OPTION, setupFrom } from "../options.ts";

const MAX_DEPTH = 20;

export const perftCommand = defineCommand({
  name: "perft",
  summary: "count the move sequences of a given length, to check a move generator",
  operands: "GAME DEPTH",
  options: { ...GAME_OPTIONS, ...JSON_OPTION },
  examples: ["perft reversi 8", "perft tictactoe 9 --json"],
  run([name, depthText], options) {
    const { game } = findEntry(name);
    const depth = wholeNumber("DEPTH", depthText, 0, MAX_DEPTH);
    const position = openingPosition(game, setupFrom(game, options), options.seed ?? 0);
    const started = performance.now();
    const leaves = perft(game, position, depth);
    const ms = Math.round(performance.now() - started);
    if (options.json) printJson({ depth, leaves, ms });
    else printLine(`${grouped(leaves)} leaves at depth ${depth}, in ${grouped(ms)} ms`);
  },
});
