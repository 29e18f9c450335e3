/** The commands. Each is loaded only to be run or described, so that none waits for the rest. */
import type { Command } from "./command.ts";
import { forPlayers } from "./usage/language-flag.ts";

/** In the order that help lists them. */
const LOADERS: Readonly<Record<string, () => Promise<Command>>> = {
  menu: async () => forPlayers((await import("./commands/menu.ts")).menuCommand),
  play: async () => forPlayers((await import("./commands/play.ts")).playCommand),
  host: async () => forPlayers((await import("./commands/link.ts")).hostCommand),
  join: async () => forPlayers((await import("./commands/link.ts")).joinCommand),
  watch: async () => forPlayers((await import("./commands/watch.ts")).watchCommand),
  train: async () => forPlayers((await import("./commands/train.ts")).trainCommand),
  replay: async () => forPlayers((await import("./commands/replay.ts")).replayCommand),
  scores: async () => forPlayers((await import("./commands/scores.ts")).scoresCommand),
  bench: async () => (await import("./commands/bench.ts")).benchCommand,
  report: async () => (await import("./commands/report.ts")).reportCommand,
  analyze: async () => forPlayers((await import("./commands/analyze.ts")).analyzeCommand),
  review: async () => forPlayers((await import("./commands/review.ts")).reviewCommand),
  solve: async () => forPlayers((await import("./commands/solve.ts")).solveCommand),
  games: async () => forPlayers((await import("./commands/games.ts")).gamesCommand),
  convert: async () => forPlayers((await import("./commands/convert.ts")).convertCommand),
  perft: async () => (await import("./commands/perft.ts")).perftCommand,
  engine: async () => (await import("./commands/engine.ts")).engineCommand,
  env: async () => (await import("./commands/env.ts")).envCommand,
  completions: async () =>
    (await import("./commands/completions.ts")).completionsCommand(loadCommands),
};

export const COMMAND_NAMES: readonly string[] = Object.keys(LOADERS);

export function loadCommand(name: string): Promise<Command> {
  return LOADERS[name]();
}

export function loadCommands(): Promise<Command[]> {
  return Promise.all(COMMAND_NAMES.map(loadCommand));
}
