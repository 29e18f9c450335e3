import type { Size } from "../../games/game.ts";
import type { Match } from "../../games/match.ts";
import { type GameRecord, recordOf } from "../../games/record.ts";
import { describeSetup } from "../../games/setup.ts";
import { grouped } from "../../games/text.ts";
import type { App, Screen } from "../app.ts";
import type { Canvas } from "../draw/canvas.ts";
import { BACK_HINT, drawFooter, drawTitle, QUIT_HINT } from "../draw/chrome.ts";
import { FRAME_MS } from "../draw/motion.ts";
import { moveListLines, moveNumber, standingLines } from "../draw/panel.ts";
import { bold, dim, type Line } from "../draw/style.ts";
import { boardAndPanel, minimumTableSize } from "../draw/table.ts";
import { type Input, isKey, type KeyHint } from "../keys.ts";
import { Board } from "../session/board.ts";
import { Playback } from "../session/driver.ts";
import { Review } from "../session/review.ts";
import { glyph } from "../theme.ts";
import type { Entry } from "../view.ts";
import { helpScreen } from "./help.ts";
import { actionsScreen, type ScreenAction } from "./actions.ts";
import {
  drawGraph,
  GRAPH_HEIGHT,
  PLY_TARGETS,
  turningPointLines,
  verdictLines,
} from "./review-panel.ts";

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
const SEEK_BAR_WIDTH = 40;
const SEEKS: Readonly<Record<string, number>> = {
  home: -Infinity,
  end: Infinity,
  wheelup: -1,
  wheeldown: 1,
};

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
    } else if (isKey(input, "pageup", "pagedown")) {
      this.#seek(ply + (input.key === "pageup" ? -1 : 1) * Math.ceil(moves.length / JUMP));
    } else if (Object.hasOwn(SEEKS, input.key)) this.#seek(ply + SEEKS[input.key]);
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
    const { look } = this.app;
    const { entry, match, state } = this.#board;
    const best = this.#review?.moves.at(match.ply)?.best;
    const scene = {
      ...this.#board.scene(now, look),
      hint: best && entry.game.parseAction(state, best),
    };
    const { board, panel } = boardAndPanel(canvas, this.#board, look);
    const standing = [[], ...standingLines(entry, this.plan.players, scene), []];
    drawTitle(
      canvas,
      look,
      `${entry.game.title} ${this.#review ? "review" : "replay"}`,
      describeSetup(match.setup),
    );
    entry.view.draw(board, scene);
    panel.writeLines(standing);
    this.#drawDetail(panel.region(0, standing.length));
    drawFooter(canvas, this.app, [], this.#hints());
    this.#drawSeekBar(canvas.region(0, canvas.height - 2, canvas.width, 1));
  }

  #actions(): ScreenAction[] {
    const { roster, game } = this.plan.entry;
    const { match } = this.#board;
    const isPlayable = !this.#board.isOver &&
      !game.variants.some(({ name, botsOnly }) => botsOnly && name === match.setup.variant);
    const review: ScreenAction = {
      command: "review",
      label: this.#review ? "hide review" : "review",
      run: () => this.#toggleReview(),
    };
    const playOn: ScreenAction = {
      command: "newGame",
      label: "play on from here",
      run: () => this.plan.playOn(recordOf(match, this.plan.players)),
    };
    return [
      {
        command: "pause",
        label: this.#playback.isPaused ? "play" : "pause",
        run: () => this.#togglePlaying(),
      },
      ...(roster.reviewer ? [review] : []),
      ...(isPlayable ? [playOn] : []),
      { command: "faster", label: "faster", run: () => this.#playback.changePace(1) },
      { command: "slower", label: "slower", run: () => this.#playback.changePace(-1) },
      { command: "help", label: "keys", run: () => this.#showHelp() },
    ];
  }

  #hints(): KeyHint[] {
    const actions = this.#actions();
    const hidden = this.#review ? ["pause", "faster", "slower"] : [];
    return [
      { keys: ["left", "right"], label: "step" },
      { keys: ["up", "down"], label: this.#review ? "turning point" : "jump" },
      ...actions.filter(({ command }) => !hidden.includes(command)),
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

  #drawDetail(canvas: Canvas): void {
    const { look } = this.app;
    const { match } = this.#board;
    if (!this.#review) return canvas.writeLines(moveListLines(match, canvas.height - 1, look));
    const verdict = verdictLines(this.#review, match.ply, look);
    canvas.writeLines(verdict);
    drawGraph(canvas.region(0, verdict.length + 1), this.#review, match.ply, look);
    canvas.region(0, verdict.length + GRAPH_HEIGHT + 1).writeLines(
      turningPointLines(this.#review, match.ply, look),
    );
  }

  #drawSeekBar(row: Canvas): void {
    const { look } = this.app;
    const { game, ply, moves } = this.#board.match;
    const [played, total] = [ply, moves.length].map((at) =>
      grouped(moveNumber(game, moves, at) - 1)
    );
    const pace = this.#playback.isPaused && this.#playback.pace === 1
      ? ""
      : `  speed ${this.#playback.pace}x`;
    const label: Line = [bold(` Move ${played}`), ` of ${total}`, dim(pace)];
    const width = Math.min(SEEK_BAR_WIDTH, row.width - 36);
    const bar = row.centred({ width: width + 34, height: 1 });
    for (let column = 0; column < width; column++) {
      const plyThere = Math.round(column * moves.length / (width - 1));
      const isPlayed = ply > 0 && plyThere <= ply;
      bar.put(
        column,
        0,
        isPlayed ? glyph(look, "━", "=") : glyph(look, "─", "-"),
        isPlayed ? { fg: look.theme.accent } : { dim: true },
      );
      bar.region(column, 0, 1).target({ index: PLY_TARGETS + plyThere });
    }
    bar.write(width, 0, label);
  }
}
