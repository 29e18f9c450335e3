import type { Lesson } from "../../ai/training/tutor.ts";
import type { Setup } from "../../games/game.ts";
import { usualSetup } from "../../games/setup.ts";
import type { Screen } from "../screens/app.ts";
import { ListScreen } from "../screens/widgets/list.ts";
import { drawState } from "../screens/widgets/preview.ts";
import type { Course } from "./course.ts";
import { say, worded } from "../../words/say.ts";
import { message } from "../../words/message.ts";

function setupOf({ entry }: Course, { position }: Lesson): Setup {
  return { ...usualSetup(entry.game), position };
}

function lessonScreen(course: Course, lessons: readonly Lesson[], index: number): Screen {
  const lesson = lessons[index];
  const { name, title, teaching, answers, moral } = lesson;
  const next = lessons[index + 1] && ((): Screen => lessonScreen(course, lessons, index + 1));
  return course.quizScreen({
    setup: setupOf(course, lesson),
    title: message("train.lessonTitle", { game: course.entry.game.title, lesson: title }),
    aside: message("train.place", { at: index + 1, total: lessons.length }),
    task: message("train.yourMove"),
    paragraphs: teaching,
    actions: [course.onward(index, message("train.skip"), next)],
    rightMove: () => answers[0],
    faultOf: (move) => answers.includes(move) ? undefined : message("exercise.not", { move }),
    isDone: ({ moves }) => moves.length > 0,
    finish(slips) {
      if (slips === 0) {
        course.record(({ lessons }) => ({ lessons: [...new Set([...lessons, name])] }));
      }
      const choices = [course.onward(index, message("train.nextLesson"), next)];
      return {
        tone: slips === 0 ? "good" : "plain",
        headline: title,
        details: [moral],
        choices,
      };
    },
  });
}

export function lessonsScreen(course: Course, lessons: readonly Lesson[]): Screen {
  const { app, entry } = course;
  let done = course.progress.lessons;
  return new ListScreen(app, {
    title: course.titled("train.lessonsTitle"),
    width: 29,
    labelWidth: 20,
    selected: Math.max(0, lessons.findIndex(({ name }) => !done.includes(name))),
    shown: () => done = course.progress.lessons,
    rows: () =>
      lessons.map((lesson, index) => ({
        label: worded(lesson.title),
        value: done.includes(lesson.name) ? say("train.done") : "",
        preview: (canvas) =>
          drawState(canvas, entry, entry.game.start(setupOf(course, lesson)), app.look),
        activate: () => app.open(lessonScreen(course, lessons, index)),
      })),
  });
}
