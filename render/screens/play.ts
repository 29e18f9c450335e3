import type { Size } from "../../games/game.ts";
import type { GameRecord } from "../../games/record.ts";
import type { App, Screen } from "../app.ts";
import type { Canvas } from "../draw/canvas.ts";
import { FRAME_MS } from "../draw/motion.ts";
import { bold, type Line } from "../draw/style.ts";
import { minimumTableSize } from "../draw/table.ts";
import { type Input, isKey, type KeyHint } from "../keys.ts";
import { Advice } from "../session/advice.ts";
import type { Board } from "../session/board.ts";
import { ClockDriver } from "../session/clock-driver.ts";
import { type Driver, Playback } from "../session/driver.ts";
import { isWatched } from "../session/plan.ts";
import type { Session } from "../session/session.ts";
import { TurnDriver } from "../session/turn-driver.ts";
import type { Scene } from "../view.ts";
import { actionsScreen, paceActions, type ScreenAction, screenAction } from "./actions.ts";
import { helpScreen } from "./help.ts";
import { drawPlay } from "./play-picture.ts";
import { bannerText, passText, resultText, turnText } from "./play-status.ts";

/** Where a game in play leads. */
export interface PlayExits {
  /** The running score, with this game counted if it is over. */
  matchScore(): string | undefined;
  another(): void;
  review(record: GameRecord): void;
  leave(): void;
}

/** Enter is also the drop key, so for a moment after a real-time game it does not start another. */
const RESTART_GUARD_MS = 800;

export class PlayScreen implements Screen {
  readonly wantsReleases = true;
  readonly #playback = new Playback();
  readonly #driver: Driver;
  readonly #advice: Advice;
  #refusal: string | undefined;
  #ending: { readonly text: string; readonly at: number } | undefined;

