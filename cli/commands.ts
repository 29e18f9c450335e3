import type { Command } from "./command.ts";
import { benchCommand } from "./commands/bench.ts";
import { convertCommand } from "./commands/convert.ts";
import { engineCommand } from "./commands/engine.ts";
import { perftCommand } from "./commands/perft.ts";
import { reportCommand } from "./commands/report.ts";
import { reviewCommand } from "./commands/review.ts";

/** In the order that help lists them. */
export const COMMANDS: readonly Command[] = [
  benchCommand,
  reportCommand,
  reviewCommand,
  convertCommand,
  engineCommand,
  perftCommand,
];
