/** A reviewed game, for printing: its moves, a graph of its evaluation and its turning points. */
import type { Playable } from "../../ai/bot.ts";
import { type ReviewedMove, scoreAfter, turningPoints } from "../../ai/review.ts";
import { isSolo } from "../../games/game.ts";
import { count } from "../../games/text.ts";
import { PASS_WORD } from "../../games/transcript.ts";
import { formatScore } from "./analysis.ts";
import { formatGraph } from "./graph.ts";
import type { Cell } from "./model.ts";
import { formatTable, type TextStyle } from "./text.ts";

interface NumberedMove extends ReviewedMove {
  /** As players count, without passes. */
  readonly number: number;
}

export function formatReview(
  reviewed: readonly ReviewedMove[],
  playable: Playable,
  style: TextStyle,
): string {
  const { game, roster } = playable;
  const moves = reviewed.filter(({ move }) => move !== PASS_WORD)
    .map((move, at) => ({ ...move, number: at + 1 }));
  if (moves.length === 0) return "There are no moves to review.";
  const points = turningPoints(moves, roster);
  const side = isSolo(game) ? "" : ` for ${game.seats[0]}`;
  const blocks = [
    moveTable(moves, points, playable, style),
    [`Score in ${roster.unit}${side}, move by move`, ...formatGraph(moves.map(scoreAfter), style)],
    points.length === 0
      ? ["No move changed the game much."]
      : ["Turning points", ...points.map((move) => describePoint(move, playable))],
    game.seats.map((name, seat) =>
      summary(name, moves.filter((move) => move.seat === seat), playable)
    ),
  ];
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}

function formatLoss(loss: number): string {
  return formatScore(loss).replace("+", "");
}

function moveTable(
  moves: readonly NumberedMove[],
  points: readonly NumberedMove[],
  { game }: Playable,
  style: TextStyle,
): string[] {
  const rows = moves.map((reviewed): Cell[] => {
    const { number, seat, move, best, loss, exact } = reviewed;
    const cost = loss > 0 ? formatLoss(loss) : "";
    const isPoint = points.includes(reviewed);
    return [
      String(number),
      game.seats[seat],
      move,
      best,
      isPoint ? { text: `? ${cost}`, tone: "behind" } : cost,
      formatScore(scoreAfter(reviewed)),
      exact ? "exact" : "",
    ];
  });
  const header = ["No.", "Side", "Move", "Best", "Loss", "Score", ""];
  return formatTable({ nameColumns: 4, header, rows }, style).map((line) => line.trimEnd());
}

function describePoint(reviewed: NumberedMove, { game, roster }: Playable): string {
  const { number, seat, move, best, loss, score } = reviewed;
  const change = `${formatScore(score)} to ${formatScore(scoreAfter(reviewed))}`;
  return `  Move ${number}, ${game.seats[seat]}: ${move} lost ${formatLoss(loss)} ${roster.unit} ` +
    `(${change}); ${best} was best`;
}

function summary(name: string, moves: readonly ReviewedMove[], { roster }: Playable): string {
  const lost = moves.reduce((total, { loss }) => total + loss, 0);
  const perfect = moves.filter(({ loss }) => loss === 0).length;
  return `${name} found the best move ${perfect} of ${count(moves.length, "time")}, ` +
    `and lost ${formatLoss(lost)} ${roster.unit} in all.`;
}
