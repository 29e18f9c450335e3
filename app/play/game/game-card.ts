/** The card that ends a game: who won, what it means for the records, and what to do next. */
import { message, type Words } from "../../../words/message.ts";
import { decimalText } from "../../../words/say.ts";
import type { SavedGame } from "../../profile/saved-game.ts";
import type { ScreenAction } from "../action.ts";
import type { Card, Split } from "../model.ts";
import type { PlayTable } from "../session/table.ts";
import { recordsOf } from "./game-records.ts";
import { announcementOf } from "./announcement.ts";
import { gapText } from "../../../words/times.ts";

export interface GameEnd {
  /** Undefined for a game that was only watched. */
  readonly saved: SavedGame | undefined;
  readonly splits: readonly Split[];
  /** Read afresh for each frame, since one may be added while the card is up. */
  readonly choices: readonly ScreenAction[];
  copy(text: Words): void;
}

/** How far ahead or behind at each split, or the times if there is no best. */
function splitSentences(splits: readonly Split[]): Words[] {
  const taken = splits.filter(({ ms }) => ms !== undefined);
  const hasBest = taken.every(({ bestMs }) => bestMs !== undefined);
  const figures = taken.map(({ ms, bestMs }) =>
    hasBest ? gapText(ms! - bestMs!) : decimalText((ms! / 1000).toFixed(1))
  );
  if (figures.length === 0) return [];
  return [message(hasBest ? "result.splitsAgainstBest" : "result.splits"), figures.join("  ")];
}

/** How the people played against the clock. */
function techniqueSentences(table: PlayTable): Words[] {
  const { keyboardSeats, entry: { view } } = table;
  if (!table.showsTechnique) return [];
  return keyboardSeats.flatMap((seat) =>
    view.realTime?.summary(table.boards[seat].cursor).map((figures, at) =>
      at === 0 && keyboardSeats.length > 1
        ? message("result.figuresOf", { name: table.nameOf(seat), figures })
        : figures
    ) ?? []
  );
}

export function gameCard(table: PlayTable, end: GameEnd): Card {
  const { saved, splits, copy } = end;
  const { entry, boards, host: { store } } = table;
  const announcement = announcementOf(table);
  const records = saved && recordsOf(entry, saved, store.summaries("finished"));
  const share = records?.share;
  const details = [
    ...announcement.details,
    ...records?.sentences ?? [],
    ...techniqueSentences(table),
    ...boards.length === 1 ? splitSentences(splits) : [],
  ];
  const isRecord = records?.isNewRecord && announcement.tone !== "bad";
  const copyShare = (): void => {
    copy(share!);
    table.tell({ text: message("result.copied") });
  };
  return {
    ...announcement,
    ...isRecord && { tone: "good", cheer: message("result.record"), underCheer: undefined },
    // The game may be saved while its card is up.
    get details(): Words[] {
      return saved && store.isHeld(saved.id) ? [message("result.notSaved"), ...details] : details;
    },
    footnote: share,
    get choices(): ScreenAction[] {
      return [...end.choices, ...share ? [{ label: message("result.copy"), run: copyShare }] : []];
    },
  };
}
