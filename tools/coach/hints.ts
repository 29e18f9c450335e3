/** Plays games in which most moves follow the hint and some are random, and reviews them. */
import { GRADE_NAMES } from "../../ai/review/grades.ts";
import { hintFor } from "../../ai/review/judge.ts";
import type { ReviewedMove } from "../../ai/review/reviewed-move.ts";
import { findEntry } from "../../app/entries.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { MoveTree } from "../../games/tree.ts";
import { Random } from "../../games/math/random.ts";
import { checkSetup, usualSetup } from "../../games/setup.ts";
import { runTool } from "../lib/tool.ts";
import { moverFor, reviewOf, stop } from "./games.ts";

const RANDOM_SHARE = 0.15;
const LONGEST_GAME = 60;
const MOST_MARKED = 0.01;

function tally(name: string, moves: readonly ReviewedMove[]): string {
  const counts = GRADE_NAMES.map((grade) =>
    `${grade} ${moves.filter((move) => move.grade === grade).length}`
  );
  return `${moves.length} ${name} moves: ${counts.join(", ")}`;
}

await runTool({
  operands: "GAME [BOT]",
  options: {
    moves: numberOption(1, 1_000_000, "how many follow the hint, or else BOT (default 200)"),
    variant: GAME_OPTIONS.variant,
    seed: GAME_OPTIONS.seed,
  },
  async run([name, bot], { moves = 200, variant, seed = 1 }) {
    const entry = findEntry(name);
    const { game } = entry;
    const setup = variant ? checkSetup(game, { variant }) : usualSetup(game);
    const followed: ReviewedMove[] = [];
    const strayed: ReviewedMove[] = [];
    for (; followed.length < moves; seed++) {
      const tree = new MoveTree(game, setup, seed);
      const random = new Random(seed, 1);
      const advise = bot
        ? await moverFor(entry, bot, seed)
        : async (state: unknown): Promise<unknown> => (await hintFor(entry, state, stop)).action;
      const strays: boolean[] = [];
      while (game.turn(tree.state).kind === "seat" && tree.ply < LONGEST_GAME) {
        const { state } = tree;
        strays.push(random.fraction() < RANDOM_SHARE);
        const action = strays.at(-1) ? random.pick(game.actions(state)) : await advise(state);
        tree.playText(game.formatAction(state, action));
      }
      for (const move of await reviewOf(tree)) (strays[move.ply] ? strayed : followed).push(move);
    }
    console.log(`${name}: ${tally(bot ?? "hinted", followed)}; ${tally("random", strayed)}`);
    const marked = followed.filter(({ grade }) => grade !== null);
    const hasBlunder = marked.some(({ grade }) => grade === "blunder");
    if (hasBlunder || marked.length > MOST_MARKED * followed.length) Deno.exit(1);
  },
});
