/** A reviewed game, for printing: its moves, a graph of its evaluation and its turning points. */
import type { Playable } from "../../ai/bot.ts";
import { type ReviewedMove, scoreAfter, turningPoints } from "../../ai/review.ts";
import { isSolo } from "../../games/game.ts";
import { count } from "../../games/text.ts";
import { PASS_WORD } from "../../games/transcript.ts";
import { formatLoss, formatScore } from "./figures.ts";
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
  const scores = moves.map(scoreAfter);
  // With no opponent, zero is not a level game, and may lie far below every score.
  const base = isSolo(game) ? Math.floor(scores.reduce((low, score) => Math.min(low, score))) : 0;
  const blocks = [
    moveTable(moves, points, playable, style),
    [`Score in ${roster.unit}${side}, move by move`, ...formatGraph(scores, base, style)],
    points.length === 0
      ? ["No move changed the game much."]
      : ["Turning points", ...points.map((move) => describePoint(move, playable))],
    game.seats.map((name, seat) =>
      summary(name, moves.filter((move) => move.seat === seat), playable)
    ),
  ];
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}

function moveTable(
  moves: readonly NumberedMove[],
  points: readonly NumberedMove[],
  { game }: Playable,
  style: TextStyle,
): string[] {
  const rows = moves.map((reviewed): Cell[] => {
    const { number, seat, move, best, loss, exact } = reviewed;
    const cost = loss > 0 ? formatLoss(loss, exact) : "";
    const isPoint = points.includes(reviewed);
    return [
      String(number),
      ...isSolo(game) ? [] : [game.seats[seat]],
      move,
      best,
      isPoint ? { text: `? ${cost}`, tone: "behind" } : cost,
      formatScore(scoreAfter(reviewed), exact),
      exact ? "exact" : "",
    ];
  });
  const names = ["No.", ...isSolo(game) ? [] : ["Side"], "Move", "Best"];
  const header = [...names, "Loss", "Score", ""];
  return formatTable({ nameColumns: names.length, header, rows }, style).map((line) =>
    line.trimEnd()
  );
}

function describePoint(reviewed: NumberedMove, { game, roster }: Playable): string {
  const { number, seat, move, best, loss, score, exact } = reviewed;
  const side = isSolo(game) ? "" : `, ${game.seats[seat]}`;
  const cost = `${formatLoss(loss, exact)} ${roster.unit}`;
  const change = [score, scoreAfter(reviewed)].map((each) => formatScore(each, exact)).join(" to ");
  return `  Move ${number}${side}: ${move} lost ${cost} (${change}); ${best} was best`;
}

function summary(name: string, moves: readonly ReviewedMove[], { roster }: Playable): string {
  const lost = moves.reduce((total, { loss }) => total + loss, 0);
  const perfect = moves.filter(({ loss }) => loss === 0).length;
  return `${name} found the best move ${perfect} of ${count(moves.length, "time")}, ` +
    `and lost ${formatLoss(lost, moves.every(({ exact }) => exact))} ${roster.unit} in all.`;
}
