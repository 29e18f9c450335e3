/** One player's training in one game: what its screens have in common. */
import type { Thinker } from "../../ai/workers/thinker.ts";
import type { Setup } from "../../games/game.ts";
import {
  type ProgressChange,
  progressOf,
  type TrainingProgress,
  withProgress,
} from "../profile/training.ts";
import type { App, Screen } from "../screens/app.ts";
import { planOfQuiz, type Quiz } from "../play/exercises/quiz.ts";
import { PlayScreen } from "../screens/play/play.ts";
import { type ScreenAction, screenAction } from "../play/action.ts";
import type { Entry } from "../../render/view.ts";
import { say } from "../../words/say.ts";
import { message, type Words } from "../../words/message.ts";

type TitleId =
  | "train.puzzlesTitle"
  | "train.dailyTitle"
  | "train.lessonsTitle"
  | "train.openingsTitle"
  | "train.studiesTitle"
  | "train.mistakesTitle";

export interface CourseOptions {
  readonly setup: Setup;
  readonly seed?: number;
  /** How many exercises make a sitting. Without it there is no end. */
  readonly count?: number;
}

export class Course {
  constructor(readonly app: App, readonly entry: Entry, readonly options: CourseOptions) {}

  get progress(): TrainingProgress {
    return progressOf(this.app.store.training(), this.#learner);
  }

  get #learner(): Pick<TrainingProgress, "player" | "game"> {
    return { player: this.app.settings.name, game: this.entry.game.id };
  }

  record(change: ProgressChange): void {
    this.app.store.changeTraining((training) => withProgress(training, this.#learner, change));
  }

  titled(id: TitleId): string {
    return say(id, { game: this.entry.game.title });
  }

  quizScreen(quiz: Omit<Quiz, "entry">): Screen {
    return new PlayScreen(this.app, planOfQuiz({ ...quiz, entry: this.entry }, say("play.you")));
  }

  /** Leads from exercise `index` to the next, or back once the sitting is over. */
  onward(index: number, label: Words, next: (() => Screen) | undefined): ScreenAction {
    return next && index + 1 < (this.options.count ?? Infinity)
      ? screenAction("newGame", label, () => this.app.replace(next()))
      : screenAction("newGame", message("train.finish"), () => this.app.back());
  }
}

/** A question to a worker as a promise, which never settles once `signal` has called it off. */
export function asked<Answer>(
  thinker: Thinker,
  question: Parameters<typeof thinker.ask<Answer>>[0],
  signal?: AbortSignal,
): Promise<Answer> {
  return new Promise((resolve) => {
    if (signal?.aborted) return;
    const cancel = thinker.ask(question, resolve);
    signal?.addEventListener("abort", cancel);
  });
}
