/** The part of a study's panel that a review fills. */
import { isScored, wasHopeless } from "../../../ai/review/grades.ts";
import type { ReviewedMove } from "../../../ai/review/reviewed-move.ts";
import type { Seat } from "../../../games/game.ts";
import type { MoveTree } from "../../../games/tree.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { moveListLines } from "../../../render/draw/panel.ts";
import { bold, dim, type Line } from "../../../render/draw/style.ts";
import {
  clipped,
  lineWidth,
  padded,
  paragraph,
  rightAligned,
  textWidth,
  widest,
} from "../../../render/draw/text.ts";
import {
  accuracyTexts,
  costText,
  gradeCountsText,
  markedMove,
  moveName,
} from "../../../render/reports/review-text.ts";
import type { Review } from "../../play/study/review.ts";
import type { EngineLine } from "../../play/study/engine-line.ts";
import type { Look } from "../../../render/draw/theme.ts";
import type { Entry } from "../../../render/view.ts";
import { drawGraph, PLY_TARGETS } from "./review-graph.ts";
import { PHASES, reasonAbout } from "../../../ai/review/coach.ts";
import { message, type Words } from "../../../words/message.ts";
import { say, worded } from "../../../words/say.ts";
import { printable } from "../../../words/text.ts";

export interface ReviewPicture {
  readonly review: Review;
  /** Who played a board that has no sides. */
  readonly player: Words;
  readonly tree: MoveTree;
  /** The move of the game that is being looked at, which the tree has left if it is on a `line`. */
  readonly ply: number;
  readonly line?: EngineLine;
  readonly look: Look;
}

const LABEL_WIDTH = 8;
const FIGURE_WIDTH = 5;
const NAME_WIDTH = 8;
const JUDGEMENT_ROWS = 5;
/** A panel this tall has blank rows between its parts, and the opponent's accuracy. */
const ROOMY_HEIGHT = 23;
const GRAPH_SHARE = 0.27;
const MIN_GRAPH_HEIGHT = 5;
const MOVE_LIST_WIDTH = 15;
const MOVE_LIST_HEIGHT = 6;
const FINDING_WIDTH = 24;

const labelled = (
  label: string,
  ...value: Line
): Line => [dim(padded(`${label} `, LABEL_WIDTH)), ...value];

function explanation(entry: Entry, reviewed: ReviewedMove): string {
  if (!reviewed.grade) return "";
  const { reason, playedLine: [, reply] } = reviewed;
  const grade = message(`review.${reviewed.grade}`);
  if (reason) {
    const because = reasonAbout(reason, message("coach.itAfterColon"));
    return say("study.gradeBecause", { grade, reason: because });
  }
  return reply
    ? say("study.runsInto", { grade, reply: moveName(entry, reply) })
    : say("study.sentence", { cause: grade });
}

/** Said only of a move that the judge was asked to think longer about. */
function effortText(review: Review, { ply, exact }: ReviewedMove): string {
  const seconds = review.secondsOn(ply);
  if (seconds === undefined) return "";
  return `  ${exact ? say("study.proven") : say("study.thoughtFor", { seconds })}`;
}

/** The move about to be played, beside the best one. */
function judgementLines(
  { review, tree, ply, look: { theme } }: ReviewPicture,
  width: number,
): Line[] {
  const reviewed = review.moves.at(ply);
  if (!reviewed) return [];
  const { move, best, grade } = reviewed;
  const name = bold(moveName(review.entry, move));
  if (review.isPreset(ply)) {
    return [labelled(say("study.preset"), name), [say("study.nobodyChose")]];
  }
  if (!review.choiceAt(ply)) return [labelled(say("study.next"), name)];
  if (wasHopeless(review.entry.roster, reviewed)) {
    return [labelled(say("study.played"), name), ...paragraph(say("study.allLose"), width)];
  }
  const played = bold(
    markedMove(reviewed, review.entry),
    grade ? theme.bad : move === best ? theme.good : undefined,
  );
  const withCost = labelled(say("study.played"), played, `  ${costText(review.entry, reviewed)}`);
  return [
    lineWidth(withCost) <= width ? withCost : labelled(say("study.played"), played),
    labelled(
      say(isScored(reviewed) ? "review.best" : "study.engine"),
      bold(moveName(review.entry, best, tree.stateAt(ply)), theme.good),
      dim(effortText(review, reviewed)),
    ),
    ...paragraph(explanation(review.entry, reviewed), width),
  ];
}

/** The moves of a line, with the one just played picked out. */
function engineLines(
  { review, tree, look }: ReviewPicture,
  line: EngineLine,
  width: number,
): Line[] {
  const shown = tree.ply - line.reviewed.ply;
  const moves = line.moves.map((move) => moveName(review.entry, move));
  const perRow = Math.floor((width + 1) / (widest(moves) + 1));
  const spans = moves.map((move, at) =>
    at === shown - 1 ? bold(`${move} `, look.theme.accent) : { text: `${move} `, dim: at >= shown }
  );
  return [
    [
      line.isBest
        ? bold(say("study.theBestLine"), look.theme.good)
        : bold(say("study.theRefutation"), look.theme.bad),
    ],
    ...Array.from(
      { length: Math.ceil(spans.length / perRow) },
      (_, row) => spans.slice(row * perRow, (row + 1) * perRow),
    ),
  ];
}

