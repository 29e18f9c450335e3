/** Drills of the named openings: each is shown once, and then asked for from memory. */
import { forSeat } from "../../ai/review/grades.ts";
import type { JudgedOpening, WeakMove } from "../../ai/training/tutor.ts";
import type { Seat } from "../../games/game.ts";
import { MoveTree } from "../../games/tree.ts";
import { dueAmong, isDue, type TrainingProgress } from "../profile/training.ts";
import { usualSetup } from "../../games/setup.ts";
import { signedWhole } from "../../words/text.ts";
import type { Screen } from "../screens/app.ts";
import { ListScreen } from "../screens/widgets/list.ts";
import { drawState } from "../screens/widgets/preview.ts";
import type { Row } from "../screens/widgets/rows.ts";
import { WaitingScreen } from "../screens/widgets/waiting.ts";
import type { Course } from "./course.ts";
import { say, worded } from "../../words/say.ts";
import { message } from "../../words/message.ts";
import { shownOpening } from "../../words/names.ts";
import { lineQuiz } from "./line-drill.ts";

type Lines = readonly JudgedOpening[];

/** The learner plays the side whose move completes the line. */
function learnerOf({ moves }: JudgedOpening): Seat {
  return (moves.length - 1) % 2 as Seat;
}

function worstOf(moves: readonly WeakMove[]): WeakMove | undefined {
  return moves.toSorted((a, b) => b.loss - a.loss).at(0);
}

/** The worst move that the line asks of the learner, if it asks a weak one. */
function flawOf(line: JudgedOpening): WeakMove | undefined {
  return worstOf(line.weakMoves.filter(({ seat }) => seat === learnerOf(line)));
}

/** One that is due, or else one that is new. A weak line is learnt only by choice. */
function nextLine({ progress: { openings } }: Course, lines: Lines): JudgedOpening | undefined {
  const due = dueAmong(openings, new Date()).map(({ name }) =>
    lines.find((line) => line.name === name)
  );
  return due.find((line) => line) ??
    lines.find((line) => !flawOf(line) && openings.every(({ name }) => name !== line.name));
}

/** It names no move, so it gives nothing away to one who plays from memory. */
function verdictText({ entry }: Course, line: JudgedOpening): string {
  const side = entry.game.seats[learnerOf(line)];
  const score = signedWhole(forSeat(learnerOf(line), line.score));
  return say(flawOf(line) ? "train.weakLine" : "train.bookScore", { score, side });
}

function weakMoveText({ entry }: Course, { seat, move, best, loss }: WeakMove): string {
  return say("train.weakMove", {
    side: entry.game.seats[seat],
    move,
    count: Math.round(loss),
    best,
  });
}

function drillScreen(course: Course, lines: Lines, opening: JudgedOpening, index: number): Screen {
  const { name, moves: line, weakMoves } = opening;
  const shown = shownOpening(name);
  const known = course.progress.openings.find((each) => each.name === name);
  const seat = learnerOf(opening);
  // The panel has room for one, and the learner's own matters most.
  const worst = flawOf(opening) ?? worstOf(weakMoves);
  const warnings = worst ? [weakMoveText(course, worst)] : [];
  const verdict = verdictText(course, opening);
  return course.quizScreen({
    setup: usualSetup(course.entry.game),
    // Every first move is the same but for a turn of the board.
    preset: line.slice(0, 1),
    seat,
    title: course.titled("train.openingsTitle"),
    aside: shown,
    task: message("train.playLine", { opening: name, side: course.entry.game.seats[seat] }),
    paragraphs: known
      ? [message("train.fromMemory", { line: shown, count: line.length }), verdict]
      : [
        message("train.newLine", { opening: name }),
        line.join(" "),
        verdict,
        ...warnings,
      ],
    faultOf: (move, { moves }) =>
      move === line[moves.length] ? undefined : message("train.leavesLine", { move }),
    ...lineQuiz(line, known, (schedule) => {
      course.record(({ openings }) => ({
        openings: [...openings.filter((each) => each.name !== name), { name, ...schedule }],
      }));
      const next = nextLine(course, lines);
      return {
        headline: shown,
        details: [line.join(" "), ...warnings],
        choices: [
          course.onward(
            index,
            message("train.nextLine"),
            next && (() => drillScreen(course, lines, next, index + 1)),
          ),
        ],
      };
    }),
  });
}

function lineRow(
  course: Course,
  lines: Lines,
  line: JudgedOpening,
  { openings }: TrainingProgress,
): Row {
  const { app, entry } = course;
  const schedule = openings.find(({ name }) => name === line.name);
  const now = new Date();
  const isWeak = flawOf(line) !== undefined;
  return {
    label: worded(shownOpening(line.name)),
    value: schedule && isDue(schedule, now)
      ? say("train.due")
      : isWeak
      ? say("train.weak")
      : schedule
      ? ""
      : say("train.new"),
    note: line.moves.join(" "),
    preview(canvas): void {
      const tree = new MoveTree(entry.game, usualSetup(entry.game), 0);
      for (const move of line.moves) tree.playText(move);
      drawState(canvas, entry, tree.state, app.look);
    },
    activate: () => app.open(drillScreen(course, lines, line, 0)),
  };
}

/** Opens on the line that is next. */
function listScreen(course: Course, lines: Lines): Screen {
  let rows: Row[] = [];
  return new ListScreen(course.app, {
    title: course.titled("train.openingsTitle"),
    width: 35,
    labelWidth: 27,
    isFiltered: true,
    selected: Math.max(0, lines.indexOf(nextLine(course, lines)!)),
    shown(): void {
      const { progress } = course;
      rows = lines.map((line) => lineRow(course, lines, line, progress));
    },
    rows: () => rows,
  });
}

export function openingsScreen(course: Course, judgedOpenings: () => Promise<Lines>): Screen {
  return new WaitingScreen(course.app, {
    title: course.titled("train.openingsTitle"),
    // Shortest first, which puts a line before those that grow from it.
    prepare: async () =>
      listScreen(
        course,
        (await judgedOpenings()).toSorted((a, b) => a.moves.length - b.moves.length),
      ),
  });
}
