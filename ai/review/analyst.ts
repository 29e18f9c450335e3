/** Whoever judges positions for `analyze` and `review`: one of Parlor's bots, or an outside one. */
import type { ScoredMove, Thinking, Thought } from "../bot.ts";
import type { Situation } from "../player.ts";

export interface Analyst {
  /**
   * The moves that it can score, best first. An outside program may give fewer than
   * `thinking.focus` asks for, down to one move that has no score.
   */
  analyze(situation: Situation, thinking: Thinking): Promise<Thought[]>;
  dismiss(): Promise<void>;
}

export function hasScore(move: Thought | undefined): move is ScoredMove {
  return move?.score !== undefined;
}
