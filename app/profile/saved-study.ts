/** A study in the data folder: a record with its whole tree, and a name. */
import * as v from "valibot";
import { parseStored, SHOWN_TEXT } from "../../games/stored.ts";
import { type GameRecord, RECORD_FIELDS, RECORD_VERSION } from "../../games/record.ts";

export interface StudyFacts {
  /** Without one, it goes by its players or its first moves. */
  readonly title?: string;
  /** These two are the game's, as its file gave them. */
  readonly event?: string;
  readonly date?: string;
  /** A hash of the game as it was first opened. */
  readonly source?: string;
  /** The saved game that it was made from, if any. */
  readonly gameId?: string;
}

export interface SavedStudy extends GameRecord, StudyFacts {
  /** The name of its file. */
  readonly id: string;
  /** In ISO 8601. */
  readonly changed: string;
}

const SAVED_STUDY = v.object({
  ...RECORD_FIELDS,
  id: v.string(),
  changed: v.pipe(v.string(), v.isoTimestamp()),
  title: v.optional(SHOWN_TEXT),
  event: v.optional(SHOWN_TEXT),
  date: v.optional(SHOWN_TEXT),
  source: v.optional(v.string()),
  gameId: v.optional(v.string()),
});

export function parseSavedStudy(data: unknown): SavedStudy {
  return parseStored(SAVED_STUDY, RECORD_VERSION, data);
}
