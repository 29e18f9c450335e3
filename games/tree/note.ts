/** What is said of a move, or of the start. */
import * as v from "valibot";
import { printable } from "../../words/text.ts";
import { SHOWN_TEXT, whole } from "../stored.ts";

/** The marks that follow a move. PGN numbers them from 1 in this order. */
export const MOVE_MARKS = ["!", "?", "!!", "??", "!?", "?!"] as const;
export const MAX_GLYPH = 255;
export const SHAPES = ["triangle", "square", "circle", "cross"] as const;

/** A comment as it is kept: lines that a terminal will only display. */
export function commentOf(text: string): string {
  return text.replaceAll("\t", " ").split(/\r\n?|\n/).map((line) => printable(line).trim())
    .join("\n").trim();
}

export const NOTE_FIELDS = {
  /** A bot's score for its move, for the side that moved. */
  score: v.optional(v.number()),
  /** A bot's own remark: one line that is safe to show. */
  info: v.optional(SHOWN_TEXT),
  /** In a race: the keys that a person pressed for a piece, and how many were not needed. */
  keys: v.optional(whole()),
  faults: v.optional(whole()),
  comment: v.optional(v.pipe(v.string(), v.transform(commentOf))),
  /** PGN's numbers for judgements of the move and of the position after it. */
  glyphs: v.optional(v.array(whole(1, MAX_GLYPH))),
  /** What is drawn on cells: one of `SHAPES`, or any other text as a label. */
  signs: v.optional(v.array(v.object({
    cell: v.pipe(v.string(), v.regex(/^[a-z]\d\d?$/)),
    sign: SHOWN_TEXT,
  }))),
};

export const NOTE = v.object(NOTE_FIELDS);
export type Note = Readonly<v.InferOutput<typeof NOTE>>;

const isMoveMark = (glyph: number): boolean => glyph <= MOVE_MARKS.length;

/** "?!", or nothing. */
export function markOf(note: Note | undefined): string {
  return MOVE_MARKS[(note?.glyphs?.find(isMoveMark) ?? 0) - 1] ?? "";
}

export function glyphOf(mark: string): number {
  return MOVE_MARKS.findIndex((each) => each === mark) + 1;
}

/** Without its empty fields. Undefined if that leaves none. */
export function trimmed(note: Note): Note | undefined {
  const kept = Object.entries(note).filter(([, value]) =>
    typeof value === "number" || value?.length
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** An empty mark takes the old one away. */
export function withMark(note: Note | undefined, mark: string): Note | undefined {
  const others = note?.glyphs?.filter((glyph) => !isMoveMark(glyph)) ?? [];
  return trimmed({ ...note, glyphs: [...mark ? [glyphOf(mark)] : [], ...others] });
}

/** All that several notes say, in order. */
export function joinedNotes(notes: readonly (Note | undefined)[]): Note | undefined {
  const given = notes.filter((note): note is Note => note !== undefined);
  if (given.length === 0) return undefined;
  return trimmed({
    ...given[0],
    comment: given.flatMap(({ comment }) => comment ?? []).join("\n").trim(),
    glyphs: [...new Set(given.flatMap(({ glyphs = [] }) => glyphs))],
    signs: given.flatMap(({ signs = [] }) => signs),
  });
}
