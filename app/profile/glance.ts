/**
 * What the menu shows of one person, small enough to read before its first frame. It is only a
 * cache: the games say it all, and it is worked out again when its stamp is not theirs.
 */
import * as v from "valibot";
import { parseStored } from "../../games/stored.ts";

/** Raise it when a scale, a cast or the working of ratings changes. */
const GLANCE_VERSION = 1;

const STANDING = v.object({
  /** Tells whether the person's games of this kind are still those that it was worked out from. */
  stamp: v.number(),
  rating: v.optional(v.number()),
  /** The name of the next character to beat. */
  next: v.optional(v.string()),
  /** The days whose daily game was finished. */
  days: v.array(v.pipe(v.string(), v.isoDate())),
});

const GLANCE = v.object({
  version: v.literal(GLANCE_VERSION),
  name: v.string(),
  /** The store's `finishedStamp`. */
  stamp: v.string(),
  /** By game, for those that the person has finished. */
  games: v.record(v.string(), STANDING),
  lastFinished: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  /** The latest of their unfinished games. */
  left: v.optional(v.object({ game: v.string(), date: v.string() })),
});

export type Glance = Readonly<v.InferOutput<typeof GLANCE>>;

export function parseGlance(data: unknown): Glance {
  return parseStored(GLANCE, GLANCE_VERSION, data);
}

/** Of someone who has not played. */
export function blankGlance(name: string): Glance {
  return { version: GLANCE_VERSION, name, stamp: "", games: {} };
}
