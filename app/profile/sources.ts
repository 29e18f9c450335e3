/** Where the games of the player's database come from. */
import * as v from "valibot";
import { parseStored } from "../../games/stored.ts";

const VERSION = 1;

const SOURCES = v.object({
  version: v.literal(VERSION),
  usesOwnGames: v.boolean(),
  /** Files and folders, by their whole paths. */
  added: v.array(v.object({ path: v.string(), isUsed: v.boolean() })),
});

export type Sources = v.InferOutput<typeof SOURCES>;

export const NO_SOURCES: Sources = { version: VERSION, usesOwnGames: true, added: [] };

export function parseSources(data: unknown): Sources {
  return parseStored(SOURCES, VERSION, data);
}
