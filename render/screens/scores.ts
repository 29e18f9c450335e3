import type { App, Screen } from "../app.ts";
import { entryScores, scoreLines } from "../score-lines.ts";
import { ListScreen } from "./list.ts";
import type { Row } from "./rows.ts";
import { TextScreen } from "./text.ts";

const TABLE_WIDTH = 48;

export function scoresScreen(app: App): Screen {
  const finished = app.store.finished();
  const rows = app.catalogue.map((entry): Row => {
    const lines = scoreLines(entryScores(entry, finished));
    return {
      label: entry.game.title,
      preview: (canvas) =>
        canvas.centred({ width: TABLE_WIDTH, height: lines.length }).writeLines(lines),
      activate: () => app.open(new TextScreen(app, `${entry.game.title} scores`, () => lines)),
    };
  });
  const selected = Math.max(
    0,
    app.catalogue.findIndex(({ game }) => game.id === app.settings.lastGame),
  );
  return new ListScreen(app, { title: "Scores", width: 22, selected, rows: () => rows });
}
