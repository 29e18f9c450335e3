/** The list of studies that were kept. */
import { treeOf } from "../../../games/record.ts";
import type { Entry } from "../../../render/view.ts";
import { say, worded } from "../../../words/say.ts";
import { reopened } from "../../play/study/same-game.ts";
import type { SavedStudy } from "../../profile/saved-study.ts";
import type { App, Screen } from "../app.ts";
import { drawState } from "../widgets/preview.ts";
import { whenText } from "../records/saved-game-text.ts";
import { ListScreen } from "../widgets/list.ts";
import type { Row } from "../widgets/rows.ts";
import { studyScreen } from "./open-study.ts";
import { studyTitle, unlessDamaged } from "./study-text.ts";
import type { StudyOptions } from "./study.ts";

/** A longer game is previewed at this move, so that choosing a row stays quick. */
const PREVIEW_MOVES = 400;

export function savedStudiesScreen(
  app: App,
  entries: readonly Entry[],
  routes: (entry: Entry) => StudyOptions,
): Screen {
  let rows: Row[] = [];
  const rowOf = (entry: Entry, saved: SavedStudy): Row => {
    const { id, event, moves, variations = [] } = saved;
    const game = worded(entry.game.title);
    let state: unknown;
    return {
      label: studyTitle(entry, saved),
      category: game,
      detail: [
        say("study.extent", { game, count: variations.length + 1 }),
        whenText(new Date(saved.changed), new Date()),
      ],
      note: event,
      preview: (canvas) =>
        unlessDamaged(saved, () => {
          const shown = { ...saved, moves: moves.slice(0, PREVIEW_MOVES), variations: undefined };
          drawState(canvas, entry, state ??= treeOf(entry.game, shown).state, app.look);
        }),
      activate: () =>
        unlessDamaged(saved, () => {
          const { contest, origin } = reopened(entry.game, saved);
          app.open(studyScreen(app, entry, contest, { ...routes(entry), origin }));
        }),
      remove(): void {
        app.store.discardStudy(id);
        list();
      },
    };
  };
  const list = (): void => {
    rows = app.store.studies().flatMap((saved) => {
      const entry = entries.find(({ game }) => game.id === saved.game);
      return entry ? rowOf(entry, saved) : [];
    });
  };
  return new ListScreen(app, {
    title: say("study.saved"),
    width: 38,
    maxWidth: 50,
    isFiltered: true,
    shown: list,
    rows: () => rows,
    empty: say("study.noneSaved"),
  });
}
