/** Parlor as a frontend of the Tetris Bot Protocol. */
import { message } from "../../../words/message.ts";
import * as v from "valibot";
import { InputError, quote } from "../../../words/errors.ts";
import { formatAction } from "../../../games/tetris/notation.ts";
import { legalPlacements, tetris } from "../../../games/tetris/rules.ts";
import type { Placement, TetrisState } from "../../../games/tetris/state.ts";
import { rulesOf } from "../../../games/tetris/variants.ts";
import { grouped, printable } from "../../../words/text.ts";
import type { Seating, Situation } from "../../player.ts";
import type { Child } from "../../protocols/child.ts";
import type { Answer, Controller } from "../../protocols/controller.ts";
import { Forfeit } from "../../protocols/forfeit.ts";
import { type OutsideSpec, timeoutOf } from "../../protocols/outside-spec.ts";
import { timeForMove } from "../../players/time-control.ts";
import {
  letterOf,
  MESSAGE,
  MOVE,
  type Move,
  placementOf,
  SEVEN_BAG,
  startMessage,
  type TbpMessage,
} from "./words.ts";
import { RESIGNATION } from "../../../games/contest/forfeit.ts";

const DEFAULT_MOVE_MS = 100;
/** Of a move's time: the wait after a `stop`. Cold Clear 2 needs about a quarter. */
const CLEARING_SHARE = 0.5;
const MAX_CLEARING_MS = 500;
const RETRY_MS = 20;
const MAX_RETRIES = 20;
const FIGURE = v.fallback(v.optional(v.pipe(v.number(), v.finite())), undefined);
const MOVE_INFO = v.fallback(
  v.object({ nodes: FIGURE, depth: FIGURE, extra: v.fallback(v.optional(v.string()), undefined) }),
  {},
);
const SUGGESTION = v.object({ moves: v.array(MOVE), move_info: MOVE_INFO });
type Suggestion = v.InferOutput<typeof SUGGESTION>;

/**
 * The protocol has no clock: a bot thinks until it is asked, and goes on after it has answered. So
 * the program is suspended from each answer to its next turn, and runs only in time that is counted.
 */
export class TbpController implements Controller<TetrisState> {
  readonly farewell = JSON.stringify({ type: "quit" });
  #hasGreeted = false;
  /** The time that it had for its last move. Undefined unless it is calculating. */
  #lastMs: number | undefined;
  /** The bot's last move, which it is told of at its next turn, and the state that it led to. */
  #played: { readonly move: Move; readonly after: TetrisState } | undefined;

  constructor(readonly child: Child, readonly spec: OutsideSpec) {}

