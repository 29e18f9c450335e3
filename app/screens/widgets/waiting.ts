import { asSentence, InputError } from "../../../words/errors.ts";
import type { Size } from "../../../games/game.ts";
import type { App, Screen } from "../app.ts";
import { type Canvas, centre } from "../../../render/draw/canvas.ts";
import { BACK_HINT, drawFooter, drawTitle, QUIT_HINT } from "../../../render/draw/chrome.ts";
import { say, worded } from "../../../words/say.ts";

export interface Wait {
  readonly title: string;
  /** Gives the screen that takes this one's place, or a sentence to say that there is none. */
  prepare(tell: (news: string) => void, left: AbortSignal): Promise<Screen | string>;
}

/** Stands in for a screen that takes a moment to prepare. The work starts as it is first shown. */
export class WaitingScreen implements Screen {
  readonly #left = new AbortController();
  #text = say("widgets.waiting");
  #hasStarted = false;

  constructor(readonly app: App, readonly wait: Wait) {}

  minimumSize(): Size {
    return { width: 36, height: 10 };
  }

  handle(): boolean {
    return false;
  }

  update(): undefined {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    const show = (next: Screen | string): void => {
      if (this.#left.signal.aborted) return;
      if (typeof next === "string") this.#text = next;
      else this.app.replace(next);
      queueMicrotask(() => this.app.refresh());
    };
    this.wait.prepare(show, this.#left.signal).then(show, (error) => {
      if (!(error instanceof InputError)) throw error;
      show(worded(asSentence(error.message)));
    });
  }

  close(): void {
    this.#left.abort();
  }

  draw(canvas: Canvas): void {
    drawTitle(canvas, this.app.look, this.wait.title);
    canvas.writeCentred(centre(canvas.height, 1), [this.#text]);
    drawFooter(canvas, this.app, [], [BACK_HINT, QUIT_HINT]);
  }
}
