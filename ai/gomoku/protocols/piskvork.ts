import { message } from "../../../words/message.ts";
import { InputError, quote } from "../../../words/errors.ts";
import { RULE_CODES } from "../../../games/gomoku/formats/rule-codes.ts";
import { gomoku, type GomokuState } from "../../../games/gomoku/rules.ts";
import { cellName, cellsHolding, parseCell } from "../../../games/cells/grid.ts";
import type { Seating, Situation } from "../../player.ts";
import { atMost, type Child } from "../../protocols/child.ts";
import { type Answer, type Controller, SpentProgram } from "../../protocols/controller.ts";
import { Forfeit } from "../../protocols/forfeit.ts";
import { type OutsideSpec, timeoutOf } from "../../protocols/outside-spec.ts";
import { formatPoint, OPPONENTS, OWN, parseNumbers } from "./words.ts";
import { cellAt } from "../../../games/gomoku/points.ts";

/** Left to themselves, engines think for up to half a minute a move. */
const DEFAULT_MOVE_MS = 1000;
/** What the protocol gives as the time left in a game with no clock. */
const NO_CLOCK_MS = 2 ** 31 - 1;
/** Rapfi prints its move a moment before it listens again, and drops what it is sent meanwhile. */
const DEAF_MS = 20;
/** An engine that passes over RESTART in silence is run again after this long. */
const RESTART_MS = 2000;
const OK = /^\s*ok/i;
const START_REPLY = /^\s*(?:ok|error|unknown)\b/i;
const MOVE_REPLY = /^\s*(?:error\b|message\b|(?:suggest\s+)?-?\d+\s*,\s*-?\d+\s*$)/i;

/** Engines that have turned RESTART down, and are not asked again. */
const ONE_GAME_ONLY = new WeakSet<OutsideSpec>();

/** Needs only the commands that every engine must know, but for RECTSTART and PLAY. */
export class PiskvorkController implements Controller<GomokuState> {
  readonly farewell = "END";
  /** How many moves are on the engine's board. Undefined until it is first asked for one. */
  #movesKnown: number | undefined;
  #answeredAt = -Infinity;
  /** The command that gave the engine its board. */
  #start: string | undefined;

  constructor(readonly child: Child, readonly spec: OutsideSpec) {}

  async begin({ setup, clock }: Seating): Promise<void> {
    const { width, height, rule, cells, toMove } = gomoku.start(setup);
    const lead = cellsHolding(cells, 0).length - cellsHolding(cells, 1).length;
    if (rule === "renju" && lead !== toMove) {
      throw new InputError(
        message("bot.piskvorkHasNoColours"),
      );
    }
    const start = width === height ? `START ${width}` : `RECTSTART ${width},${height}`;
    if (this.#start === undefined) await this.#open(start);
    else if (start !== this.#start || !await this.#restarts()) throw new SpentProgram();
    const { depth } = this.spec;
    await this.#send([
      `INFO rule ${RULE_CODES[rule]}`,
      `INFO timeout_match ${clock ? Math.ceil(clock.base) : 0}`,
      ...depth ? [`INFO max_depth ${depth}`] : [],
    ]);
    this.#movesKnown = undefined;
  }

  async ready(): Promise<void> {
    const wait = this.#answeredAt + DEAF_MS - performance.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    // A timer may fire a little early, and the rest must not be waited for on the engine's time.
    this.#answeredAt = -Infinity;
  }

  /** Some engines add a BOARD to the stones that they have, so one is sent only to an empty board. */
  async move(situation: Situation<GomokuState>, seating: Seating): Promise<Answer> {
    const { state, moves, clocks } = situation;
    const isNextTurn = this.#movesKnown === moves.length - 1;
    if (!isNextTurn && this.#movesKnown !== undefined) await this.begin(seating);
    const left = clocks && Math.max(0, Math.floor(clocks[state.toMove]));
    await this.#send([
      `INFO timeout_turn ${this.#turnMs(left)}`,
      `INFO time_left ${left ?? NO_CLOCK_MS}`,
      ...isNextTurn
        ? [`TURN ${formatPoint(parseCell(moves.at(-1)!, state)!, state)}`]
        : firstRequest(situation, seating),
    ]);
    this.#movesKnown = moves.length + 1;
    const answer = await this.#answer(state);
    this.#answeredAt = performance.now();
    return answer;
  }

  async #open(start: string): Promise<void> {
    await this.#send([start]);
    const reply = await this.child.receive(START_REPLY);
    if (!OK.test(reply)) {
      throw new Forfeit(
        "protocol error",
        message("stopped.answeredWith", { request: quote(start), answer: quote(reply) }),
      );
    }
    this.#start = start;
  }

  /** A second START need not clear an engine's board. RESTART does, but is optional. */
  async #restarts(): Promise<boolean> {
    if (ONE_GAME_ONLY.has(this.spec)) return false;
    const reply = this.#send(["RESTART"]).then(() => this.child.receive(START_REPLY));
    const patience = Math.min(RESTART_MS, timeoutOf(this.spec) / 2);
    const isReady = OK.test(await atMost(patience, reply.catch(() => "")) ?? "");
    if (!isReady) ONE_GAME_ONLY.add(this.spec);
    return isReady;
  }

  /** The protocol has no increment, which an engine sees only in the time that it has left. */
  #turnMs(left: number | undefined): number {
    const { time, depth } = this.spec;
    if (left !== undefined) return Math.min(time ?? left, left);
    const halfOfTimeout = Math.floor(timeoutOf(this.spec) / 2);
    return time ?? (depth ? halfOfTimeout : Math.min(DEFAULT_MOVE_MS, halfOfTimeout));
  }

  /** UNKNOWN is passed over, since it is how some engines turn down an INFO. */
  async #answer(state: GomokuState): Promise<Answer> {
    for (let info: string | undefined;;) {
      const line = (await this.child.receive(MOVE_REPLY)).trim();
      const [, word, rest] = /^([a-z]*)\s*(.*)/is.exec(line)!;
      const kind = word.toUpperCase();
      if (kind === "ERROR") {
        throw new Forfeit("protocol error", message("stopped.answered", { answer: quote(line) }));
      }
      if (kind === "MESSAGE") info = rest;
      else if (kind === "SUGGEST") await this.child.send(`PLAY ${rest}`);
      else {
        const point = parseNumbers(rest, 2);
        const cell = point && cellAt(point, state);
        return { move: cell === undefined ? rest : cellName(cell, state.width), info };
      }
    }
  }

  async #send(lines: readonly string[]): Promise<void> {
    await this.ready();
    await this.child.send(lines.join("\n"));
  }
}

/** Engines take the stones as moves, so those of a custom start go in turn, Black's first. */
function firstRequest({ state, moves }: Situation<GomokuState>, { setup }: Seating): string[] {
  const { cells } = gomoku.start(setup);
  const [black, white] = [0, 1].map((seat) => cellsHolding(cells, seat));
  const stones = [
    ...black.flatMap((cell, at) => [cell, ...white.slice(at, at + 1)]),
    ...white.slice(black.length),
    ...moves.map((move) => parseCell(move, state)!),
  ];
  const lineOf = (cell: number): string =>
    `${formatPoint(cell, state)},${state.cells[cell] === state.toMove ? OWN : OPPONENTS}`;
  return stones.length === 0 ? ["BEGIN"] : ["BOARD", ...stones.map(lineOf), "DONE"];
}
