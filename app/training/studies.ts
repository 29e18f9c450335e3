/** Drills of the player's own studies, from one side. */
import { freshSeed } from "../../ai/players/fresh-seed.ts";
import { Random } from "../../games/math/random.ts";
import { type Seat, SEATS } from "../../games/game.ts";
import { type GameRecord, treeOf } from "../../games/record.ts";
import type { MoveTree } from "../../games/tree.ts";
import { message, type Words } from "../../words/message.ts";
import { say, worded } from "../../words/say.ts";
import { type QuizPosition } from "../play/exercises/quiz.ts";
import { nodesTo, repertoireOf, type StudiedLine } from "../play/study/repertoire.ts";
import { dueAmong, type TrainingProgress } from "../profile/training.ts";
import type { Screen } from "../screens/app.ts";
import { ListScreen } from "../screens/widgets/list.ts";
import type { Row } from "../screens/widgets/rows.ts";
import { studyTitle, unlessDamaged } from "../screens/study/study-text.ts";
import type { Course } from "./course.ts";
import { lineQuiz } from "./line-drill.ts";

/** The panel has room for no more. */
const SHOWN_MOVES = 60;

export interface Drill {
  readonly title: string;
  readonly tree: MoveTree;
  readonly seat: Seat;
  readonly lines: readonly StudiedLine[];
}

export function drillsOf({ entry }: Course, title: string, record: GameRecord): Drill[] {
  const tree = treeOf(entry.game, record);
  return SEATS.map((seat) => ({ title, tree, seat, lines: repertoireOf(tree, seat) }));
}

/** The lines that are due, the longest waiting first, and those that are new. */
function waitingIn(
  { lines }: Drill,
  { studied }: TrainingProgress,
): { due: StudiedLine[]; fresh: StudiedLine[] } {
  const byKey = new Map(lines.map((line) => [line.key, line]));
  const known = new Set(studied.map(({ key }) => key));
  return {
    due: dueAmong(studied, new Date()).flatMap(({ key }) => byKey.get(key) ?? []),
    fresh: lines.filter(({ key }) => !known.has(key)),
  };
}

function nextLine(course: Course, drill: Drill): StudiedLine | undefined {
  const { due, fresh } = waitingIn(drill, course.progress);
  return due.at(0) ?? fresh.at(0);
}

function lineScreen(
  course: Course,
  drill: Drill,
  { key, end }: StudiedLine,
  index: number,
): Screen {
  const { title, tree, seat } = drill;
  const nodes = nodesTo(end);
  const line = nodes.map(({ move }) => move);
  const written = line.slice(0, SHOWN_MOVES).join(" ");
  const known = course.progress.studied.find((each) => each.key === key);
  const faultOf = (move: string, { moves: { length } }: QuizPosition): Words | undefined => {
    if (move === line[length]) return undefined;
    const isStudied = tree.branchesOf(nodes[length].parent!).some((each) => each.move === move);
    return message(isStudied ? "train.sideLine" : "train.leavesStudy", { move });
  };
  return course.quizScreen({
    setup: tree.setup,
    seat,
    title: course.titled("train.studiesTitle"),
    aside: title,
    task: message("train.playStudy", { side: tree.game.seats[seat] }),
    paragraphs: known
      ? [message("train.fromMemory", { line: title, count: end.counted })]
      : [message("train.newStudyLine"), written],
    faultOf,
    ...lineQuiz(line, known, (schedule) => {
      course.record(({ studied }) => ({
        studied: [...studied.filter((each) => each.key !== key), { key, ...schedule }],
      }));
      const next = nextLine(course, drill);
      const onward = next && (() => lineScreen(course, drill, next, index + 1));
      return {
        headline: message("train.lineDone"),
        details: [],
        choices: [course.onward(index, message("train.nextLine"), onward)],
      };
    }),
  });
}

/** With nothing due or new, any line is asked, for practice. The drill must have a line. */
export function drillScreen(course: Course, drill: Drill): Screen {
  const any = new Random(freshSeed()).pick(drill.lines);
  return lineScreen(course, drill, nextLine(course, drill) ?? any, 0);
}

function drillRow(course: Course, drill: Drill, progress: TrainingProgress): Row {
  const { due, fresh } = waitingIn(drill, progress);
  const side = drill.tree.game.seats[drill.seat];
  const standing = due.length > 0
    ? say("train.dueCount", { count: due.length })
    : fresh.length > 0
    ? say("train.newCount", { count: fresh.length })
    : "";
  return {
    label: drill.title,
    category: worded(side),
    detail: [say("train.linesAs", { side, count: drill.lines.length }), standing],
    activate: () => course.app.open(drillScreen(course, drill)),
  };
}

/** A line that no study has any more is not counted as due, but keeps its place for its return. */
function noteGone(course: Course, drills: readonly Drill[]): void {
  const present = new Set(drills.flatMap(({ lines }) => lines.map(({ key }) => key)));
  if (course.progress.studied.every(({ key, isGone }) => !isGone === present.has(key))) return;
  course.record(({ studied }) => ({
    studied: studied.map((each) => ({ ...each, isGone: !present.has(each.key) || undefined })),
  }));
}

export function studiesScreen(course: Course): Screen {
  const { app, entry } = course;
  const drills: Drill[] = [];
  for (const saved of app.store.studies().filter(({ game }) => game === entry.game.id)) {
    unlessDamaged(saved, () => drills.push(...drillsOf(course, studyTitle(entry, saved), saved)));
  }
  noteGone(course, drills);
  let rows: Row[] = [];
  return new ListScreen(app, {
    title: course.titled("train.studiesTitle"),
    width: 44,
    isFiltered: true,
    shown(): void {
      const { progress } = course;
      const isDue = (drill: Drill): number => Math.sign(waitingIn(drill, progress).due.length);
      rows = drills.filter(({ lines }) => lines.length > 0).sort((a, b) => isDue(b) - isDue(a))
        .map((drill) => drillRow(course, drill, progress));
    },
    rows: () => rows,
    empty: say("study.noneSaved"),
  });
}
