/** The scores that a judgement rests on, as plain data from which it can be made again. */
import type { Game } from "../../games/game.ts";
import { legalAction } from "../../games/position.ts";
import { InputError } from "../../words/errors.ts";
import type { ScoredMove, Thought } from "../bot.ts";
import { hasScore } from "./analyst.ts";
import { type JudgedMove, lineText } from "./judgement.ts";
import type { MoveEvidence } from "./reviewed-move.ts";

/** Only three moves bear on a judgement: the best, the one played, and any that is not proven. */
export function evidenceOf(
  { playable: { game }, state, move }: JudgedMove,
  thoughts: readonly Thought[],
): MoveEvidence | undefined {
  if (thoughts.length === 0 || !thoughts.every(hasScore)) return undefined;
  const unproven = thoughts.find(({ exact }) => !exact);
  return thoughts
    .filter((each, at) =>
      at === 0 || each === unproven || game.formatAction(state, each.action) === move
    )
    .map((each) => ({ line: lineText(game, state, each), score: each.score, exact: each.exact }));
}

function actionsOf(game: Game, start: unknown, line: readonly string[]): unknown[] {
  let state = start;
  return line.map((text, at) => {
    const action = legalAction(game, state, text, at + 1);
    state = game.play(state, action);
    return action;
  });
}

/** Undefined if the evidence is not about this move, as in a file that was edited. */
export function thoughtsOf(
  { playable: { game }, state, move }: JudgedMove,
  evidence: MoveEvidence,
): ScoredMove[] | undefined {
  if (!evidence.some(({ line }) => line[0] === move)) return undefined;
  try {
    return evidence.map(({ line: texts, score, exact }) => {
      const line = actionsOf(game, state, texts);
      return { action: line[0], score, exact, line };
    });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
