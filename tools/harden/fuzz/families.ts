import { argumentTargets } from "./arguments.ts";
import { databaseTargets } from "./database.ts";
import { markedUpTargets, typedFileTargets } from "./game-files.ts";
import { logTargets } from "./logs.ts";
import { moveTargets } from "./moves.ts";
import { protocolTargets } from "./protocols.ts";
import { storedTargets } from "./stored.ts";
import { terminalTargets } from "./terminal.ts";
import type { Target } from "./trial.ts";

/** Each is given a folder to write its inputs in. */
export const FAMILIES = {
  formats: markedUpTargets,
  transcripts: typedFileTargets,
  moves: moveTargets,
  arguments: argumentTargets,
  protocols: protocolTargets,
  terminal: terminalTargets,
  logs: logTargets,
  stored: storedTargets,
  database: databaseTargets,
} satisfies Record<string, (folder: string) => Target[] | Promise<Target[]>>;

export type FamilyName = keyof typeof FAMILIES;
