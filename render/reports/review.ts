/** A reviewed game, for printing: its moves, a graph, each side's mistakes and its accuracy. */
import type { Playable } from "../../ai/roster.ts";
import { reasonAbout } from "../../ai/review/coach.ts";
import {
  isScored,
  type Mistake,
  mistakesIn,
  scoreAfter,
  turningPoints,
  wasHopeless,
} from "../../ai/review/grades.ts";
import type { ReviewedMove, ScoredReview } from "../../ai/review/reviewed-move.ts";
import { PASS_WORD, type Seat } from "../../games/game.ts";
import {
  accuracyTexts,
  GRADE_WORDS,
  gradeCounts,
  harmText,
  markedMove,
  phaseNames,
} from "./review-text.ts";
import { formatLoss, formatScore } from "./figures.ts";
import { formatGraph } from "./graph.ts";
import type { Cell } from "./model.ts";
import { formatTable, type TextStyle } from "./text.ts";
import { listOf, message, type Words } from "../../words/message.ts";
import { say, worded } from "../../words/say.ts";
import { RunningPerformance } from "../../ai/review/performance.ts";

/** Numbered as players count, without passes. */
type Numbered<Move> = Move & { readonly number: number };

export interface ReviewContext {
  /** Whose mistakes to list, if not everyone's. */
  readonly seats?: readonly Seat[];
  /** How many of the first moves nobody chose. */
  readonly preset?: number;
  /** A board that is played alone has no sides, so it goes by who played it. */
  readonly player?: Words;
}

const LINE_MOVES = 8;

export function formatReview(
  reviewed: readonly ReviewedMove[],
  playable: Playable,
  style: TextStyle,
  context: ReviewContext = {},
): string {
  const { game } = playable;
  const moves = reviewed.filter(({ move }) => move !== PASS_WORD)
    .map((move, at) => ({ ...move, number: at + 1 }));
  if (moves.length === 0) return say("review.noMoves");
  const everySeat = game.seats.map((_, seat) => seat as Seat);
  const sides = game.solo && context.player ? [context.player] : game.seats;
  const movesOf = (seat: Seat): typeof moves => moves.filter((move) => move.seat === seat);
  const scored = moves.filter(isScored);
  const blocks = [
    moveTable(moves, playable, style, context),
    ...scored.length === 0 ? [] : [
      graph(moves, playable, style),
      ...(context.seats ?? everySeat).map((seat) =>
        mistakeList(sides[seat], movesOf(seat), playable)
      ),
      formatTable({
        nameColumns: 1,
        header: [say("review.accuracy"), say("review.game"), ...phaseNames()],
        rows: everySeat.map((
          seat,
        ) => [worded(sides[seat]), ...accuracyTexts(new RunningPerformance(movesOf(seat)))]),
      }, style),
    ],
    everySeat.map((seat) => summary(worded(sides[seat]), movesOf(seat), playable, context)),
  ];
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}

function moveTable(
  moves: readonly Numbered<ReviewedMove>[],
  { game, roster, roster: { unit } }: Playable,
  style: TextStyle,
  { preset = 0 }: ReviewContext,
): string[] {
  const figures = (reviewed: ScoredReview): Cell[] => {
    const { ply, loss, exact, grade } = reviewed;
    const cost = loss > 0 ? formatLoss(loss, exact) : "";
    return [
      grade ? { text: cost, tone: "behind" } : cost,
      formatScore(scoreAfter(reviewed), exact),
      ply < preset ? say("review.preset") : exact ? say("study.exact") : "",
    ];
  };
  const rows = moves.map((reviewed): Cell[] => [
    String(reviewed.number),
    ...game.solo ? [] : [worded(game.seats[reviewed.seat])],
    markedMove(reviewed),
    reviewed.ply < preset || wasHopeless(roster, reviewed) ? "" : reviewed.best,
    ...isScored(reviewed)
      ? figures(reviewed)
      : ["", "", reviewed.best === reviewed.move ? "" : say("review.differs")],
  ]);
  const names = [
    say("review.number"),
    ...game.solo ? [] : [say("review.side")],
    say("review.move"),
    say("review.best"),
  ];
  const header = [
    ...names,
    ...moves.some(isScored) ? [say("review.loss"), say(`unitColumn.${unit}`), ""] : ["", "", ""],
  ];
  return formatTable({ nameColumns: names.length, header, rows }, style).map((line) =>
    line.trimEnd()
  );
}

function graph(
  moves: readonly Numbered<ReviewedMove>[],
  { game, roster }: Playable,
  style: TextStyle,
): string[] {
  const { unit } = roster;
  let latest = 0;
  const scores = moves.map((move) => latest = isScored(move) ? scoreAfter(move) : latest);
  // With no opponent, zero is not a level game, and may lie far below every score.
  const base = game.solo ? Math.floor(scores.reduce((low, score) => Math.min(low, score))) : 0;
  const points = turningPoints(moves, roster).map(({ number, move }) => `${number}. ${move}`);
  return [
    say(`unitGraph.${unit}`, { side: game.seats[0] }),
    ...formatGraph(scores, base, style),
    points.length === 0
      ? say("review.noTurningPoint")
      : say("review.turningPoints", { moves: listOf(points, "comma") }),
  ];
}

function mistakeList(
  side: Words,
  moves: readonly Numbered<ReviewedMove>[],
  playable: Playable,
): string[] {
  return [
    say("review.sideCounts", { side, counts: gradeCounts(moves) }),
    ...mistakesIn(moves).flatMap((mistake) => describeMistake(mistake, playable)),
  ];
}

function describeMistake(mistake: Numbered<Mistake>, { roster }: Playable): string[] {
  const { number, best, grade, reason, playedLine } = mistake;
  const harm = harmText(roster.unit, mistake);
  const replies = playedLine.slice(1, 1 + LINE_MOVES);
  return [
    `  ${say(GRADE_WORDS[grade].lost, { number: String(number), harm, best })}`,
    ...reason ? [`    ${worded(reasonAbout(reason, message("coach.it")))}`] : [],
    ...replies.length > 0 ? [`    ${say("review.refutedBy", { moves: replies.join(" ") })}`] : [],
  ];
}

function summary(
  side: Words,
  own: readonly ReviewedMove[],
  { roster }: Playable,
  { preset = 0 }: ReviewContext,
): string {
  const wasForced = (move: ReviewedMove): boolean =>
    isScored(move) && move.accuracy === null && !wasHopeless(roster, move);
  const chosen = own.filter((move) => move.ply >= preset && !wasForced(move));
  if (chosen.length === 0) return say("review.choseNone", { side });
  const moves = chosen.filter((move) => !wasHopeless(roster, move));
  if (moves.length === 0) return say("review.lostAlready", { side });
  const perfect = moves.filter(({ move, best }) => move === best).length;
  const times = { side, perfect, count: moves.length };
  if (!moves.some(isScored)) return say("review.agreed", times);
  if (roster.unit !== "discs") return say("review.foundBest", times);
  const lost = moves.filter(isScored).reduce((total, { loss }) => total + loss, 0);
  const loss = formatLoss(lost, moves.every(({ exact }) => exact));
  return say("review.foundBestInDiscs", { ...times, loss });
}
