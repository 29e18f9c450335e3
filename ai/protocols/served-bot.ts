import { deriveSeed } from "../../games/random.ts";
import { reversi, type ReversiState } from "../../games/reversi/rules.ts";
import { newStopFlag, raiseStop, type ScoredMove, type Thought } from "../bot.ts";
import type { BotSpec } from "../bot-spec.ts";
import type { Question, ThinkingJobs } from "../thinking-jobs.ts";
import { JobWorker } from "../workers.ts";

/** What a protocol's server is given. */
export interface Service {
  readonly player: ServedBot;
  readonly version: string;
  /** The controller's next line, or undefined once it has gone. */
  receive(): Promise<string | undefined>;
  send(line: string): void;
}

/** A Reversi bot that thinks in a worker, so that its server can go on listening. */
export class ServedBot {
  readonly #worker = new JobWorker<ThinkingJobs>();
  #questions = 0;

  constructor(public bot: BotSpec, readonly seed: number) {}

  /** Loads the engine now, so that no clock pays for it. */
  async warmUp(): Promise<void> {
    const question = this.#question(reversi.start({ variant: "classic" }), newStopFlag());
    await this.#worker.run("choose", { ...question, bot: { ...this.bot, limits: { depth: 1 } } });
  }

  /** The bot keeps to its own limits, but is cut short after `ms`. */
  async choose(state: ReversiState, ms: number, stop = newStopFlag()): Promise<Thought<number>> {
    const timer = ms < Infinity ? setTimeout(() => raiseStop(stop), ms) : undefined;
    try {
      const question = { ...this.#question(state, stop), bot: this.bot };
      return await this.#worker.run("choose", question) as Thought<number>;
    } finally {
      clearTimeout(timer);
    }
  }

  async analyze(state: ReversiState, stop: Int32Array): Promise<ScoredMove<number>[]> {
    const question = { ...this.#question(state, stop), bot: this.bot };
    return await this.#worker.run("analyze", question) as ScoredMove<number>[];
  }

  close(): void {
    this.#worker.close();
  }

  #question(state: ReversiState, stop: Int32Array): Question {
    return { game: reversi.id, state, seed: deriveSeed(this.seed, this.#questions++), stop };
  }
}