function accuracyLines({ review, player }: ReviewPicture, seats: readonly Seat[]): Line[] {
  const { entry: { game }, performances } = review;
  const labels = game.solo
    ? [clipped(printable(worded(player)), NAME_WIDTH)]
    : game.seats.map(worded);
  const headings = [say("study.whole"), ...PHASES.map((phase) => say(`study.${phase}`))];
  const columns = (texts: string[]): string[] =>
    texts.map((text, at) =>
      rightAligned(text, Math.max(FIGURE_WIDTH, textWidth(headings[at]) + 1))
    );
  const labelWidth = widest([say("review.accuracy"), ...labels]);
  return [
    [padded(say("review.accuracy"), labelWidth), ...columns(headings)].map(dim),
    ...seats.map((seat): Line => {
      const [whole, ...phases] = columns(accuracyTexts(performances[seat]));
      return [padded(labels[seat], labelWidth), bold(whole), ...phases];
    }),
  ];
}

function findingsHeading(review: Review, width: number): string {
  const { entry: { game }, moves, record, seats, findings } = review;
  const count = findings.length;
  if (!review.isComplete) {
    return say("study.reviewing", {
      percent: Math.floor(100 * moves.length / record.moves.length),
    });
  }
  if (!review.hasScores) return say("study.disagreements", { count });
  const heading = (counts: string | number): string =>
    seats.length < game.seats.length
      ? say("study.ownMistakes", { side: game.seats[seats[0]], counts })
      : say("study.allMistakes", { counts });
  const full = heading(count === 0 ? say("study.none") : gradeCountsText(review.gradeCounts));
  return textWidth(full) <= width ? full : heading(count);
}

/** As many as fit, round the current move. A click seeks to one. */
function findingRows(
  { review, tree, ply: shown, look }: ReviewPicture,
  height: number,
): { readonly ply: number; readonly line: Line }[] {
  const { findings, entry, line, seats } = review;
  const room = height - 1;
  const passed = review.findingsBefore(shown);
  const first = Math.max(0, Math.min(passed - (room >> 1), findings.length - room));
  return findings.slice(first, first + room).map((finding) => {
    const { ply, seat } = finding;
    const number = `${line.countedAt(ply) + 1}.`.padStart(4);
    const badge = seats.length > 1 && entry.view.sides?.badge(seat, look, tree.state);
    const text = `${markedMove(finding, entry).padEnd(entry.game.solo ? 6 : 5)} ${
      costText(entry, finding)
    }`;
    return {
      ply,
      line: [
        dim(`${number} `),
        ...badge ? [badge, " "] : [],
        ply === shown ? bold(text, look.theme.accent) : text,
      ],
    };
  });
}

function drawFindings(canvas: Canvas, picture: ReviewPicture): void {
  const { review, look } = picture;
  if (review.fault) {
    const text = say("study.stopped", { cause: review.fault });
    return canvas.writeLines(paragraph(text, canvas.width, { fg: look.theme.bad }));
  }
  canvas.write(0, 0, [dim(findingsHeading(review, canvas.width))]);
  findingRows(picture, canvas.height).forEach(({ ply, line }, index) => {
    const row = canvas.region(0, 1 + index, canvas.width, 1);
    row.write(0, 0, line);
    row.target({ index: PLY_TARGETS + ply });
  });
}

/** The moves get a column of their own where the panel is wide enough for both lists. */
function drawLists(canvas: Canvas, picture: ReviewPicture): void {
  const width = canvas.width - MOVE_LIST_WIDTH;
  if (
    picture.review.entry.view.moveWords || width < FINDING_WIDTH ||
    canvas.height < MOVE_LIST_HEIGHT ||
    findingRows(picture, canvas.height).some(({ line }) => lineWidth(line) > width)
  ) {
    return drawFindings(canvas, picture);
  }
  drawFindings(canvas.region(0, 0, width), picture);
  const { review: { moves, line }, tree, look } = picture;
  const marked = (ply: number): string => moves[ply] ? markedMove(moves[ply]) : tree.moves[ply];
  const rows = moveListLines(tree, canvas.height - 1, look, line.length, marked);
  canvas.region(width, 0).writeLines([[dim(` ${say("review.moves")}`)], ...rows]);
}

export function drawReview(canvas: Canvas, picture: ReviewPicture): void {
  const { review, ply, line, look } = picture;
  const isRoomy = canvas.height >= ROOMY_HEIGHT;
  let top = 0;
  const next = (height: number, gap = Number(isRoomy)): Canvas => {
    const part = canvas.region(0, top, canvas.width, height);
    top += height + gap;
    return part;
  };
  // A well's score means little by itself, and the list of mistakes needs the room.
  if (review.hasScores && !review.entry.view.realTime) {
    const height = Math.max(MIN_GRAPH_HEIGHT, Math.floor(canvas.height * GRAPH_SHARE) | 1);
    drawGraph(next(height, 1), review, ply, look);
  }
  next(JUDGEMENT_ROWS, 0).writeLines(judgementLines(picture, canvas.width));
  if (line) {
    return canvas.region(0, top).writeLines(engineLines(picture, line, canvas.width));
  }
  if (review.hasScores) {
    const everySeat = review.entry.game.seats.map((_, seat) => seat as Seat);
    const accuracy = accuracyLines(picture, isRoomy ? everySeat : review.seats);
    next(accuracy.length).writeLines(accuracy);
  }
  drawLists(canvas.region(0, top), picture);
}
