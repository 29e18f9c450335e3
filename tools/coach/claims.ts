/** Reviews casual gomoku games in every variant, and checks what is said of wins against `solve`. */
import { solutionOf } from "../../ai/review/judge.ts";
import { masterSpec, newStopFlag, type Solution } from "../../ai/bot.ts";
import scale from "../../ai/gomoku/scale.json" with { type: "json" };
import { isAsGoodAsBest, mistakesIn, scoreAfter } from "../../ai/review/grades.ts";
import type { ReviewedMove } from "../../ai/review/reviewed-move.ts";
import { findEntry } from "../../app/entries.ts";
import { numberOption } from "../../app/cli/command.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { MoveTree } from "../../games/tree.ts";
import { boardRecord } from "../../games/record.ts";
import { runTool } from "../lib/tool.ts";
import { moverFor, reviewOf } from "./games.ts";
import { worded } from "../../words/say.ts";

const VARIANTS = ["classic", "standard", "renju"];
const PLAYERS = ["easy", String(scale.min), "medium", String(scale.min)];
const LONGEST_GAME = 50;
/** Most moves draw no claim, so a quick review picks those that seem to win or lose a game. */
const SCOUT = masterSpec({ nodes: 3000 });
const DECIDED = 0.9;

/** By kind, whether it says that the best move wins, and that the move played loses. */
const CLAIMS: Readonly<Record<string, readonly [bestWins: boolean, playedLoses: boolean]>> = {
  "missed-win": [true, false],
  "no-block": [false, true],
  "allows-fork": [true, true],
  "missed-fork": [true, true],
  "allows-forced-win": [true, true],
  "missed-forced-win": [true, true],
  "proven-loss": [false, true],
  "unproven-win": [true, false],
};

const entry = findEntry("gomoku");
const { game } = entry;

const solved = (state: unknown): Promise<Solution | undefined> =>
  solutionOf(entry, state, newStopFlag());

/** The usual review of a move that is played after the first `ply` of a tree. */
async function reviewAt(
  tree: MoveTree,
  ply: number,
  move: string,
  isTry: boolean,
): Promise<ReviewedMove> {
  const record = { ...boardRecord(tree, []), moves: [...tree.moves.slice(0, ply), move] };
  return (await reviewOf(tree, { record, from: ply, isTry }))[0];
}

async function faultOf(
  tree: MoveTree,
  state: unknown,
  { ply, move, best, reason }: ReviewedMove,
): Promise<string | undefined> {
  const [bestWins, playedLoses] = CLAIMS[reason!.kind];
  const after = (text: string): unknown => game.play(state, game.parseAction(state, text));
  const before = await solved(state);
  const reply = await solved(after(move));
  if (before?.score === -1) return "the game was lost already";
  if (reply?.score === -1) return "the move still wins";
  if (playedLoses && reply?.score !== 1) return "the move is not shown to lose";
  const isSolversWin = before?.score === 1 && game.formatAction(state, before.action) === best;
  if (bestWins && !isSolversWin && (await solved(after(best)))?.score !== -1) {
    return `${best} is not shown to win`;
  }
  if (!before) return undefined;
  const answer = game.formatAction(state, before.action);
  const tried = await reviewAt(tree, ply, answer, true);
  return isAsGoodAsBest(tried) ? undefined : `a retry turns down the solver's ${answer}`;
}

await runTool({
  operands: "",
  options: {
    claims: numberOption(1, 1_000_000, "how many to check (default 300)"),
    seed: GAME_OPTIONS.seed,
  },
  async run(_, { claims = 300, seed = 1 }) {
    const kinds: Record<string, number> = {};
    let [checked, faults] = [0, 0];
    for (; checked < claims; seed++) {
      const variant = VARIANTS[seed % VARIANTS.length];
      const tree = new MoveTree(game, { variant }, seed);
      const choose = await moverFor(entry, PLAYERS[seed % PLAYERS.length], seed);
      const states: unknown[] = [];
      while (game.turn(tree.state).kind === "seat" && tree.ply < LONGEST_GAME) {
        states.push(tree.state);
        tree.playText(game.formatAction(tree.state, await choose(tree.state)));
      }
      for (const seen of mistakesIn(await reviewOf(tree, { bot: SCOUT }))) {
        if (Math.max(Math.abs(seen.score), Math.abs(scoreAfter(seen))) < DECIDED) continue;
        const move = await reviewAt(tree, seen.ply, seen.move, false);
        if (!move.reason) continue;
        checked++;
        kinds[move.reason.kind] = (kinds[move.reason.kind] ?? 0) + 1;
        const fault = await faultOf(tree, states[move.ply], move);
        if (!fault) continue;
        faults++;
        const moves = tree.moves.slice(0, move.ply + 1).join(" ");
        console.log(`${variant} ${moves} "${worded(move.reason.sentence)}", but ${fault}`);
      }
      console.log(`seed ${seed}, ${variant}, ${tree.ply} moves: ${faults} false of ${checked}`);
    }
    console.log(kinds);
    if (faults > 0) Deno.exit(1);
  },
});
