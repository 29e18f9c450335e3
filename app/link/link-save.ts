/** What one end keeps in order to take a game up again. It holds the code, so it has a file apart. */
import * as v from "valibot";
import { parseStored, whole } from "../../games/stored.ts";
import { CODE_PATTERN, MAX_PORT } from "./invitation.ts";
import { DIGEST, END, LINK_EVENT, MAX_MS, NAME } from "./protocol.ts";

export const LINK_SAVE_VERSION = 1;

const LINK_SAVE = v.object({
  version: v.literal(LINK_SAVE_VERSION),
  end: END,
  /** Where a host listens, or where a guest calls. */
  address: v.pipe(v.string(), v.regex(/^[\w:.%|-]+$/)),
  port: whole(0, MAX_PORT),
  code: v.pipe(v.string(), v.regex(CODE_PATTERN)),
  /** Only this end has it. Its id and its shares of the seeds come from it. */
  secret: DIGEST,
  name: NAME,
  friend: v.optional(v.object({ name: NAME, id: DIGEST })),
  /** This end's time: on its board, or over the move that it has yet to make. */
  ms: whole(0, MAX_MS),
  /** By end: how many events came before `entries`. */
  dropped: v.tuple([whole(), whole()]),
  entries: v.array(v.tuple([END, LINK_EVENT])),
});

export type LinkSave = v.InferOutput<typeof LINK_SAVE>;

export function parseLinkSave(data: unknown): LinkSave {
  return parseStored(LINK_SAVE, LINK_SAVE_VERSION, data);
}
