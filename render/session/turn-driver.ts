import type { Input } from "../keys.ts";
import type { Reaction } from "../view.ts";
import type { Board } from "./board.ts";
import { type Driver, handlingOf, reactionTo } from "./driver.ts";
import { isWatched } from "./plan.ts";
import type { Session } from "./session.ts";

const WATCH_MOVE_MS = 700;
/** Time to read that one had to pass, before the computer moves again. */
const PASS_MS = 900;

/** Of the boards still in play, the one that is behind. */
export function dueBoard({ boards: [first, second = first] }: Session): Board {
  const isSecondsTurn = !second.isOver && (first.isOver || second.match.ply < first.match.ply);
  return isSecondsTurn ? second : first;
}

/** Runs a game in which players take turns, on one board or move for move on two. */
export class TurnDriver implements Driver {
  readonly isUrgent = false;
  #movedAt = -Infinity;
  #updatedAt: number | undefined;

  constructor(readonly session: Session) {}

  /** A person racing a bot never waits for it: the bot catches up. */
  get board(): Board {
    const { boards, chairs: [first, second] } = this.session;
    return first.isPerson && !second?.isPerson ? boards[0] : dueBoard(this.session);
  }

  update(now: number): number | undefined {
    const { session } = this;
    if (session.isOver) return undefined;
    session.elapsedMs += now - (this.#updatedAt ?? now);
    this.#updatedAt = now;
    if (session.playback.isPaused || this.#answer() === undefined) return undefined;
    const wait = this.#answerIsDueAt() - now;
    if (wait > 0) return wait;
    this.#playAnswer(now);
    return 0;
  }

  control(input: Input, now: number): Reaction | undefined {
    const { session } = this;
    const isActing = input.command === "act" || input.kind === "click";
    // A reply that only an animation was holding back must not cost the person their key press.
    if (isActing && !session.isOver) this.#playAnswer(now);
    const { board } = this;
    const reaction = reactionTo(input, board, handlingOf(session));
    if (reaction?.cursor !== undefined) board.cursor = reaction.cursor;
    if (!reaction || !isActing) return reaction;
    if (session.isOver || !session.moverOn(board)?.isPerson) return {};
    const { action } = reaction;
    if (action !== undefined && session.conduct.allows?.(action, board) !== false) {
      this.#play(board, action, now);
    }
    return reaction;
  }

  rest(): void {
    this.session.chairs.forEach((chair) => chair.rest());
    this.#updatedAt = undefined;
  }

  #answer(): unknown {
    return this.session.moverOn(dueBoard(this.session))?.answer();
  }

  /** A watched bot keeps a pace; an opponent only lets the move before its own be seen. */
  #answerIsDueAt(): number {
    const { app, plan, boards, playback } = this.session;
    if (isWatched(plan)) return this.#movedAt + WATCH_MOVE_MS / boards.length / playback.pace;
    const board = dueBoard(this.session);
    return app.look.animated ? board.settlesAt + (board.passedAgo(1) ? PASS_MS : 0) : 0;
  }

  #playAnswer(now: number): void {
    const { session } = this;
    const action = this.#answer();
    if (action === undefined) return;
    this.#play(dueBoard(session), action, now);
    if (session.boards.length === 1 && !isWatched(session.plan) && !session.isOver) {
      session.app.ringBell();
    }
  }

  #play(board: Board, action: unknown, now: number): void {
    this.session.moverOn(board)?.rest();
    board.play(action, now);
    this.#movedAt = now;
    this.session.playback.moved();
    this.session.moved();
  }
}
