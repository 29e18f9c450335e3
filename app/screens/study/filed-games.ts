/** The games of a file, to search and replay. */
import { openingName } from "../../../games/cells/named-openings.ts";
import type { App, Screen } from "../app.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { describePlayers, describeResult, listingOf } from "../../../render/reports/game-list.ts";
import type { Entry } from "../../../render/view.ts";
import { ListScreen } from "../widgets/list.ts";
import { drawState } from "../widgets/preview.ts";
import type { Row } from "../widgets/rows.ts";
import type { FiledGame } from "../../../games/formats/filed-game.ts";
import { botsOf, contestOf, wholeRecordOf } from "../../../games/record.ts";
import { listText, say, worded } from "../../../words/say.ts";
import { shownOpening } from "../../../words/names.ts";

/** A game as a list holds it. A file may have very many, so it is played again when needed. */
export interface ShelvedGame {
  readonly entry: Entry;
  readonly texts: Pick<Row, "label" | "value" | "detail" | "note">;
  restore(): FiledGame;
}

export function shelve(entry: Entry, number: number, filed: FiledGame): ShelvedGame {
  const listing = listingOf(filed);
  const { moveCount, event, date } = listing;
  const { contest, ...facts } = filed;
  const [tree] = contest.boards;
  const stored = JSON.stringify({ ...wholeRecordOf(contest), bots: botsOf(contest) });
  const length = say("study.moveCount", { count: moveCount });
  return {
    entry,
    texts: {
      label: describePlayers(listing),
      value: describeResult(listing),
      detail: [event ?? length, date ?? ""],
      note: listText(
        [
          say("study.gameNumber", { number: String(number) }),
          worded(shownOpening(openingName(tree) ?? "")),
          length,
          event ?? "",
        ].filter(Boolean),
        "clauses",
      ),
    },
    restore: () => ({ ...facts, contest: contestOf(entry.game, JSON.parse(stored)) }),
  };
}

export function filedGamesScreen(
  app: App,
  title: string,
  games: readonly ShelvedGame[],
  replay: (entry: Entry, game: FiledGame) => void,
): Screen {
  let shown: { readonly game: ShelvedGame; readonly state: unknown } | undefined;
  const preview = (canvas: Canvas, game: ShelvedGame): void => {
    if (shown?.game !== game) shown = { game, state: game.restore().contest.boards[0].state };
    drawState(canvas, game.entry, shown.state, app.look);
  };
  const rows = games.map((game): Row => ({
    ...game.texts,
    category: worded(game.entry.game.title),
    preview: (canvas) => preview(canvas, game),
    activate: () => replay(game.entry, game.restore()),
  }));
  return new ListScreen(app, {
    title,
    width: 44,
    maxWidth: 60,
    isFiltered: true,
    rows: () => rows,
  });
}
