/** What the drills of named openings and of studies share: one line, played from memory. */
import { timeUntil } from "../../render/draw/format.ts";
import { message } from "../../words/message.ts";
import { type Quiz, slipsText } from "../play/exercises/quiz.ts";
import type { Card } from "../play/model.ts";
import { rescheduled, type Schedule } from "../profile/training.ts";

/** `keep` stores when the line is next due, and gives the rest of the closing card. */
export function lineQuiz(
  line: readonly string[],
  known: Schedule | undefined,
  keep: (schedule: Schedule) => Omit<Card, "tone">,
): Pick<Quiz, "actions" | "rightMove" | "isDone" | "finish"> {
  return {
    actions: [],
    rightMove: ({ moves }) => line[moves.length],
    isDone: ({ moves }) => moves.length >= line.length,
    finish(slips) {
      const now = new Date();
      // Copying a line from the panel is not yet knowing it.
      const schedule = rescheduled(known, slips === 0 && known !== undefined, now);
      const card = keep(schedule);
      const comesBack = message("train.comesBack", { when: timeUntil(schedule.due, now) });
      const details = [...card.details, slipsText(slips), comesBack];
      return { ...card, tone: slips === 0 ? "good" : "plain", details };
    },
  };
}
