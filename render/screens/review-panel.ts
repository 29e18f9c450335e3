/** The part of the replay screen's panel that a review fills. */
import { isSolo } from "../../games/game.ts";
import { count } from "../../games/text.ts";
import type { Canvas } from "../draw/canvas.ts";
import { factLine, moveNumber } from "../draw/panel.ts";
import { bold, dim, type Line } from "../draw/style.ts";
import { shortScore } from "../format.ts";
import type { Review } from "../session/review.ts";
import { glyph, type Look } from "../theme.ts";

/** Rows on each side of zero. Each holds two steps. */
const GRAPH_ROWS = 2;
export const GRAPH_HEIGHT = 2 * GRAPH_ROWS + 1;
/** The graph's mouse targets are numbered from here, clear of any board's cells. */
export const PLY_TARGETS = 1000;

function lossText(loss: number): string {
  return loss < 1 ? loss.toFixed(1) : String(Math.round(loss));
}

/** "White +12", or in a one-player game "+12 balls". */
function standingText({ entry: { game, roster } }: Review, score: number): string {
  if (isSolo(game)) return `${shortScore(score)} ${roster.unit}`;
  return score === 0 ? "level" : `${game.seats[Number(score < 0)]} ${shortScore(Math.abs(score))}`;
}

/** The move about to be played, beside the best one. */
export function verdictLines(review: Review, ply: number, { theme }: Look): Line[] {
  const score = review.scoreAt(ply);
  const reviewed = review.moves.at(ply);
  const scoreLine = factLine("Evaluation", [
    score === undefined ? "" : standingText(review, score),
    dim(reviewed?.exact ? " exact" : ""),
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

export function turningPointLines(review: Review, ply: number, look: Look): Line[] {
  const { game } = review.entry;
  const points = review.turningPoints;
  if (!review.isComplete) {
    return [[
      dim(`Reviewed ${review.moves.length} of ${count(review.record.moves.length, "move")}`),
    ]];
  }
  if (points.length === 0) return [[dim("No turning points")]];
  return [
    [dim("Turning points")],
    ...points.map((point): Line => {
      const number = String(moveNumber(game, review.record.moves, point.ply)).padStart(3);
      const text = `${number}. ${game.seats[point.seat]} ${point.move} cost ${
        lossText(point.loss)
      }`;
      return [point.ply === ply ? bold(text, look.theme.accent) : text];
    }),
  ];
}

/** Bars above and below an axis, on which the current move is marked. Clicks seek to a ply. */
export function drawGraph(canvas: Canvas, review: Review, ply: number, look: Look): void {
  const length = review.record.moves.length;
  const width = Math.min(canvas.width, length + 1);
  const plyAt = (column: number): number => Math.round(column * length / Math.max(1, width - 1));
  const current = Math.round(ply * (width - 1) / Math.max(1, length));
  const scores = Array.from({ length: width }, (_, column) => review.scoreAt(plyAt(column)) ?? 0);
  const top = Math.max(review.entry.roster.decisiveScore, ...scores.map(Math.abs));
  scores.forEach((score, column) => {
    const steps = Math.round(Math.abs(score) / top * 2 * GRAPH_ROWS);
    const style = {
      fg: column === current ? look.theme.accent : score > 0 ? look.theme.good : look.theme.bad,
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
}
