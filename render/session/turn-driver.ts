import type { App } from "../app.ts";
import type { Input } from "../keys.ts";
import type { Reaction } from "../view.ts";
import type { Board } from "./board.ts";
import { BotTurn } from "./bot-turn.ts";
import { type Driver, handlingOf, type Playback, reactionTo } from "./driver.ts";
import { isWatched } from "./plan.ts";
import type { Session } from "./session.ts";

const WATCH_MOVE_MS = 700;
/** Time to read that one had to pass, before the computer moves again. */
const PASS_MS = 900;

/** Runs a game in which players take turns, on one board or move for move on two. */
export class TurnDriver implements Driver {
  #botTurn: BotTurn | undefined;
  #movedAt = -Infinity;
  #updatedAt: number | undefined;

  constructor(readonly app: App, readonly session: Session, readonly playback: Playback) {}

  /** A person racing a bot never waits for it: the bot catches up. */
  get board(): Board {
    const { boards, plan } = this.session;
    return plan.players[1]?.bot && !isWatched(plan) ? boards[0] : this.#due;
  }

  /** Of the boards still in play, the one that is behind. */
  get #due(): Board {
    const [first, second = first] = this.session.boards;
    const isSecondsTurn = !second.isOver && (first.isOver || second.match.ply < first.match.ply);
    return isSecondsTurn ? second : first;
  }

  update(now: number): number | undefined {
    if (this.session.result) return undefined;
    this.session.elapsedMs += now - (this.#updatedAt ?? now);
    this.#updatedAt = now;
    const bot = this.session.moverOn(this.#due)?.bot;
    if (!bot || this.playback.isPaused) return undefined;
    this.#botTurn ??= new BotTurn(this.app, this.session, this.#due, bot);
    if (this.#botTurn.action === undefined) return undefined;
    const wait = this.#botMovesAt() - now;
    if (wait > 0) return wait;
    this.#playBotMove(now);
    return 0;
  }

  control(input: Input, now: number): Reaction | undefined {
    // A reply that only an animation was holding back must not cost the person their key press.
    const isActing = input.command === "act" || input.kind === "click";
    if (isActing && this.#botTurn?.action !== undefined) this.#playBotMove(now);
    const { board } = this;
    const reaction = reactionTo(input, board, handlingOf(this.app, this.session.plan));
    if (reaction?.cursor !== undefined) board.cursor = reaction.cursor;
    if (!reaction || !isActing || this.session.result) return reaction;
    const mover = this.session.moverOn(board);
    if (!mover || mover.bot !== null) return {};
    if (reaction.action !== undefined) this.#play(board, reaction.action, now);
    return reaction;
  }

  rest(): void {
    this.#botTurn?.cancel();
    this.#botTurn = undefined;
    this.#updatedAt = undefined;
  }

  /** Goes back to a person's last choice. False if there is none. */
  undo(): boolean {
    const { boards } = this.session;
    const plies = boards.map(({ match }) => match.ply);
    do {
      const latest = boards.reduce((ahead, board) =>
        board.match.ply >= ahead.match.ply ? board : ahead
      );
      if (latest.match.ply === 0) {
        boards.forEach((board, index) => board.seek(plies[index]));
        return false;
      }
      latest.seek(latest.match.ply - 1);
    } while (!this.#isPersonsChoice());
    this.session.assisted = true;
    this.#sought();
    return true;
  }

  /** Goes forward to a person's next choice. False if nothing has been undone. */
  redo(): boolean {
    const canStep = (): boolean => this.#due.match.ply < this.#due.match.moves.length;
    if (!canStep()) return false;
    do this.#due.seek(this.#due.match.ply + 1); while (canStep() && !this.#isPersonsChoice());
    this.#sought();
    return true;
  }

  #sought(): void {
    this.rest();
    this.session.save();
  }

  #isPersonsChoice(): boolean {
    return this.session.moverOn(this.#due)?.bot === null && !this.#due.mustPass;
  }

  /** A watched bot keeps a pace; an opponent only lets the move before its own be seen. */
  #botMovesAt(): number {
    const { plan, boards } = this.session;
    if (isWatched(plan)) return this.#movedAt + WATCH_MOVE_MS / boards.length / this.playback.pace;
    return this.app.look.animated
      ? this.#due.settlesAt + (this.#due.passedAgo(1) ? PASS_MS : 0)
      : 0;
  }

  #playBotMove(now: number): void {
    const action = this.#botTurn?.action;
    this.#botTurn = undefined;
    this.#play(this.#due, action, now);
    if (this.session.boards.length === 1 && !isWatched(this.session.plan) && !this.session.result) {
      this.app.ringBell();
    }
  }

  #play(board: Board, action: unknown, now: number): void {
    board.play(action, now);
    this.#movedAt = now;
    this.playback.moved();
    this.session.moved();
  }
}
