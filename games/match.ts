import { InputError, quote } from "./errors.ts";
import type { Game, Setup } from "./game.ts";
import { Random } from "./random.ts";

/** A state together with the dealer's place in its sequence. It never rests on chance's turn. */
export interface Position<State = unknown> {
  readonly state: State;
  readonly seed: number;
  readonly deals: number;
}

const LISTED_MOVES = 16;

export function openingPosition<State>(
  game: Game<State>,
  setup: Setup,
  seed: number,
): Position<State> {
  return settle(game, game.start(setup), seed, 0);
}

/** Plays a legal action, then whatever deals follow it. */
export function advance<State, Action>(
  game: Game<State, Action>,
  { state, seed, deals }: Position<State>,
  action: Action,
): Position<State> {
  return settle(game, game.play(state, action), seed, deals);
}

/** Each deal has its own stream, so players who share a seed share their luck. */
export function settle<State>(
  game: Game<State>,
  state: State,
  seed: number,
  deals: number,
): Position<State> {
  while (game.deal && game.turn(state).kind === "chance") {
    state = game.deal(state, new Random(seed, deals++));
  }
  return { state, seed, deals };
}

/** The pass, if that is all the seat to move can do. */
export function forcedPass<State, Action>(
  game: Game<State, Action>,
  state: State,
): Action | undefined {
  if (game.pass === undefined) return undefined;
  return game.actions(state)[0] === game.pass ? game.pass : undefined;
}

/** The legal action that a recorded one amounts to, if it was a choice at all. */
export function choiceOf<State, Action>(
  game: Game<State, Action>,
  state: State,
  recorded: Action,
): Action | undefined {
  return game.choiceOf ? game.choiceOf(state, recorded) : recorded;
}

/** Reads move `number` of a game, or throws an error that lists the legal moves. */
export function legalAction<State, Action>(
  game: Game<State, Action>,
  state: State,
  text: string,
  number: number,
): Action {
  const culprit = (): string => `move ${number}, ${quote(text)},`;
  if (game.turn(state).kind === "over") {
    throw new InputError(`${culprit()} comes after the end of the game`);
  }
  const action = game.parseAction(state, text);
  if (action !== undefined) return action;
  const reason = game.whyIllegal?.(state, text);
  if (reason) throw new InputError(`${culprit()} is illegal.\n${reason}`);
  const legal = game.actions(state).map((each) => game.formatAction(state, each));
  const more = legal.length > LISTED_MOVES * 2 ? ` and ${legal.length - LISTED_MOVES} more` : "";
  const listed = more ? legal.slice(0, LISTED_MOVES) : legal;
  throw new InputError(`${culprit()} is illegal.\nLegal moves: ${listed.join(" ")}${more}`);
}

/** Positions are kept this far apart, so that a game of a million moves can still be sought. */
const CHECKPOINT_INTERVAL = 64;

/** A game's history, which can be stepped through: the base of undo, redo, saving and replay. */
export class Match<State = unknown, Action = unknown> {
  #moves: string[] = [];
  #checkpoints: Position<State>[];
  #position: Position<State>;
  #ply = 0;

  constructor(readonly game: Game<State, Action>, readonly setup: Setup, readonly seed: number) {
    this.#position = openingPosition(game, setup, seed);
    this.#checkpoints = [this.#position];
  }

  get state(): State {
    return this.#position.state;
  }

  /** How many moves lead to the current state. */
  get ply(): number {
    return this.#ply;
  }

  /** Every move, including those that were stepped back over. */
  get moves(): readonly string[] {
    return this.#moves;
  }

  /** Plays a legal action. Moves that were stepped back over are dropped. */
  play(action: Action): void {
    if (this.#ply < this.#moves.length) {
      this.#moves.length = this.#ply;
      this.#checkpoints.length = Math.floor(this.#ply / CHECKPOINT_INTERVAL) + 1;
    }
    this.#moves.push(this.game.formatAction(this.state, action));
    this.#position = advance(this.game, this.#position, action);
    if (++this.#ply % CHECKPOINT_INTERVAL === 0) this.#checkpoints.push(this.#position);
  }

  playText(text: string): void {
    this.play(legalAction(this.game, this.state, text, this.#ply + 1));
  }

  /** Moves to the state after `ply` moves, or to the nearer end of the game. */
  seek(ply: number): void {
    const target = Math.max(0, Math.min(this.#moves.length, ply));
    this.#position = this.#positionAt(target);
    this.#ply = target;
  }

  stateAt(ply: number): State {
    return this.#positionAt(ply).state;
  }

  #positionAt(target: number): Position<State> {
    const checkpoint = Math.floor(target / CHECKPOINT_INTERVAL);
    let ply = checkpoint * CHECKPOINT_INTERVAL;
    let position = this.#checkpoints[checkpoint];
    if (this.#ply > ply && this.#ply <= target) [ply, position] = [this.#ply, this.#position];
    for (; ply < target; ply++) {
      const action = legalAction(this.game, position.state, this.#moves[ply], ply + 1);
      position = advance(this.game, position, action);
    }
    return position;
  }
}
