/** Compares the discs that rated Reversi bots lose a move with what people lose in a file of games. */
import { sum } from "../../ai/arena/statistics/statistics.ts";
import { newStopFlag } from "../../ai/bot.ts";
import { createBot, parseBotSpec } from "../../ai/players/bot-spec.ts";
import { engine } from "../../ai/reversi/engine.ts";
import { reversiRoster } from "../../ai/reversi/roster.ts";
import { numberOption } from "../../app/cli/command.ts";
import { forEachGame } from "../../app/files/game-files.ts";
import { GAME_OPTIONS } from "../../app/cli/options/options.ts";
import { legalAction } from "../../games/position.ts";
import { Random } from "../../games/math/random.ts";
import { reversi, type ReversiState } from "../../games/reversi/rules.ts";
import { runTool } from "../lib/tool.ts";

interface Turn {
  readonly state: ReversiState;
  readonly action: number;
}

/** In discs. Each column holds the losses from one bound up to the next. */
const BOUNDS = [0, 1, 3, 6, 12, 24];
const START = reversi.start({ variant: "classic" });
const stop = newStopFlag();

function replayed(moves: readonly string[]): Turn[] {
  let next = START;
  return moves.map((move, ply) => {
    const turn = { state: next, action: legalAction(reversi, next, move, ply + 1) };
    next = reversi.play(next, turn.action);
    return turn;
  });
}

async function selfPlayed(text: string, random: Random): Promise<Turn[]> {
  const playable = { game: reversi, roster: reversiRoster };
  const spec = parseBotSpec(text, playable);
  const bots = [await createBot(playable, spec), await createBot(playable, spec)];
  const turns: Turn[] = [];
  for (let state = START; reversi.turn(state).kind === "seat";) {
    const { action } = await bots[state.toMove].choose(state, { random, stop });
    turns.push({ state, action });
    state = reversi.play(state, action);
  }
  return turns;
}

/** For each seat, what it lost on each move where it had a choice. */
async function lossesOf(turns: readonly Turn[], nodes: number): Promise<number[][]> {
  const losses: number[][] = [[], []];
  for (const { state, action } of turns) {
    if (reversi.actions(state).length === 1) continue;
    const thinking = { random: new Random(0), stop, focus: { best: 1, played: action } };
    const moves = await engine.analyze(state, "master", { nodes, book: false }, thinking);
    const played = moves.find((move) => move.action === action)!;
    losses[state.toMove].push(Math.max(0, moves[0].score - played.score));
  }
  return losses;
}

async function printRow(who: string, games: readonly Turn[][], nodes: number): Promise<void> {
  const sides: number[][] = [];
  for (const turns of games) sides.push(...await lossesOf(turns, nodes));
  const losses = sides.flat();
  const shares = BOUNDS.map((low, column) =>
    losses.filter((loss) => loss >= low && loss < (BOUNDS[column + 1] ?? Infinity)).length /
    losses.length
  );
  const worstShare = sum(sides.map((side) => Math.max(0, ...side))) / sum(losses);
  const percents = [...shares, worstShare].map((share) => `${(100 * share).toFixed(1)}%`);
  const mean = (sum(losses) / losses.length).toFixed(2);
  console.log(`| ${[who, losses.length, mean, ...percents].join(" | ")} |`);
}

await runTool({
  operands: "FILE BOT...",
  options: {
    games: numberOption(1, 100_000, "for each row (default 40)"),
    nodes: numberOption(1, 1e9, "the judge's budget for a move (default 100,000)"),
    seed: GAME_OPTIONS.seed,
  },
  async run([path, ...bots], { games = 40, nodes = 100_000, seed = 1 }) {
    const random = new Random(seed);
    const filed: (readonly string[])[] = [];
    await forEachGame(path, undefined, ({ contest }) => filed.push(contest.boards[0].moves));
    console.log(`| Who | Moves | Mean | ${BOUNDS.map((low) => `${low}+`).join(" | ")} | Worst |`);
    await printRow("people", random.shuffled(filed).slice(0, games).map(replayed), nodes);
    for (const bot of bots) {
      const played: Turn[][] = [];
      while (played.length < games) played.push(await selfPlayed(bot, random));
      await printRow(bot, played, nodes);
    }
  },
});
