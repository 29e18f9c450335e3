import { FRAME_MS } from "../draw/motion.ts";
import type { Input } from "../keys.ts";
import type { Reaction, RealTime } from "../view.ts";
import type { Board } from "./board.ts";
import { type Driver, handlingOf, reactionTo } from "./driver.ts";
import { isWatched } from "./plan.ts";
import type { Session } from "./session.ts";

/** How long each level takes over a move: from a beginner's pace to a practised player's. */
const MOVE_MS: Readonly<Record<string, number>> = {
  easy: 2000,
  medium: 1400,
  hard: 950,
  expert: 650,
  master: 420,
};
const DEFAULT_MOVE_MS = 800;
/** A longer gap means that the machine was asleep, and is not played through. */
const LONGEST_GAP_MS = 2000;
/** How many steps are tried out in advance, to find when the next frame is needed. */
const LOOK_AHEAD_STEPS = 25;

/** Runs a real-time game in fixed steps, as many as the clock says are due. */
export class ClockDriver implements Driver {
  readonly isUrgent: boolean;
  #updatedAt: number | undefined;
  #owedMs = 0;

  constructor(readonly session: Session, readonly realTime: RealTime) {
    this.isUrgent = !isWatched(session.plan);
    for (const board of session.boards) {
      board.cursor = realTime.resume(board.state, session.elapsedMs);
    }
  }

  get board(): Board {
    return this.session.boards[0];
  }

  update(now: number): number | undefined {
    const gap = now - (this.#updatedAt ?? now);
    this.#owedMs += gap > LONGEST_GAP_MS ? 0 : gap * this.session.playback.pace;
    while (this.#isRunning && this.#owedMs >= this.realTime.stepMs) {
      this.#owedMs -= this.realTime.stepMs;
      this.session.elapsedMs += this.realTime.stepMs;
      this.#step(now);
    }
    if (!this.#isRunning) this.#owedMs = 0;
    this.#updatedAt = this.#isRunning ? now : undefined;
    return this.#isRunning ? this.#untilChangeMs() : undefined;
  }

  control(input: Input, now: number): Reaction | undefined {
    this.update(now);
    if (!this.#isRunning) return undefined;
    const { board } = this;
    const reaction = reactionTo(input, board, handlingOf(this.session));
    if (reaction && this.#apply(board, reaction, now)) this.session.moved();
    return reaction;
  }

  rest(): void {
    this.#updatedAt = undefined;
    this.board.cursor = this.realTime.release(this.board.cursor);
  }

  get #isRunning(): boolean {
    const { playback, isOver, failed } = this.session;
    return !playback.isPaused && !isOver && !failed;
  }

  /** Every board takes the step before the result is looked at, so that both hear time called. */
  #step(now: number): void {
    const moved = this.session.boards.map((board) =>
      this.#apply(board, this.#reactionOf(board, board.cursor), now)
    );
    if (moved.includes(true)) this.session.moved();
  }

  #untilChangeMs(): number {
    const steps = Math.min(...this.session.boards.map((board) => this.#stepsToChange(board)));
    return Math.max(
      FRAME_MS,
      (steps * this.realTime.stepMs - this.#owedMs) / this.session.playback.pace,
    );
  }

  #stepsToChange(board: Board): number {
    let { cursor } = board;
    for (let steps = 1; steps < LOOK_AHEAD_STEPS; steps++) {
      const reaction = this.#reactionOf(board, cursor);
      cursor = reaction.cursor ?? cursor;
      if (reaction.action !== undefined || !this.realTime.looksAlike(board.cursor, cursor)) {
        return steps;
      }
    }
    return LOOK_AHEAD_STEPS;
  }

  #reactionOf(board: Board, cursor: unknown): Reaction {
    const { session, realTime } = this;
    const chair = session.moverOn(board);
    if (!chair) return {};
    if (chair.isPerson) return realTime.tick(board.state, cursor, handlingOf(session));
    const moveMs = MOVE_MS[chair.level ?? ""] ?? DEFAULT_MOVE_MS;
    return realTime.steer(board.state, cursor, chair.answer(), moveMs);
  }

  /** Returns whether an action was played. */
  #apply(board: Board, { cursor, action }: Reaction, now: number): boolean {
    if (cursor !== undefined) board.cursor = cursor;
    if (action === undefined) return false;
    const { game } = board.entry;
    const before = board.state;
    board.play(action, now);
    // An action such as a hold is only part of a move.
    if (game.tally?.(before).moves === game.tally?.(board.state).moves) return true;
    this.session.chairsAt(board)[0].rest();
    this.session.playback.moved();
    const attack = game.versus?.attack(board.state);
    const rival = this.session.boards.find((other) => other !== board && !other.isOver);
    if (attack !== undefined) rival?.match.play(attack);
    return true;
  }
}
