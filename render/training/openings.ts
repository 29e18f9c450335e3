/** Drills of the named openings: each is shown once, and then asked for from memory. */
import type { Seat } from "../../games/game.ts";
import { Match } from "../../games/match.ts";
import { type NamedOpening, namedOpenings } from "../../games/named-openings.ts";
import { dueAmong, isDue, type Progress, rescheduled } from "../../games/progress.ts";
import { usualSetup } from "../../games/setup.ts";
import { count } from "../../games/text.ts";
import type { Screen } from "../app.ts";
import { timeUntil } from "../format.ts";
import { slipsText } from "../plans/quiz.ts";
import { ListScreen } from "../screens/list.ts";
import { drawState } from "../screens/preview.ts";
import type { Row } from "../screens/rows.ts";
import type { Course } from "./course.ts";

/** Shortest first, which puts a line before those that grow from it. */
function linesOf({ entry }: Course): NamedOpening[] {
  return namedOpenings(entry.game).toSorted((a, b) => a.moves.length - b.moves.length);
}

/** One that is due, or else one that is new. */
function nextLine(course: Course): NamedOpening | undefined {
  const { openings } = course.progress;
  const lines = linesOf(course);
  const due = dueAmong(openings, new Date()).map(({ name }) =>
    lines.find((line) => line.name === name)
  );
  return due.find((line) => line) ??
    lines.find((line) => openings.every(({ name }) => name !== line.name));
}

function drillScreen(course: Course, { name, moves: line }: NamedOpening, index: number): Screen {
  const known = course.progress.openings.find((each) => each.name === name);
  const seat = (line.length - 1) % 2 as Seat;
  return course.quizScreen({
    setup: usualSetup(course.entry.game),
    // Every first move is the same but for a turn of the board.
    preset: line.slice(0, 1),
    seat,
    title: course.titled("openings"),
    aside: name,
    task: `Play the ${name}, as ${course.entry.game.seats[seat]}.`,
    paragraphs: known
      ? [`${name}: ${count(line.length, "move")}, from memory.`]
      : [`${name} is new to you. It goes:`, line.join(" ")],
    actions: [],
    rightMove: ({ moves }) => line[moves.length],
    faultOf: (move, { moves }) =>
      move === line[moves.length] ? undefined : `${move} leaves the line.`,
    isDone: ({ moves }) => moves.length >= line.length,
    finish(slips) {
      const now = new Date();
      // Copying a line from the panel is not yet knowing it.
      const schedule = rescheduled(known, slips === 0 && known !== undefined, now);
      course.record(({ openings }) => ({
        openings: [...openings.filter((each) => each.name !== name), { name, ...schedule }],
      }));
      const next = nextLine(course);
      return {
        tone: slips === 0 ? "good" : "plain",
        headline: name,
        details: [
          line.join(" "),
          slipsText(slips),
          `It comes back ${timeUntil(schedule.due, now)}.`,
        ],
        choices: [
          course.onward(index, "next line", next && (() => drillScreen(course, next, index + 1))),
        ],
      };
    },
  });
}

function lineRow(course: Course, line: NamedOpening, { openings }: Progress): Row {
  const { app, entry } = course;
  const schedule = openings.find(({ name }) => name === line.name);
  const now = new Date();
  return {
    label: line.name,
    value: !schedule ? "new" : isDue(schedule, now) ? "due" : "",
    note: line.moves.join(" "),
    preview(canvas): void {
      const match = new Match(entry.game, usualSetup(entry.game), 0);
      for (const move of line.moves) match.playText(move);
      drawState(canvas, entry, match.state, app.look);
    },
    activate: () => app.open(drillScreen(course, line, 0)),
  };
}

/** Opens on the line that is next. */
export function openingsScreen(course: Course): Screen {
  const lines = linesOf(course);
  let rows: Row[] = [];
  return new ListScreen(course.app, {
    title: course.titled("openings"),
    width: 35,
    labelWidth: 27,
    isFiltered: true,
    selected: Math.max(0, lines.indexOf(nextLine(course)!)),
    shown(): void {
      const { progress } = course;
      rows = lines.map((line) => lineRow(course, line, progress));
    },
    rows: () => rows,
  });
}
