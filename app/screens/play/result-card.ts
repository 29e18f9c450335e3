/** The card that stands beside the board when a session ends, or asks something. */
import type { App } from "../app.ts";
import { drawBox } from "../../../render/draw/box.ts";
import { type Canvas } from "../../../render/draw/canvas.ts";
import { CONFETTI_MS, drawConfetti } from "../../../render/draw/confetti.ts";
import { FRAME_MS } from "../../../render/draw/motion.ts";
import { drawCheer } from "../../../render/draw/cheer.ts";
import { LETTER_ROWS } from "../../../render/draw/pixels.ts";
import { bold, type Colour, dim, type Line } from "../../../render/draw/style.ts";
import { clipped, paragraph } from "../../../render/draw/text.ts";
import { type Input, isKey, keyLabel } from "../../../render/terminal/keys.ts";
import type { ScreenAction } from "../../play/action.ts";
import { glyph } from "../../../render/draw/theme.ts";
import { worded } from "../../../words/say.ts";
import { actionKeyLabel } from "../widgets/actions.ts";
import type { Card } from "../../play/model.ts";
import { message, type Words } from "../../../words/message.ts";
import { capitalised } from "../../../words/text.ts";
import { bodyOf } from "../../../render/draw/chrome.ts";

/** Mouse targets from here on are the card's choices; those below are cells. */
const CHOICE_TARGETS = 1_000_000;
const BORDER_ROWS = 2;
/** For no and for yes. */
const ANSWER_KEYS = ["escape", "y"];

export interface CardTiming {
  /** When the last move has been seen to the end. */
  readonly showsAt: number;
  /** How long the playing keys must rest, so that one which is held or mashed chooses nothing. */
  readonly restMs: number;
}

export class ResultCard {
  isAside = false;
  #selected = 0;
  #showsAt: number;
  #listensAt: number;
  #cheersUntil: number;

  constructor(readonly app: App, readonly card: Card, readonly timing: CardTiming) {
    this.#showsAt = timing.showsAt;
    this.#listensAt = timing.restMs && timing.showsAt + timing.restMs;
    this.#cheersUntil = card.cheer && app.look.animated ? timing.showsAt + CONFETTI_MS : 0;
  }

  get #choices(): ScreenAction[] {
    if (this.card.isQuestion) return [...this.card.choices];
    const { choices } = this.card;
    // A choice that comes later goes last, so that none moves from under the pointer.
    const isLate = ({ command }: ScreenAction): boolean => command === "retry";
    return [
      ...choices.filter((choice) => !isLate(choice)),
      { label: message("play.seeBoard"), run: () => this.isAside = true },
      ...choices.filter(isLate),
    ];
  }

  /** Takes the playing keys and the mouse. Any other key only ends the celebration. */
  handle(input: Input, now: number): boolean {
    if (this.card.isQuestion && isKey(input, ...ANSWER_KEYS)) {
      this.#choices[Number(isKey(input, ANSWER_KEYS[1]))].run();
      return true;
    }
    const { command } = input;
    const isPlaying = ["act", "up", "down", "left", "right"].includes(command ?? "");
    if (isPlaying && (now < this.#listensAt || input.kind === "key" && input.phase === "repeat")) {
      if (now < this.#listensAt) this.#listensAt = now + this.timing.restMs;
      return true;
    }
    const wasOpening = now < Math.max(this.#showsAt, this.#cheersUntil);
    if (input.kind !== "hover") [this.#showsAt, this.#cheersUntil] = [0, 0];
    if (wasOpening && (command === "act" || isKey(input, "escape"))) return true;
    if (this.isAside) {
      if (command === "act") this.isAside = false;
      return isPlaying;
    }
    const choices = this.#choices;
    if (input.kind === "click" || input.kind === "hover") {
      if (!choices[input.index - CHOICE_TARGETS]) return true;
      this.#selected = input.index - CHOICE_TARGETS;
    } else if (command === "up" || command === "down") {
      const step = command === "up" ? -1 : 1;
      this.#selected = (this.#selected + step + choices.length) % choices.length;
    } else if (!isPlaying) return this.card.isQuestion === true && command !== "quit";
    if (command === "act" || input.kind === "click") choices[this.#selected].run();
    return true;
  }

  /** How soon it will look different. */
  untilChangeMs(now: number): number | undefined {
    if (now < this.#showsAt) return this.#showsAt - now;
    if (now < this.#cheersUntil) return 2 * FRAME_MS;
    return now < this.#listensAt ? this.#listensAt - now : undefined;
  }

  isShown(now: number): boolean {
    return now >= this.#showsAt && !this.isAside;
  }

  /** The card takes the middle of `column`, and a celebration the body of `screen`. */
  draw(screen: Canvas, column: Canvas, now: number): void {
    if (!this.isShown(now)) return;
    const { look } = this.app;
    const { tone, cheer, headline, underCheer = headline, details } = this.card;
    const colour = { good: look.theme.good, plain: look.theme.accent, bad: look.theme.bad }[tone];
    if (now < this.#cheersUntil) drawConfetti(bodyOf(screen), now - this.#showsAt, look);

    const width = column.width - 4;
    const choiceRows = this.#choices.length + BORDER_ROWS;
    const textUnder = (heading: Words): Line[] =>
      [
        ...paragraph(worded(heading), width, { fg: colour, bold: true }),
        [],
        ...details.flatMap((words) => worded(words).split("\n")).flatMap((sentence) =>
          paragraph(sentence, width)
        ),
        ...(details.length > 0 ? [[]] : []),
      ].slice(0, Math.max(1, column.height - choiceRows));
    const hasLetters = cheer && look.painted &&
      textUnder(underCheer).length + choiceRows + LETTER_ROWS <= column.height;
    const text = textUnder(hasLetters ? underCheer : headline);
    const plainHeight = text.length + choiceRows;
    const top = hasLetters ? LETTER_ROWS : 0;
    const box = column.centred({ width: column.width, height: plainHeight + top });
    const inside = drawBox(box, look, { fg: colour });
    if (hasLetters) {
      drawCheer(box.region(1, 1, box.width - 2), worded(cheer), colour);
    }
    text.forEach((line, row) => inside.writeCentred(top + row, line));
    this.#drawChoices(inside.region(0, top + text.length), look.theme.accent, now);
  }

  #drawChoices(canvas: Canvas, accent: Colour, now: number): void {
    const isListening = now >= this.#listensAt;
    this.#choices.forEach((choice, index) => {
      const row = canvas.region(0, index, canvas.width, 1);
      const label = clipped(capitalised(worded(choice.label)), row.width - 4);
      const key = this.card.isQuestion
        ? keyLabel([ANSWER_KEYS[index]], this.app.look.ascii)
        : actionKeyLabel(choice, this.app);
      row.writeRight(0, [dim(key)]);
      row.write(0, 0, [
        index === this.#selected && isListening
          ? bold(glyph(this.app.look, "► ", "> ") + label, accent)
          : `  ${label}`,
      ]);
      row.target({ index: CHOICE_TARGETS + index });
    });
  }
}
