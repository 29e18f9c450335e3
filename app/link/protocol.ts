/** What the two ends say to each other. docs/link-protocol.md describes it. */
import * as v from "valibot";
import { SPEEDS } from "../../games/contest/technique.ts";
import { parseJson, whole } from "../../games/stored.ts";
import { printable } from "../../words/text.ts";
import { DAY_MS } from "../../games/formats/dates.ts";

/** It also covers the rules, the deals of a seed and the lists of balanced openings. */
export const PROTOCOL_VERSION = 1;

export type End = 0 | 1;
export const HOST: End = 0;
export const GUEST: End = 1;

export const MAX_NAME_LENGTH = 40;
export const MAX_CHAT_LENGTH = 120;
export const MAX_BATCH = 64;
export const MAX_MS = 2 ** 31;

export const END = v.picklist([HOST, GUEST]);
const MS = whole(0, MAX_MS);
const WORD = v.pipe(v.string(), v.regex(/^[a-z\d+-]{1,20}$/));
export const DIGEST = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));
const line = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.minLength(1), v.maxLength(most), v.transform(printable));
export const NAME = line(MAX_NAME_LENGTH);

/** A game that could be played, all but its seed. */
export const PROPOSAL = v.object({
  game: WORD,
  setup: v.object({
    variant: WORD,
    size: v.optional(v.object({ width: whole(), height: whole() })),
    connect: v.optional(whole()),
    startLevel: v.optional(whole()),
    position: v.optional(v.pipe(v.string(), v.regex(/^[ -~]{0,1000}$/))),
  }),
  /** Who takes the first seat, or in a prelude sets out the first stones. */
  first: END,
  clock: v.optional(v.object({ base: whole(1, DAY_MS), increment: whole(0, DAY_MS) })),
  handicap: v.optional(v.object({ end: END, amount: whole(1) })),
  start: v.optional(v.union([
    v.picklist(["balanced", "prelude"]),
    v.pipe(v.array(WORD), v.maxLength(400)),
  ])),
  speed: v.optional(v.picklist(SPEEDS)),
});

export const OFFERS = ["takeBack", "draw", "pause", "play"] as const;

/** In turns, `ms` is how long the sender took. With a board each, it is the time on its board. */
export const LINK_EVENT = v.variant("kind", [
  v.object({ kind: v.literal("begin"), game: whole(1), proposal: PROPOSAL, commitment: DIGEST }),
  v.object({ kind: v.literal("share"), share: DIGEST }),
  v.object({ kind: v.literal("move"), move: WORD, ms: MS }),
  v.object({ kind: v.literal("choose"), seat: v.nullable(END) }),
  v.object({ kind: v.literal("flag") }),
  v.object({ kind: v.literal("resign") }),
  v.object({
    kind: v.literal("enact"),
    what: v.picklist(["resign", "draw", "takeBack"]),
    by: END,
    ms: MS,
  }),
  v.object({ kind: v.literal("garbage"), ms: MS }),
  v.object({ kind: v.literal("stop"), why: v.picklist(["end", "resign", "draw"]), ms: MS }),
  v.object({
    kind: v.literal("offer"),
    what: v.picklist(OFFERS),
    game: whole(1),
    turn: whole(),
    proposal: v.optional(PROPOSAL),
  }),
  v.object({ kind: v.literal("answer"), offer: whole(), accepts: v.boolean() }),
  v.object({ kind: v.literal("resume"), by: END, offer: whole() }),
  v.object({ kind: v.literal("chat"), text: line(MAX_CHAT_LENGTH) }),
]);

/** `have` is how many of the receiver's events the sender has on disk. */
const PACKET = v.variant("kind", [
  v.object({
    kind: v.literal("hello"),
    name: NAME,
    id: DIGEST,
    have: whole(),
    made: whole(),
    ms: MS,
  }),
  v.object({
    kind: v.literal("events"),
    have: whole(),
    from: whole(),
    events: v.pipe(v.array(LINK_EVENT), v.maxLength(MAX_BATCH)),
  }),
  v.object({ kind: v.literal("bye"), why: v.picklist(["taken", "disagree", "replaced", "left"]) }),
]);

export type Proposal = v.InferOutput<typeof PROPOSAL>;
export type LinkEvent = v.InferOutput<typeof LINK_EVENT>;
export type Packet = v.InferOutput<typeof PACKET>;
export type OfferKind = typeof OFFERS[number];
export type EventOf<Kind> = Extract<LinkEvent, { kind: Kind }>;
export type PacketOf<Kind> = Extract<Packet, { kind: Kind }>;

export function otherEnd(end: End): End {
  return end === HOST ? GUEST : HOST;
}

/** Undefined unless the text is a packet. Fields that this version lacks are dropped. */
export function parsePacket(text: string): Packet | undefined {
  const result = v.safeParse(PACKET, parseJson(text), { abortEarly: true });
  return result.success ? result.output : undefined;
}
