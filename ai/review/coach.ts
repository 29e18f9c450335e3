/** What a game knows about mistakes in it. A game with no coach still gets grades and phases. */
import type { Game } from "../../games/game.ts";
import type { ScoredMove } from "../bot.ts";
import type { Message, MessageId, ValuesOf, Words } from "../../words/message.ts";

export const PHASES = ["opening", "middle", "ending"] as const;
export type Phase = typeof PHASES[number];

/** A move that was played beside a better one, each with the play that the engine expects. */
export interface Choice<State = unknown, Action = unknown> {
  readonly game: Game<State, Action>;
  /** Before the move. */
  readonly state: State;
  readonly played: ScoredMove<Action>;
  readonly best: ScoredMove<Action>;
}

export interface Reason {
  /** One word that is the same for every mistake of this sort, such as `corner`. */
  readonly kind: string;
  /** With the move as a value: "b2 gives up the corner a1." */
  readonly sentence: Message;
}

export interface Coach<State = unknown, Action = unknown> {
  /** No move can score more, so one that is proven to score this is proven best. */
  readonly topScore?: number;
  /**
   * Whether a proof holds for the next position too, with its sign turned. It suits a game whose
   * actions are numbers, whose seats take turns, and whose proven scores are 1, 0 and -1.
   */
  readonly carriesProofs?: boolean;
  /** Set where `solve` gives up within seconds, so that a review can ask it before it blames. */
  readonly solvesHalfProofs?: boolean;
  /** No move is said to cost more, where the engine's score for a lost game would dwarf all others. */
  readonly greatestLoss?: number;
  /** Who reviews and hints in the game of this position, where the roster's reviewer would not suit its goal. */
  reviewer?(state: State): string | undefined;
  /** The coach for another of Parlor's bots as the judge, where they score on different scales. */
  judgedBy?(name: string): Coach<State, Action>;
  /** Without it, the phases are the thirds of a game. */
  phase?(state: State): Phase;
  /** How much the move threw away, on the scale of `GRADES`, where `swing` does not suit. */
  severity?(choice: Choice<State, Action>): number;
  /** Something that is true of the move played, and not of the best one. */
  reason(choice: Choice<State, Action>): Reason | undefined;
}

type ValuesBesideMove<Id> = Omit<NonNullable<ValuesOf<Id>[0]>, "move">;

/** A sentence about a move, whose name `firstReason` fills in. */
export function because<Id extends MessageId>(
  id: Id,
  ...[values]: keyof ValuesBesideMove<Id> extends never ? [] : [values: ValuesBesideMove<Id>]
): Message {
  return { id, values: values as Message["values"] };
}

/** By kind, the most telling first. Each gives its sentence only where that is true. */
export type Explanations<Facts> = Readonly<Record<string, (facts: Facts) => Message | undefined>>;

export function firstReason<Facts>(
  explanations: Explanations<Facts>,
  { game, state, played }: Choice,
  facts: Facts,
): Reason | undefined {
  for (const [kind, explain] of Object.entries(explanations)) {
    const sentence = explain(facts);
    if (!sentence) continue;
    const move = game.formatAction(state, played.action);
    return { kind, sentence: reasonAbout({ kind, sentence }, move) };
  }
  return undefined;
}

/** The reason's sentence with the move called something else, such as "It". */
export function reasonAbout({ sentence }: Reason, move: Words): Message {
  return { ...sentence, values: { ...sentence.values, move } };
}
