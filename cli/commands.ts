import type { Command } from "./command.ts";
import { perftCommand } from "./commands/perft.ts";

/** In the order that help lists them. */
export const COMMANDS: readonly Command[] = [
  perftCommand,
];
