import type { ScoredMove } from "../../ai/bot.ts";
import type { BotSpec } from "../../ai/bot-spec.ts";
import type { Cancel } from "../../ai/thinker.ts";
import type { App } from "../app.ts";
import type { Board } from "./board.ts";

const ADVISER: BotSpec = { name: "master", limits: { time: 400 }, label: "master" };

/** The computer's scores for the moves on a board, for hints, the evaluation bar and the board. */
export class Advice {
  /** The latest score known, for the first seat. It outlasts a move, so the bar does not blink. */
  evaluation: number | undefined;
  #state: unknown;
  #moves: readonly ScoredMove[] | undefined;
  #cancel: Cancel | undefined;

  constructor(readonly app: App) {}

  /** Best first. Undefined until they are known for the board's current state. */
  movesOn(board: Board): readonly ScoredMove[] | undefined {
    return this.#state === board.state ? this.#moves : undefined;
  }

  /** Starts on the board's current state, unless that is already in hand. */
  request(board: Board): void {
    const { state, seatToMove, entry } = board;
    if (this.#state === state) return;
    this.rest();
    if (seatToMove === undefined) return;
    this.#state = state;
    const question = { game: entry.game.id, state, seed: 0, bot: ADVISER };
    this.#cancel = this.app.analyst.ask(
      (worker, stop) => worker.run("analyze", { ...question, stop }),
      (moves) => {
        this.#moves = moves;
        this.evaluation = seatToMove === 0 ? moves[0].score : -moves[0].score;
        this.app.refresh();
      },
    );
  }

  rest(): void {
    this.#cancel?.();
    this.#state = this.#moves = undefined;
  }
}