  constructor(readonly app: App, readonly session: Session, readonly exits: PlayExits) {
    const { realTime } = session.plan.entry.view;
    this.#driver = realTime
      ? new ClockDriver(app, session, this.#playback, realTime)
      : new TurnDriver(app, session, this.#playback);
    this.#advice = new Advice(app);
    this.#playback.isPaused = realTime !== undefined && session.plan.history !== undefined;
  }

  minimumSize(): Size {
    return minimumTableSize(this.#driver.board, this.session.boards.length, this.app.look);
  }

  showActions(): void {
    this.app.open(actionsScreen(this.app, this.#actions()));
  }

  /** What can be done now, besides playing. */
  #actions(): ScreenAction[] {
    return [
      ...this.#gameActions(),
      screenAction("newGame", "new game", () => this.exits.another()),
      screenAction("help", "rules", () => this.#showHelp()),
    ];
  }

  handle(input: Input, now: number): boolean {
    const isWatching = isWatched(this.session.plan);
    if (input.kind === "key" && input.phase === "release") {
      return !isWatching && !!this.session.plan.entry.view.realTime &&
        !!this.#driver.control(input, now);
    }
    if (input.kind !== "hover") this.#refusal = undefined;
    this.#noteEnding(now);
    const action = this.#actions().find(({ command }) => command === input.command);
    if (action) action.run();
    else if (isKey(input, "escape")) {
      // The game has the first claim, to put down a ball.
      if (!this.#driver.control(input, now)) this.exits.leave();
    } else if (isKey(input, "tab")) this.showActions();
    else if (input.command === "act" && this.#ending) this.#playAgain(now - this.#ending.at);
    else if (input.command === "act" && (isWatching || this.#playback.isPaused)) {
      this.#togglePause();
    } else if (isWatching) return false;
    else {
      const reaction = this.#driver.control(input, now);
      this.#refusal = reaction?.refusal ?? this.#refusal;
      if (reaction?.refusal) this.app.ringBell();
      return reaction !== undefined;
    }
    return true;
  }

  update(now: number): number | undefined {
    const delay = this.#driver.update(now);
    this.#noteEnding(now);
    if (!this.#ending && this.#advice.follow(this.#driver.board)) this.session.assisted = true;
    const isAnimating = this.session.boards.some((board) => board.isAnimating(now, this.app.look));
    return isAnimating ? Math.min(delay ?? FRAME_MS, FRAME_MS) : delay;
  }

  rest(): void {
    this.loseFocus();
    this.#driver.rest();
    this.#advice.rest();
    this.session.save();
  }

  loseFocus(): void {
    const isAgainstClock = this.session.plan.entry.view.realTime && !isWatched(this.session.plan);
    if (isAgainstClock && !this.#playback.isPaused && !this.session.result) this.#togglePause();
  }

  draw(canvas: Canvas, now: number): void {
    const advice = this.#advice;
    drawPlay(canvas, this.app, {
      session: this.session,
      sceneOf: (board) => this.#sceneOf(board, now),
      status: this.#status(),
      bannerOf: (board) => bannerText(this.session, board, this.#playback.isPaused),
      matchScore: this.exits.matchScore(),
      advice: advice.showsEvaluation && !this.#ending ? advice : undefined,
      gameHints: this.#gameHints(),
      screenHints: this.#screenHints(),
    });
  }

  #gameActions(): ScreenAction[] {
    const { plan, result, boards } = this.session;
    const [driver, playback, advice] = [this.#driver, this.#playback, this.#advice];
    const review = screenAction(
      "review",
      plan.entry.roster.reviewer ? "review" : "replay",
      () => this.exits.review(this.session.recordOf(boards[0])),
    );
    const pause = screenAction(
      "pause",
      playback.isPaused ? "resume" : "pause",
      () => this.#togglePause(),
    );
    const step = screenAction("step", "step", () => playback.step());
    const clock = isWatched(plan) ? [pause, step, ...paceActions(playback)] : [pause];
    if (!(driver instanceof TurnDriver)) return result ? [review] : clock;
    const aids = [
      screenAction(
        "evaluation",
        "evaluation bar",
        () => advice.showsEvaluation = !advice.showsEvaluation,
      ),
      screenAction("scores", "move scores", () => advice.showsScores = !advice.showsScores),
    ];
    if (isWatched(plan)) return result ? [review] : [...clock, ...aids];
    const [undo, redo] = (["undo", "redo"] as const).map((name) =>
      screenAction(name, name, () => {
        if (!driver[name]()) this.#refusal = `There is nothing to ${name}.`;
      })
    );
    const hint = screenAction("hint", "hint", () => this.#askForHint());
    return result ? [review, undo] : [undo, redo, hint, ...aids];
  }

  #gameHints(): KeyHint[] {
    const { plan, result } = this.session;
    if (result) return [{ keys: ["enter"], label: "play again" }, ...this.#gameActions()];
    return [
      ...(isWatched(plan) ? [] : plan.entry.view.keys(this.#driver.board.state)),
      ...this.#gameActions(),
    ];
  }

  #screenHints(): KeyHint[] {
    return [
      { command: "newGame", label: "new game" },
      { keys: ["tab"], label: "actions" },
      { command: "quit", label: "quit" },
      { command: "help", label: "rules" },
      {
        keys: ["escape"],
        label: this.session.plan.speed && !isWatched(this.session.plan) ? "speed" : "menu",
      },
    ];
  }

  #showHelp(): void {
    this.app.open(
      helpScreen(this.app, this.#driver.board, [...this.#gameHints(), ...this.#screenHints()]),
    );
  }

  #togglePause(): void {
    // Time that has passed since the last frame still counts.
    this.#driver.update(performance.now());
    this.#playback.toggle();
    this.#driver.rest();
  }

  #playAgain(sinceEndingMs: number): void {
    if (!this.session.plan.entry.view.realTime || sinceEndingMs > RESTART_GUARD_MS) {
      this.exits.another();
    }
  }

  #askForHint(): void {
    const { board } = this.#driver;
    if (this.session.moverOn(board)?.bot === null) this.#advice.hint = { state: board.state };
    else this.#refusal = "Hints are for your own turn.";
  }

  #noteEnding(now: number): void {
    const { result } = this.session;
    if (result && !this.#ending) this.app.ringBell();
    this.#ending = result && (this.#ending ?? { text: resultText(this.session, result), at: now });
  }

  #sceneOf(board: Board, now: number): Scene {
    const isCurrent = board === this.#driver.board && !this.#ending;
    const isControlled = isCurrent && !isWatched(this.session.plan);
    const isWaiting = isControlled && this.session.moverOn(board)?.bot !== null;
    return {
      ...board.scene(now, this.app.look),
      isControlled,
      isWaiting,
      hint: isCurrent ? this.#advice.hint?.action : undefined,
      scores: isCurrent && !isWaiting ? this.#advice.scoresOn(board) : undefined,
    };
  }

  #status(): Line {
    const { accent, bad } = this.app.look.theme;
    const { board } = this.#driver;
    if (this.#refusal) return [bold(this.#refusal, bad)];
    if (this.#ending) {
      return [{ text: ` ${this.#ending.text} `, fg: accent, bold: true, inverse: true }];
    }
    if (this.#advice.hint) {
      const { action } = this.#advice.hint;
      return [
        action === undefined
          ? "Looking for a hint"
          : bold(`Hint: ${board.entry.game.formatAction(board.state, action)}`, accent),
      ];
    }
    const pass = bold(passText(this.session, board), accent);
    if (!isWatched(this.session.plan)) return [pass, turnText(this.session, board)];
    return [
      pass,
      this.#playback.isPaused ? bold("Paused", accent) : `Speed ${this.#playback.pace}x`,
    ];
  }
}
