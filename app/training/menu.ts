/** The kinds of training that a game has, and the menu of them. */
import type { Tutor } from "../../ai/training/tutor.ts";
import { dueIn, type DueKind } from "../profile/today.ts";
import type { TrainingProgress } from "../profile/training.ts";
import { usualSetup } from "../../games/setup.ts";
import type { App, Screen } from "../screens/app.ts";
import { ListScreen } from "../screens/widgets/list.ts";
import { drawSample } from "../screens/widgets/preview.ts";
import { choiceRow, type Row } from "../screens/widgets/rows.ts";
import type { Entry } from "../../render/view.ts";
import { Course } from "./course.ts";
import { lessonsScreen } from "./lessons.ts";
import { mistakesScreen } from "./mistakes.ts";
import { openingsScreen } from "./openings.ts";
import { studiesScreen } from "./studies.ts";
import { dailyPuzzleScreen, puzzlesScreen } from "./puzzles.ts";
import { say, worded } from "../../words/say.ts";
import { localDay } from "../../words/times.ts";
import { message, type Words } from "../../words/message.ts";

export interface Exercises {
  /** As `parlor train` takes it. */
  readonly name: string;
  readonly label: Words;
  readonly note: Words;
  standing(progress: TrainingProgress): string;
  open(course: Course): Screen;
}

function dueText(progress: TrainingProgress, drill: DueKind): string {
  const due = dueIn(progress, new Date())[drill];
  return due > 0 ? say("train.dueCount", { count: due }) : "";
}

function tutoredExercises(tutor: Tutor): Exercises[] {
  const { lessons } = tutor;
  const all: Exercises[] = [{
    name: "puzzles",
    label: message("train.puzzles"),
    note: message("train.puzzlesNote"),
    standing: ({ puzzlesSolved }) =>
      puzzlesSolved > 0 ? say("train.solvedCount", { count: puzzlesSolved }) : "",
    open: (course) => puzzlesScreen(course, tutor),
  }, {
    name: "daily",
    label: message("train.daily"),
    note: message("train.dailyNote"),
    standing: ({ daily }) => daily === localDay(new Date()) ? say("train.done") : "",
    open: (course) => dailyPuzzleScreen(course, tutor),
  }, {
    name: "lessons",
    label: message("train.lessons"),
    note: message("train.lessonsNote"),
    standing: (progress) =>
      say("train.place", { at: progress.lessons.length, total: lessons.length }),
    open: (course) => lessonsScreen(course, lessons),
  }];
  return all.filter(({ name }) => name !== "lessons" || lessons.length > 0);
}

const MISTAKES: Exercises = {
  name: "mistakes",
  label: message("train.mistakes"),
  note: message("train.mistakesNote"),
  standing: (progress) => dueText(progress, "mistakes"),
  open: (course) => mistakesScreen(course),
};

const STUDIES: Exercises = {
  name: "studies",
  label: message("train.studies"),
  note: message("train.studiesNote"),
  standing: (progress) => dueText(progress, "studies"),
  open: studiesScreen,
};

function openingExercises({ openings: judgedOpenings }: Tutor): Exercises[] {
  if (!judgedOpenings) return [];
  return [{
    name: "openings",
    label: message("train.openings"),
    note: message("train.openingsNote"),
    standing: (progress) => dueText(progress, "openings"),
    open: (course) => openingsScreen(course, judgedOpenings),
  }];
}

export async function exercisesOf({ game, roster }: Entry): Promise<Exercises[]> {
  const tutor = await roster.tutor?.();
  return [
    ...(tutor ? tutoredExercises(tutor) : []),
    ...(roster.review ? [MISTAKES] : []),
    ...(tutor ? openingExercises(tutor) : []),
    ...(game.solo ? [] : [STUDIES]),
  ];
}

export async function openExercise(app: App, entry: Entry, wanted: string): Promise<void> {
  const exercise = (await exercisesOf(entry)).find(({ name }) => name === wanted);
  if (exercise) app.open(exercise.open(new Course(app, entry, { setup: usualSetup(entry.game) })));
}

export async function trainingMenu(app: App): Promise<Screen> {
  const all = await Promise.all(
    app.catalogue.map(async ({ load }) => {
      const entry = await load();
      const course = new Course(app, entry, { setup: usualSetup(entry.game) });
      return { course, exercises: await exercisesOf(entry) };
    }),
  );
  const games = all.filter(({ exercises }) => exercises.length > 0);
  const richest = games.reduce((best, each) =>
    each.exercises.length > best.exercises.length ? each : best
  );
  let chosen = games.find(({ course }) => course.entry.game.id === app.settings.lastGame) ??
    richest;
  let progress: TrainingProgress;
  const choose = (game: typeof chosen): void => {
    chosen = game;
    progress = game.course.progress;
  };
  const exerciseRow = ({ label, note, standing, open }: Exercises, index: number): Row => ({
    label: worded(label),
    note,
    value: standing(progress),
    startsGroup: index === 0,
    activate: () => app.open(open(chosen.course)),
  });
  return new ListScreen(app, {
    title: say("train.title"),
    width: 35,
    labelWidth: 14,
    selected: 1,
    shown: () => choose(chosen),
    preview: (canvas) =>
      drawSample(canvas, chosen.course.entry, chosen.course.options.setup, app.look),
    rows: () => [
      choiceRow(
        say("train.game"),
        games,
        chosen,
        ({ course }) => worded(course.entry.game.title),
        choose,
      ),
      // The day's puzzles are under Today.
      ...chosen.exercises.filter(({ name }) => name !== "daily").map(exerciseRow),
    ],
  });
}
