/** The part of a study's panel that says what was played from the position. */
import type { ScoredMove } from "../../../../ai/bot.ts";
import { scoreOf } from "../../../../games/cells/position-search.ts";
import type { GameFilter } from "../../../../games/formats/game-filter.ts";
import { type Game, otherSeat } from "../../../../games/game.ts";
import { figureText, say } from "../../../../words/say.ts";
import type { Canvas } from "../../../../render/draw/canvas.ts";
import { hintKeyLabel } from "../../../../render/draw/chrome.ts";
import { bold, dim, type Line } from "../../../../render/draw/style.ts";
import { clipped, padded, paragraph, textWidth } from "../../../../render/draw/text.ts";
import { formatScore, NO_FIGURE } from "../../../../render/reports/figures.ts";
import type { Database } from "../../../database/database.ts";
import type { Explorer } from "../../../database/explorer.ts";
import type { Study } from "../../../play/study/study.ts";
import type { App } from "../../app.ts";
import { shownVariant } from "../../../../words/names.ts";
import type { MoveTree } from "../../../../games/tree.ts";

/** The mouse's number for a move's row is this less the move's cell. */
export const MOVE_TARGETS = -1000;
const MOVE_WIDTH = 4;
const FIGURE_WIDTHS = [8, 7, 8];

/** Empty unless files are being read. */
export function progressTexts({ indexing, revision }: Database): string[] {
  if (!indexing) return revision === 0 ? [say("database.looking")] : [];
  const { files, filesDone, games } = indexing;
  return [
    say("database.indexing", { file: Math.min(files, filesDone + 1), files }),
    say("database.indexed", { count: games }),
  ];
}

function filterTexts({ spellings, seat, since, until }: GameFilter, { seats }: Game): string[] {
  const texts = (spellings ?? []).slice(0, 1).map((name) =>
    seat === undefined ? name : say("database.playerAs", { name, side: seats[seat] })
  );
  if (since && until) texts.push(say("database.between", { since, until }));
  else if (since) texts.push(say("database.since", { since }));
  else if (until) texts.push(say("database.until", { until }));
  return texts;
}

/** Games under other rules are not searched, though they may have had the same moves. */
function noneText({ game, setup }: MoveTree): string {
  return game.variants.length > 1
    ? say("database.noneByRule", { rule: shownVariant(setup.variant) })
    : say("database.noneHere");
}

function figures(...texts: string[]): string {
  return texts.map((text, at) =>
    " ".repeat(Math.max(1, FIGURE_WIDTHS[at] - textWidth(text))) + text
  )
    .join("");
}

export function drawDatabase(panel: Canvas, app: App, explorer: Explorer, study: Study): void {
  const { board, board: { tree, state, seatToMove }, entry: { game } } = study;
  const { database } = explorer;
  const { accent, bad, good } = app.look.theme;
  const { games, moves } = explorer.continuations(tree);
  const key = hintKeyLabel({ command: "databaseGames", label: "" }, app);
  // What is listed where a pass is forced is the other side's moves, which the engine has not scored.
  const seat = seatToMove !== undefined && board.mustPass ? otherSeat(seatToMove) : seatToMove;
  const scored = board.mustPass ? [] : study.pondering.moves ?? [];
  const count = games === 0
    ? noneText(tree)
    : seat === undefined || moves.length === 0
    ? say("search.games", { count: games })
    : say("database.scoredFor", { count: games, side: game.seats[seat] });
  const heading: Line[] = [
    ...progressTexts(database).map((text) => [bold(text, accent)]),
    ...database.hasFaults ? [[bold(say("database.hasFaults", { key }), bad)]] : [],
    ...filterTexts(explorer.filter, game).map((text) => [bold(clipped(text, panel.width))]),
    ...paragraph(count, panel.width),
    ...games === 0 && database.sources.added.length === 0
      ? paragraph(say("database.noFiles", { key }), panel.width, { dim: true })
      : [],
  ];
  const nameOf = ({ action }: ScoredMove): string => game.formatAction(state, action);
  const rows = moves.slice(0, Math.max(0, panel.height - heading.length - 1));
  // The engine's choice is worth a row even if nobody played it, or too few to be listed.
  const best = scored.slice(0, 1).map(nameOf).find((name) => !rows.some((r) => r.move === name));
  if (best) {
    const unplayed = { move: best, games: 0, wins: 0, draws: 0, losses: 0 };
    if (rows.length >= panel.height - heading.length - 1) rows.pop();
    rows.push(moves.find(({ move }) => move === best) ?? unplayed);
  }
  const titles = [
    say("search.gamesColumn"),
    say("search.scoreColumn"),
    say("database.engineColumn"),
  ];
  panel.writeLines(heading);
  if (rows.length === 0) return;
  panel.write(0, heading.length, [
    dim(padded(say("search.nextColumn"), MOVE_WIDTH) + figures(...titles)),
  ]);
  rows.forEach((next, at) => {
    const engine = scored.find((move) => nameOf(move) === next.move);
    const share = scoreOf(next);
    const row = panel.region(0, heading.length + 1 + at, panel.width, 1);
    row.write(0, 0, [
      bold(
        next.move.padEnd(MOVE_WIDTH),
        engine && engine.score === scored[0].score ? good : undefined,
      ),
      figures(
        figureText(next.games),
        share === undefined ? NO_FIGURE : `${Math.round(share * 100)}%`,
        engine ? formatScore(engine.score, engine.exact) : NO_FIGURE,
      ),
    ]);
    const cell = game.parseAction(state, next.move) as number | undefined;
    if (cell !== undefined) row.target({ index: MOVE_TARGETS - cell });
  });
}
