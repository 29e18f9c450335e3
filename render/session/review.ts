import type { ScoredMove } from "../../ai/bot.ts";
import { type ReviewedMove, scoreAfter, turningPoints } from "../../ai/review.ts";
import type { Cancel } from "../../ai/thinker.ts";
import type { GameRecord } from "../../games/record.ts";
import type { App } from "../app.ts";
import type { Entry } from "../view.ts";
import type { Board } from "./board.ts";

/** A game's review, which fills in move by move while the user looks through it. */
export class Review {
  /** By ply. */
  readonly moves: ReviewedMove[] = [];
  #cancel: Cancel | undefined;

  constructor(readonly app: App, readonly entry: Entry, readonly record: GameRecord) {}

  get isComplete(): boolean {
    return this.moves.length === this.record.moves.length;
  }

  get turningPoints(): ReviewedMove[] {
    return turningPoints(this.moves, this.entry.roster);
  }

  /** For the first seat, in the position after `ply` moves. */
  scoreAt(ply: number): number | undefined {
    const previous: ReviewedMove | undefined = this.moves[ply - 1];
    return this.moves[ply]?.score ?? (previous && scoreAfter(previous));
  }

  /** The best move on a board and the one played, scored for their player. None for a pass. */
  choicesOn({ state, match, mustPass }: Board): ScoredMove[] {
    const reviewed = this.moves.at(match.ply);
    if (!reviewed || mustPass) return [];
    const { seat, score, best, move, loss, exact } = reviewed;
    return ([[best, 0], [move, loss]] as const).map(([text, cost]) => ({
      action: this.entry.game.parseAction(state, text),
      score: (seat === 0 ? score : -score) - cost,
      exact,
      line: [],
    }));
  }

  /** Starts the work, unless it is under way or done. */
  proceed(): void {
    if (this.#cancel || this.isComplete) return;
    const onMove = (move: ReviewedMove): void => {
      this.moves[move.ply] = move;
      this.app.refresh();
    };
    this.#cancel = this.app.analyst.ask(
      (worker, stop) => worker.run("review", { record: this.record, stop }, onMove),
      () => {},
    );
  }

  rest(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
