/** What is said under a board while play goes on, and when a program stops it. */
import { Forfeit } from "../../../ai/protocols/forfeit.ts";
import { otherSeat, type Seat } from "../../../games/game.ts";
import { message, type Words } from "../../../words/message.ts";
import type { Card, Phrase } from "../model.ts";
import type { PlayTable } from "./table.ts";
import { asSentence } from "../../../words/errors.ts";

/** The last lines of standard error are where a program says what went wrong. */
const SHOWN_ERROR_LINES = 2;

/** A person's own pass is still told after the computer has moved again. */
function passText(
  { focus, focusSeat, entry, sources, isKeyboardsTurn }: PlayTable,
): Words | undefined {
  const { seats } = entry.game;
  if (focus.passedAgo(1)) return message("play.passes", { side: seats[otherSeat(focusSeat)] });
  const isAgainstBot = isKeyboardsTurn && sources.some(({ isKeyboard }) => !isKeyboard);
  if (isAgainstBot && focus.passedAgo(2)) return message("play.passed", { side: seats[focusSeat] });
}

function turnPhrases(table: PlayTable): Phrase[] {
  const { focusSeat: seat, entry: { game }, contest, isUrgent, isKeyboardsTurn, playback } = table;
  if (table.isWatched) {
    return playback.isPaused
      ? [{ text: message("play.paused"), tone: "accent" }]
      : [{ text: message("play.pace", { pace: playback.pace }) }];
  }
  if (!contest.canMove(seat) || isUrgent || table.seats.length === 1) return [];
  const [name, side] = [table.nameOf(seat), game.seats[seat]];
  const who = game.solo || name === side ? name : message("play.nameAndSide", { name, side });
  return [{ text: message(isKeyboardsTurn ? "play.toMove" : "play.isThinking", { who }) }];
}

export function statusOf(table: PlayTable): Phrase[] {
  if (table.contest.terms.clock && table.playback.isPaused) {
    return [{ text: message("play.clocksStopped"), tone: "accent" }];
  }
  const pass = passText(table);
  return [...pass ? [{ text: pass, tone: "accent" } as const] : [], ...turnPhrases(table)];
}

function faultSentences(fault: Error): Words[] {
  if (!(fault instanceof Forfeit)) return [asSentence(fault.message)];
  const said = fault.reason === "crash" ? [] : fault.stderr?.slice(-SHOWN_ERROR_LINES) ?? [];
  return [fault.words, ...said];
}

/** Says why a program has stopped playing. Nobody wins by it. */
export function faultCard(table: PlayTable, seat: Seat): Card {
  const source = table.sources[seat];
  const saved = table.isWatched || table.host.store.isHolding ? [] : [message("play.movesSaved")];
  return {
    tone: "bad",
    headline: message("play.hasStopped", { name: table.nameOf(seat) }),
    details: [...faultSentences(source.fault!), ...saved],
    choices: [
      // The next frame seats whoever is missing.
      { label: message("play.startAgain"), run: () => source.dismiss() },
      { label: message("play.leave"), run: table.host.leave },
    ],
  };
}
