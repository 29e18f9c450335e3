/** The lists of games to continue and to replay. */
import { InputError } from "../../games/errors.ts";
import { playerNames, type SavedGame } from "../../games/saved-game.ts";
import { describeSetup } from "../../games/setup.ts";
import { count, grouped } from "../../games/text.ts";
import type { App, Screen } from "../app.ts";
import { localTime } from "../format.ts";
import type { Entry } from "../view.ts";
import { ListScreen } from "./list.ts";
import type { Row } from "./rows.ts";
import { drawRecord } from "./preview.ts";

type Opener = (entry: Entry, saved: SavedGame) => void;

const LAYOUT = { width: 35, labelWidth: 17 };

function summary(saved: SavedGame): string {
  const { result, moves, assisted } = saved;
  const names = playerNames(saved);
  const outcome = !result
    ? count(moves.length, "move")
    : names.length === 1
    ? `score ${grouped(result.scores[0])}`
    : result.winner === null
    ? "drawn"
    : `${names[result.winner]} won`;
  return `${names.join(" v ")}, ${describeSetup(saved)}: ${outcome}${
    assisted ? ", with undo or hints" : ""
  }`;
}

/** No row for a game that this Parlor does not have. */
function savedRows(app: App, saved: SavedGame, open: Opener): Row[] {
  return app.catalogue.filter(({ game }) => game.id === saved.game).map((entry) => ({
    label: localTime(new Date(saved.date)),
    value: entry.game.title,
    note: summary(saved),
    preview: (canvas) => drawRecord(canvas, entry, saved, app.look),
    activate(): string | void {
      try {
        open(entry, saved);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return `${saved.id}.json is damaged: ${error.message}`;
      }
    },
  }));
}

export function continueScreen(app: App, games: readonly SavedGame[], resume: Opener): Screen {
  let rows: Row[] = games.flatMap((saved) =>
    savedRows(app, saved, resume).map((row) => {
      const removable: Row = {
        ...row,
        remove(): void {
          app.store.discard(saved.id);
          rows = rows.filter((each) => each !== removable);
        },
      };
      return removable;
    })
  );
  return new ListScreen(app, {
    ...LAYOUT,
    title: "Continue",
    rows: () => rows,
    empty: "No game is waiting.",
  });
}

export function pastGamesScreen(app: App, replay: Opener): Screen {
  const rows = app.store.finished().flatMap((saved) => savedRows(app, saved, replay));
  return new ListScreen(app, {
    ...LAYOUT,
    title: "Past games",
    rows: () => rows,
    empty: "Finished games are kept here.",
  });
}
