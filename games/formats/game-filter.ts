/** Narrows games to one player's, with one colour, between two dates. */
import { InputError, quote } from "../../words/errors.ts";
import { message } from "../../words/message.ts";
import { foldWidth } from "../../words/text.ts";
import type { Seat } from "../game.ts";
import { isIsoDate, isoDate } from "./dates.ts";

export interface GameFilter {
  /** Every way in which the files spell the player's name. */
  readonly spellings?: readonly string[];
  /** The seat that the player had. */
  readonly seat?: Seat;
  /** Both are included: a year, a month or a day, as `parseDate` gives them. */
  readonly since?: string;
  readonly until?: string;
}

const TYPED_DATE = /^\d{4}([-./]\d\d?){0,2}$/;

/** "2021", "2021-05" or "2021-05-30". */
export function parseDate(text: string): string {
  const typed = foldWidth(text).trim();
  const date = TYPED_DATE.test(typed) ? isoDate(typed) : undefined;
  // A day past the end of its month parses, as one of the next month.
  if (date && new Date(date).toJSON()?.startsWith(date)) return date;
  throw new InputError(message("search.badDate", { given: quote(text) }));
}

/** As far as both are known, so that a game dated 2021 may be of any day in that year. */
function isAfter(date: string, other: string): boolean {
  return date.slice(0, other.length) > other.slice(0, date.length);
}

export function checkDates({ since, until }: GameFilter): void {
  if (since && until && isAfter(since, until)) {
    throw new InputError(message("search.datesReversed", { since, until }));
  }
}

/** A game whose date is unknown, or in a doubtful order, is in no range. */
export function admitsDate({ since, until }: GameFilter, date = ""): boolean {
  if (!since && !until) return true;
  return isIsoDate(date) && !(since && isAfter(since, date)) &&
    !(until && isAfter(date, until));
}

export function admitsPlayers(
  { spellings, seat }: GameFilter,
  players: readonly string[],
): boolean {
  return !spellings ||
    players.some((name, at) => (seat ?? at) === at && spellings.includes(name));
}
