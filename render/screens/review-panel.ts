/** The part of the replay screen's panel that a review fills. */
import { isSolo } from "../../games/game.ts";
import type { Canvas } from "../draw/canvas.ts";
import { evaluationText, factLine, moveNumber } from "../draw/panel.ts";
import { bold, dim, type Line } from "../draw/style.ts";
import type { Review } from "../session/review.ts";
import { glyph, type Look } from "../theme.ts";

/** Rows on each side of zero. Each holds two steps. */
const GRAPH_ROWS = 2;
const GRAPH_HEIGHT = 2 * GRAPH_ROWS + 1;
const MAX_BAR_WIDTH = 3;
const SEAT_WIDTH = 6;
/** The graph's mouse targets are numbered from here, clear of any board's cells. */
export const PLY_TARGETS = 1000;

function lossText(loss: number): string {
  return loss < 1 ? loss.toFixed(1) : String(Math.round(loss));
}

/** The move about to be played, beside the best one. */
function verdictLines(review: Review, ply: number, { theme }: Look): Line[] {
  const score = review.scoreAt(ply);
  const reviewed = review.moves.at(ply);
  // The end of a game is as certain as the move that led to it.
  const exact = (reviewed ?? review.moves[ply - 1])?.exact ?? false;
  const scoreLine = factLine("Evaluation", [
    score === undefined ? "" : evaluationText(review.entry, { score, exact }),
    dim(exact && review.entry.view.seatScore ? " exact" : ""),
  ]);
  if (!reviewed) return [scoreLine, [], []];
  const { move, best, loss } = reviewed;
  return [
    scoreLine,
    factLine("Played", [
      bold(move, loss > 0 ? theme.bad : theme.good),
      loss > 0 ? `  cost ${lossText(loss)}` : "",
    ]),
    factLine("Best", [bold(best, theme.good)]),
  ];
}

function turningPointLines(review: Review, ply: number, look: Look): Line[] {
  const { game } = review.entry;
  const points = review.turningPoints;
  if (!review.isComplete) {
    return [[
      dim(`Reviewing: ${Math.floor(100 * review.moves.length / review.record.moves.length)}%`),
    ]];
  }
  if (points.length === 0) return [[dim("No turning points")]];
  return [
    [dim("Turning points")],
    ...points.map((point): Line => {
      const number = String(moveNumber(game, review.record.moves, point.ply)).padStart(3);
      const mover = isSolo(game) ? "" : `${game.seats[point.seat]} `;
      const text = `${number}. ${mover}${point.move} cost ${lossText(point.loss)}`;
      return [point.ply === ply ? bold(text, look.theme.accent) : text];
    }),
  ];
}

/** Bars above and below an axis, on which the current move is marked. Clicks seek to a ply. */
function drawGraph(canvas: Canvas, review: Review, ply: number, look: Look): void {
  const { game } = review.entry;
  const bars = review.record.moves.length + 1;
  const room = canvas.width - (isSolo(game) ? 0 : SEAT_WIDTH);
  const width = bars > room ? room : bars * Math.min(MAX_BAR_WIDTH, Math.floor(room / bars));
  const current = Math.floor((ply + 0.5) * width / bars);
  const plyAt = (column: number): number =>
    column === current ? ply : Math.floor((column + 0.5) * bars / width);
  const scores = Array.from({ length: width }, (_, column) => review.scoreAt(plyAt(column)) ?? 0);
  const top = Math.max(review.entry.roster.decisiveScore, ...scores.map(Math.abs));
  scores.forEach((score, column) => {
    const steps = Math.round(Math.abs(score) / top * 2 * GRAPH_ROWS);
    const style = {
      fg: plyAt(column) === ply ? look.theme.accent : score > 0 ? look.theme.good : look.theme.bad,
    };
    const half = score > 0 ? glyph(look, "▄", ".") : glyph(look, "▀", "'");
    for (let row = 0; 2 * row < steps; row++) {
      canvas.put(
        column,
        GRAPH_ROWS - Math.sign(score) * (row + 1),
        steps - 2 * row > 1 ? glyph(look, "█", "#") : half,
        style,
      );
    }
    if (column === current) canvas.put(column, GRAPH_ROWS, glyph(look, "◆", "*"), style);
    else canvas.put(column, GRAPH_ROWS, glyph(look, "─", "-"), { dim: true });
    canvas.region(column, 0, 1, GRAPH_HEIGHT).target({ index: PLY_TARGETS + plyAt(column) });
  });
  if (isSolo(game)) return;
  game.seats.forEach((name, seat) =>
    canvas.write(width + 1, GRAPH_ROWS + 2 * seat - 1, [dim(name)])
  );
}

export function drawReview(canvas: Canvas, review: Review, ply: number, look: Look): void {
  const verdict = verdictLines(review, ply, look);
  const graphTop = verdict.length + 1;
  canvas.writeLines(verdict);
  drawGraph(canvas.region(0, graphTop), review, ply, look);
  canvas.region(0, graphTop + GRAPH_HEIGHT).writeLines(turningPointLines(review, ply, look));
}
