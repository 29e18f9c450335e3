import { type ReviewedMove, scoreAfter, turningPoints } from "../../ai/review.ts";
import type { Cancel } from "../../ai/thinker.ts";
import type { GameRecord } from "../../games/record.ts";
import type { App } from "../app.ts";
import type { Entry } from "../view.ts";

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