  async begin({ setup }: Seating): Promise<void> {
    if (rulesOf(setup).style !== "modern") {
      throw new InputError(
        message("bot.tbpVariant", { variant: setup.variant }),
      );
    }
    if (this.#hasGreeted) return this.end();
    await this.#receive("info");
    await this.#send([{ type: "rules", randomizer: SEVEN_BAG }]);
    await this.#receive("ready");
    this.#hasGreeted = true;
  }

  async move({ state, clocks }: Situation<TetrisState>, { seat, clock }: Seating): Promise<Answer> {
    const continuation = this.#continuation(state);
    if (!continuation) await this.end();
    await this.#send(continuation ?? [startMessage(state)]);
    this.#lastMs = this.#moveMs(clocks && timeForMove(clocks[seat], clock?.increment ?? 0));
    const { moves, move_info } = await this.#suggestionAfter(this.#lastMs);
    this.child.suspend();
    const [move, placement] = firstLegal(state, moves);
    const after = tetris.play(state, placement);
    // A bot finds its move in its tree by its own name for the spin, which stays unless it misleads.
    const isMisled = tetris.play(state, placementOf(move)).backToBack !== after.backToBack;
    const told = isMisled ? { ...move, spin: placement.spin } : move;
    this.#played = state.holdUsed ? undefined : { move: told, after };
    return { move: formatAction(placement), info: remarkOf(move_info) };
  }

  /** Waits for the bot to free its tree, which must come out of nobody's time to think. */
  async end(): Promise<void> {
    if (this.#lastMs === undefined) return;
    const clearingMs = Math.min(this.#lastMs * CLEARING_SHARE, MAX_CLEARING_MS);
    this.#lastMs = this.#played = undefined;
    await this.#send([{ type: "stop" }]);
    await this.child.leaveToThink(clearingMs);
  }

  /** What brings the bot to `state` with its tree intact. Nothing can, once garbage has entered. */
  #continuation(state: TetrisState): TbpMessage[] | undefined {
    if (!this.#played) return undefined;
    const { move, after } = this.#played;
    const known = after.queue.length;
    const seen = ({ well, queue, held, holdUsed, streak, backToBack }: TetrisState): string =>
      JSON.stringify([well.rows, queue.slice(0, known), held, holdUsed, streak, backToBack]);
    if (seen(state) !== seen(after)) return undefined;
    const dealt = state.queue.slice(known).map(letterOf);
    return [{ type: "play", move }, ...dealt.map((piece) => ({ type: "new_piece", piece }))];
  }

  #moveMs(clockShare: number | undefined): number {
    const usual = Math.min(clockShare ?? DEFAULT_MOVE_MS, timeoutOf(this.spec) / 2);
    return Math.min(this.spec.time ?? usual, clockShare ?? Infinity);
  }

  /** On a busy machine a bot may not have run at all, which is no reason for it to lose. */
  async #suggestionAfter(ms: number): Promise<Suggestion> {
    for (let retries = 0;; retries++) {
      const suggestion = await this.#askAfter(retries === 0 ? ms : RETRY_MS);
      const hasBegun = suggestion.moves.length > 0 || suggestion.move_info.nodes !== 0;
      if (hasBegun || retries === MAX_RETRIES) return suggestion;
    }
  }

  async #askAfter(ms: number): Promise<Suggestion> {
    await this.child.leaveToThink(ms);
    await this.#send([{ type: "suggest" }]);
    const suggestion = v.safeParse(SUGGESTION, await this.#receive("suggestion"));
    if (suggestion.success) return suggestion.output;
    const field = v.getDotPath(suggestion.issues[0]);
    throw new Forfeit("protocol error", message("stopped.badSuggestion", { field: `${field}` }));
  }

  async #send(messages: readonly TbpMessage[]): Promise<void> {
    await this.child.send(messages.map((each) => JSON.stringify(each)).join("\n"));
  }

  /** Messages of other types are passed over, as the protocol asks. */
  async #receive(type: string): Promise<TbpMessage> {
    for (;;) {
      const line = await this.child.receive(/\S/);
      const { success, output } = v.safeParse(MESSAGE, line);
      if (!success) {
        throw new Forfeit(
          "protocol error",
          message("stopped.wroteInstead", { line: quote(line), due: `{"type":"${type}"}` }),
        );
      }
      if (output.type === type) return output;
      if (output.type !== "error") continue;
      const reason = quote(typeof output.reason === "string" ? output.reason : line);
      if (type !== "ready") {
        throw new Forfeit("protocol error", message("stopped.reportedError", { error: reason }));
      }
      throw new InputError(
        message("bot.refusedRules", { name: printable(this.spec.label), reason }),
      );
    }
  }
}

/** A move is known by its cells. It earns the best spin that reaches them, whatever it claims. */
function firstLegal(state: TetrisState, moves: readonly Move[]): [Move, Placement] {
  const cellsOf = (placement: Placement): string => formatAction({ ...placement, spin: "none" });
  const legal = new Map(legalPlacements(state).map((each) => [cellsOf(each), each]));
  for (const move of moves) {
    const placement = legal.get(cellsOf(placementOf(move)));
    if (placement) return [move, placement];
  }
  if (moves.length === 0) throw new Forfeit(RESIGNATION, message("stopped.noSuggestion"));
  const { type, orientation, x, y } = moves[0].location;
  const isOffered = [...legal.values()].some(({ piece }) => letterOf(piece) === type);
  const first = { piece: `${type} ${orientation}`, place: `${x},${y}` };
  const count = moves.length - 1;
  throw new Forfeit(
    "illegal move",
    count === 0
      ? message(isOffered ? "stopped.cannotRest" : "stopped.wrongPiece", first)
      : message(isOffered ? "stopped.cannotRestAndMore" : "stopped.wrongPieceAndMore", {
        ...first,
        count,
      }),
  );
}

function remarkOf({ depth, nodes, extra }: Suggestion["move_info"]): string | undefined {
  const parts = [depth && `depth ${depth}`, nodes && `${grouped(nodes)} nodes`, extra];
  return parts.filter(Boolean).join(", ") || undefined;
}
