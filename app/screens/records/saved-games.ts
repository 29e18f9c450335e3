/** The lists of games to continue and to replay. */
import { InputError } from "../../../words/errors.ts";
import type { GameSummary } from "../../profile/game-summary.ts";
import type { SavedGame } from "../../profile/saved-game.ts";
import type { App, Screen } from "../app.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { gameText, playersText, resultText, sentenceOf, whenText } from "./saved-game-text.ts";
import type { Shelf } from "../../profile/store.ts";
import type { Entry } from "../../../render/view.ts";
import { ListScreen } from "../widgets/list.ts";
import type { Row } from "../widgets/rows.ts";
import { storedPreview } from "../widgets/preview.ts";
import { say, worded } from "../../../words/say.ts";

type Opener = (entry: Entry, saved: SavedGame) => void;

const LAYOUT = { width: 35, maxWidth: 44, isFiltered: true };

/** Returns why the game could not be opened, if it could not. */
export function openStored(
  app: App,
  shelf: Shelf,
  entry: Entry,
  id: string,
  open: Opener,
): string | void {
  const saved = app.store.load(shelf, id);
  if (!saved) return say("savedGames.gone");
  try {
    open(entry, saved);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return say("store.damagedGame", { id, cause: error.words });
  }
}

/** No row for a game that this Parlor does not have. */
function storedRows(
  app: App,
  shelf: Shelf,
  games: readonly GameSummary[],
  open: Opener,
): (Row & { readonly id: string })[] {
  const [now, preview] = [new Date(), storedPreview(app, shelf)];
  return games.flatMap((summary) => {
    const entry = app.catalogue.find(({ id }) => id === summary.game)?.loaded;
    if (!entry) return [];
    const { text, tone } = resultText(entry, summary);
    return {
      id: summary.id,
      category: worded(entry.game.title),
      label: gameText(entry, summary),
      value: text,
      tone,
      detail: [playersText(entry, summary), whenText(new Date(summary.date), now)] as const,
      note: sentenceOf(summary),
      preview: (canvas: Canvas) => preview(canvas, entry, summary),
      activate: () => openStored(app, shelf, entry, summary.id, open),
    };
  });
}

export function continueScreen(app: App, games: readonly GameSummary[], resume: Opener): Screen {
  let rows = storedRows(app, "unfinished", games, resume).map((row) => ({
    ...row,
    remove(): void {
      app.store.discard(row.id);
      rows = rows.filter(({ id }) => id !== row.id);
    },
  }));
  return new ListScreen(app, {
    ...LAYOUT,
    title: say("savedGames.continue"),
    rows: () => rows,
    empty: say("savedGames.noneWaiting"),
  });
}

export function pastGamesScreen(app: App, replay: Opener): Screen {
  const rows = storedRows(app, "finished", app.store.summaries("finished"), replay);
  return new ListScreen(app, {
    ...LAYOUT,
    title: say("savedGames.past"),
    rows: () => rows,
    empty: say("savedGames.noneFinished"),
  });
}
