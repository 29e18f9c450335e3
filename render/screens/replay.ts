import type { Size } from "../../games/game.ts";
import type { Match } from "../../games/match.ts";
import { type GameRecord, recordOf } from "../../games/record.ts";
import type { App, Screen } from "../app.ts";
import type { Canvas } from "../draw/canvas.ts";
import { BACK_HINT, QUIT_HINT } from "../draw/chrome.ts";
import { FRAME_MS } from "../draw/motion.ts";
import { minimumTableSize } from "../draw/table.ts";
import { type Input, isKey, type KeyHint, scrollOf } from "../keys.ts";
import { Board } from "../session/board.ts";
import { Playback } from "../session/driver.ts";
import { Review } from "../session/review.ts";
import type { Entry } from "../view.ts";
import { actionsScreen, paceActions, type ScreenAction, screenAction } from "./actions.ts";
import { helpScreen } from "./help.ts";
import { drawReplay } from "./replay-picture.ts";
import { PLY_TARGETS } from "./review-panel.ts";

export interface ReplayPlan {
  readonly entry: Entry;
  /** At its last move. */
  readonly match: Match;
  readonly players: readonly string[];
  readonly startsReview?: boolean;
  /** Starts a game from the position that the record ends in. */
  playOn(record: GameRecord): void;
}

const MOVE_MS = 600;
const JUMP = 10;

/** Steps and seeks through a record, with the computer's review of it if asked. */
export class ReplayScreen implements Screen {
  readonly #board: Board;
  readonly #record: GameRecord;
  readonly #playback = new Playback();
  #review: Review | undefined;
  #steppedAt = -Infinity;

  constructor(readonly app: App, readonly plan: ReplayPlan) {
    this.#record = recordOf(plan.match, plan.players);
    this.#board = new Board(plan.entry, plan.match);
    this.#board.seek(0);
    this.#playback.isPaused = true;
    if (plan.startsReview) this.#toggleReview();
  }

  minimumSize(): Size {
    return minimumTableSize(this.#board, 1, this.app.look);
  }

  handle(input: Input, now: number): boolean {
    const { ply, moves } = this.#board.match;
    const action = this.#actions().find(({ command }) => command === input.command);
    const scroll = scrollOf(input, Math.ceil(moves.length / JUMP));
    if (input.kind !== "key") {
      if (input.kind === "click" && input.index >= PLY_TARGETS) {
        this.#seek(input.index - PLY_TARGETS);
      }
    } else if (isKey(input, "enter", "tab")) {
      this.app.open(actionsScreen(this.app, this.#actions()));
    } else if (action) action.run();
    else if (input.command === "act") this.#togglePlaying();
    else if (input.command === "right" || input.command === "step") this.#stepByHand(now);
    else if (input.command === "left") this.#seek(ply - 1);
    else if (input.command === "up" || input.command === "down") {
      this.#jump(input.command === "up" ? -1 : 1);
    } else if (scroll !== undefined) this.#seek(ply + scroll);
    else return false;
    return true;
  }

  update(now: number): number | undefined {
    this.#review?.proceed();
    const { match } = this.#board;
    const interval = MOVE_MS / this.#playback.pace;
    if (!this.#playback.isPaused && now - this.#steppedAt >= interval) {
      this.#board.stepForward(this.#steppedAt = now);
      this.#playback.isPaused = match.ply === match.moves.length;
    }
    const untilStep = this.#playback.isPaused ? undefined : this.#steppedAt + interval - now;
    return this.#board.isAnimating(now, this.app.look)
      ? Math.min(FRAME_MS, untilStep ?? FRAME_MS)
      : untilStep;
  }

  rest(): void {
    this.#review?.rest();
  }

  draw(canvas: Canvas, now: number): void {
    drawReplay(canvas, this.app, {
      board: this.#board,
      players: this.plan.players,
      playback: this.#playback,
      review: this.#review,
      hints: this.#hints(),
    }, now);
  }

  #actions(): ScreenAction[] {
    const { roster, game } = this.plan.entry;
    const { match } = this.#board;
    const isPlayable = !this.#board.isOver &&
      !game.variants.some(({ name, botsOnly }) => botsOnly && name === match.setup.variant);
    const review = screenAction(
      "review",
      this.#review ? "hide review" : "review",
      () => this.#toggleReview(),
    );
    const playOn = screenAction(
      "newGame",
      "play on",
      () => this.plan.playOn(recordOf(match, this.plan.players)),
    );
    return [
      screenAction(
        "pause",
        this.#playback.isPaused ? "play" : "pause",
        () => this.#togglePlaying(),
      ),
      ...(isPlayable ? [playOn] : []),
      ...(roster.reviewer ? [review] : []),
      ...paceActions(this.#playback),
      screenAction("help", "keys", () => this.#showHelp()),
    ];
  }

  #hints(): KeyHint[] {
    const hidden = !this.#playback.isPaused
      ? ["review", "newGame"]
      : this.#review
      ? ["pause", "faster", "slower"]
      : ["faster", "slower"];
    return [
      { keys: ["left", "right"], label: "step" },
      { keys: ["up", "down"], label: this.#review ? "turning point" : "jump" },
      ...this.#actions().filter(({ command }) => !hidden.includes(command)),
      BACK_HINT,
    ];
  }

  #showHelp(): void {
    this.app.open(helpScreen(this.app, this.#board, [
      ...this.#hints().slice(0, 2),
      { keys: ["home", "end"], label: "first, last move" },
      { keys: ["pageup", "pagedown"], label: "a tenth of the game" },
      { keys: ["enter"], label: "actions" },
      ...this.#actions(),
      BACK_HINT,
      QUIT_HINT,
    ]));
  }

  #toggleReview(): void {
    this.#review?.rest();
    const { entry } = this.plan;
    this.#review = this.#review || !entry.roster.reviewer
      ? undefined
      : new Review(this.app, entry, this.#record);
  }

  #togglePlaying(): void {
    const { ply, moves } = this.#board.match;
    if (ply === moves.length) this.#board.seek(0);
    this.#playback.toggle();
  }

  #seek(ply: number): void {
    this.#playback.isPaused = true;
    this.#board.seek(ply);
  }

  #stepByHand(now: number): void {
    this.#playback.isPaused = true;
    this.#board.stepForward(now);
  }

  /** To the next turning point in that direction if there is one, or else by ten moves. */
  #jump(direction: number): void {
    const { ply } = this.#board.match;
    const ahead = (this.#review?.turningPoints ?? []).filter((point) =>
      Math.sign(point.ply - ply) === direction
    );
    this.#seek(ahead.at(direction > 0 ? 0 : -1)?.ply ?? ply + direction * JUMP);
  }
}
