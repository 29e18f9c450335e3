/** A loss that the moves do not show: a resignation, a fallen flag or a program's fault. */
import * as v from "valibot";
import { amount, SHOWN_TEXT, whole } from "../stored.ts";
import { printable } from "../../words/text.ts";
import { type Message, message, type Words } from "../../words/message.ts";

export const RESIGNATION = "resignation";
// Not translated: a record stores it.
export const OUT_OF_TIME = "out of time";

/** A file says that a game was forfeited, and not why. */
export const FORFEITED = "forfeit";
/** A file names the winner of a game that its moves do not finish, and gives no reason. */
export const ADJUDICATION = "adjudication";

// Not translated: a record stores the keys.
const REASONS = new Map<string, Message>([
  ["crash", message("forfeit.crash")],
  ["timeout", message("forfeit.timeout")],
  ["endless output", message("forfeit.endlessOutput")],
  ["illegal move", message("forfeit.illegalMove")],
  ["protocol error", message("forfeit.protocolError")],
  [OUT_OF_TIME, message("forfeit.noTime")],
]);

export const FORFEIT_FIELDS = {
  seat: whole(0, 1),
  reason: SHOWN_TEXT,
  /** What the player did, in words that follow its name. */
  detail: SHOWN_TEXT,
  /** How much it lost by, where a file says. */
  margin: v.optional(amount(0)),
  /** The last line that it was sent. */
  request: v.optional(SHOWN_TEXT),
  /** The last lines of its standard error. */
  stderr: v.optional(v.array(SHOWN_TEXT)),
};

export const FORFEIT = v.object(FORFEIT_FIELDS);

export type Forfeiture = v.InferOutput<typeof FORFEIT>;

/** Such as "corners forfeited (crash): it exited with status 1". */
export function describeForfeit(name: Words, { reason, detail, margin }: Forfeiture): Message {
  const player = typeof name === "string" ? printable(name) : name;
  if (reason === RESIGNATION) return message("forfeit.resigned", { player });
  if (reason === ADJUDICATION) {
    return margin
      ? message("forfeit.lostBy", { player, margin })
      : message("forfeit.lost", { player });
  }
  if (detail !== "") {
    return message("forfeit.explained", { player, reason: REASONS.get(reason) ?? reason, detail });
  }
  return message(reason === OUT_OF_TIME ? "forfeit.outOfTime" : "forfeit.forfeited", { player });
}

/** The lines that help a bot's writer find the cause, to go below `describeForfeit`. */
export function forfeitEvidence({ request, stderr = [] }: Forfeiture): string[] {
  // Not translated: only a bot's writer reads it.
  return [
    ...request === undefined ? [] : ["The last request:", `  ${request}`],
    ...stderr.length === 0 ? [] : ["The end of its standard error:"],
    ...stderr.map((line) => `  ${line}`),
  ];
}
