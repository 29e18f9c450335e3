import type { App, Screen } from "../app.ts";
import type { Canvas } from "../draw/canvas.ts";
import { dim, type Line } from "../draw/style.ts";
import { lineWidth } from "../draw/text.ts";
import { localDay } from "../format.ts";
import { entryScores, scoreLines, SCORES_WIDTH } from "../score-lines.ts";
import { glyph } from "../theme.ts";
import { ListScreen } from "./list.ts";
import type { Row } from "./rows.ts";
import { TextScreen } from "./text.ts";

/** What does not fit is cut at the end of a table, or else of a line. */
function drawLines(canvas: Canvas, lines: readonly Line[]): void {
  const room = canvas.height - 1;
  const lastGap = lines.findLastIndex((line, index) => line.length === 0 && index < room);
  const shown = lines.length <= canvas.height
    ? lines
    : [...lines.slice(0, lastGap > room / 2 ? lastGap + 1 : room), [dim("Enter shows the rest.")]];
  canvas.centred({ width: SCORES_WIDTH, height: shown.length }).writeLines(shown);
}

export function scoresScreen(app: App): Screen {
  const [finished, today] = [app.store.summaries("finished"), localDay(new Date())];
  const ruled = (heading: Line): Line => {
    const length = Math.max(0, SCORES_WIDTH - lineWidth(heading) - 1);
    return [...heading, dim(` ${glyph(app.look, "─", "-").repeat(length)}`)];
  };
  const rows = app.catalogue.map((entry): Row => {
    const lines = scoreLines(entryScores(entry, finished, today), today, app.look, ruled);
    return {
      label: entry.game.title,
      preview: (canvas) => drawLines(canvas, lines),
      activate: () => app.open(new TextScreen(app, `${entry.game.title} scores`, () => lines)),
    };
  });
  const selected = Math.max(
    0,
    app.catalogue.findIndex(({ game }) => game.id === app.settings.lastGame),
  );
  return new ListScreen(app, { title: "Scores", width: 20, selected, rows: () => rows });
}
