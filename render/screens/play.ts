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
import { actionsScreen, type ScreenAction } from "./actions.ts";
import { helpScreen } from "./help.ts";
import { drawPlay } from "./play-picture.ts";
import { resultText, turnText } from "./play-status.ts";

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
  #showsEvaluation = false;
  #showsScores = false;
  /** The state that a hint was asked for in, and the hint once it has come. */
  #hint: { readonly state: unknown; action?: unknown } | undefined;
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
    const another: ScreenAction = {
      command: "newGame",
      label: "new game",
      run: () => this.exits.another(),
    };
    const help: ScreenAction = { command: "help", label: "rules", run: () => this.#showHelp() };
    return [...this.#gameActions(), another, help];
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
    else if (isKey(input, "escape")) this.exits.leave();
    else if (isKey(input, "tab")) this.showActions();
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
    this.#updateAdvice();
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
    const hasBanner = this.#playback.isPaused && !isWatched(this.session.plan) && !this.#ending;
    drawPlay(canvas, this.app, {
      session: this.session,
      sceneOf: (board) => this.#sceneOf(board, now),
      status: this.#status(),
      banner: hasBanner ? "Paused" : undefined,
      matchScore: this.exits.matchScore(),
      evaluation: this.#showsEvaluation ? { score: this.#advice.evaluation } : undefined,
      gameHints: this.#gameHints(),
      screenHints: this.#screenHints(),
    });
  }

  #gameActions(): ScreenAction[] {
    const { plan, result } = this.session;
    const driver = this.#driver;
    const pause: ScreenAction = {
      command: "pause",
      label: this.#playback.isPaused ? "resume" : "pause",
      run: () => this.#togglePause(),
    };
    const review: ScreenAction = {
      command: "review",
      label: plan.entry.view.realTime ? "replay" : "review",
      run: () => this.exits.review(this.session.recordOf(this.session.boards[0])),
    };
    if (!(driver instanceof TurnDriver)) {
      return result ? [review] : [pause, ...this.#watchActions()];
    }
    const aids: ScreenAction[] = [
      {
        command: "evaluation",
        label: "evaluation bar",
        run: () => this.#showsEvaluation = !this.#showsEvaluation,
      },
      {
        command: "scores",
        label: "move scores",
        run: () => this.#showsScores = !this.#showsScores,
      },
    ];
    if (isWatched(plan)) return result ? [review] : [pause, ...this.#watchActions(), ...aids];
    const undo: ScreenAction = {
      command: "undo",
      label: "undo",
      run: () => this.#refuseUnless(driver.undo(), "There is nothing to undo."),
    };
    const redo: ScreenAction = {
      command: "redo",
      label: "redo",
      run: () => this.#refuseUnless(driver.redo(), "There is nothing to redo."),
    };
    const hint: ScreenAction = { command: "hint", label: "hint", run: () => this.#askForHint() };
    return result ? [review, undo] : [undo, redo, hint, ...aids];
  }

  #watchActions(): ScreenAction[] {
    if (!isWatched(this.session.plan)) return [];
    return [
      { command: "step", label: "step", run: () => this.#playback.step() },
      { command: "faster", label: "faster", run: () => this.#playback.changePace(1) },
      { command: "slower", label: "slower", run: () => this.#playback.changePace(-1) },
    ];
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
    this.#playback.toggle();
    this.#driver.rest();
  }

  #playAgain(sinceEndingMs: number): void {
    if (!this.session.plan.entry.view.realTime || sinceEndingMs > RESTART_GUARD_MS) {
      this.exits.another();
    }
  }

  #refuseUnless(isDone: boolean, refusal: string): void {
    if (!isDone) this.#refusal = refusal;
  }

  #askForHint(): void {
    const { board } = this.#driver;
    if (this.session.moverOn(board)?.bot === null) this.#hint = { state: board.state };
    else this.#refusal = "Hints are for your own turn.";
  }

  #noteEnding(now: number): void {
    const { result } = this.session;
    if (result && !this.#ending) this.app.ringBell();
    this.#ending = result && (this.#ending ?? { text: resultText(this.session, result), at: now });
  }

  #updateAdvice(): void {
    const { board } = this.#driver;
    if (this.#hint?.state !== board.state) this.#hint = undefined;
    if (this.#ending || !(this.#hint || this.#showsEvaluation || this.#showsScores)) return;
    this.session.assisted = true;
    this.#advice.request(board);
    const best = this.#advice.movesOn(board)?.[0].action;
    if (!this.#hint || this.#hint.action !== undefined || best === undefined) return;
    this.#hint.action = best;
    board.cursor = board.entry.view.point?.(board.state, best) ?? board.cursor;
  }

  #sceneOf(board: Board, now: number): Scene {
    const isCurrent = board === this.#driver.board && !this.#ending;
    return {
      ...board.scene(now, this.app.look),
      isControlled: isCurrent && !isWatched(this.session.plan),
      hint: isCurrent ? this.#hint?.action : undefined,
      scores: this.#showsScores ? this.#advice.movesOn(board) : undefined,
    };
  }

  #status(): Line {
    const { accent, bad } = this.app.look.theme;
    const { board } = this.#driver;
    if (this.#refusal) return [bold(this.#refusal, bad)];
    if (this.#ending) {
      return [{ text: ` ${this.#ending.text} `, fg: accent, bold: true, inverse: true }];
    }
    if (this.#hint) {
      const { action } = this.#hint;
      return [
        action === undefined
          ? "Looking for a hint"
          : bold(`Hint: ${board.entry.game.formatAction(board.state, action)}`, accent),
      ];
    }
    if (!isWatched(this.session.plan)) return [turnText(this.session, board)];
    return [this.#playback.isPaused ? bold("Paused", accent) : `Speed ${this.#playback.pace}x`];
  }
}
