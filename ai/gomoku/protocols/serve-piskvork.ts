/** The engine's side of the Piskvork protocol, which Gomocup's managers speak. */
import { InputError, quote } from "../../../words/errors.ts";
import { RULE_CODES, ruleWithCode } from "../../../games/gomoku/formats/rule-codes.ts";
import { type GomokuState, type Rule } from "../../../games/gomoku/rules.ts";
import { Random } from "../../../games/math/random.ts";
import { newStopFlag, raiseStop } from "../../bot.ts";
import { Clock } from "../../protocols/clock.ts";
import type { Service } from "../../protocols/served-bot.ts";
import { movesLeft } from "../yardsticks.ts";
import { END, Inbox } from "./inbox.ts";
import { ServedBoard } from "./served-board.ts";
import { answerSwap2 } from "./served-swap2.ts";
import { formatPoint, OPPONENTS, OWN, parseNumbers } from "./words.ts";
import { SIDES } from "../../../games/gomoku/formats/replay.ts";

/** Returns the reply, if the command has one. */
type Handler = (argument: string) => string | void | Promise<string | void>;
type Search = (ms: number, stop: Int32Array) => Promise<[reply: string, board: ServedBoard]>;

const REQUEST = /^(\S*)\s*(.*)/s;
/** What a script's requests share if END already stands behind them. A manager waits a second. */
const LAST_WORDS_MS = 250;

export function servePiskvork(service: Service<GomokuState, number>): Promise<void> {
  return new PiskvorkSession(service).serve();
}

class PiskvorkSession {
  #board: ServedBoard | undefined;
  #ruleCode = RULE_CODES.classic;
  #turnMs = Infinity;
  #matchMs = Infinity;
  #leftMs = Infinity;
  #memoryBytes = Infinity;
  #hasEnded = false;
  readonly #inbox: Inbox;
  readonly #random: Random;

  readonly #commands: Readonly<Record<string, Handler>> = {
    about: () => `name="Parlor", version="${this.service.version}"`,
    // Yixin-Board gives both sides, with a space between them.
    start: (text) => this.#start(/\s/.test(text) ? text.replace(/\s+/, ",") : `${text},${text}`),
    rectstart: (sides) => this.#start(sides),
    restart: () => this.#start(`${this.#started.size.width},${this.#started.size.height}`),
    info: (text) => this.#note(text),
    begin: () => {
      if (this.#started.owners.size > 0) throw new InputError("the board is not empty");
      return this.#think(this.#started);
    },
    turn: (point) => this.#think(this.#started.with(point, OPPONENTS)),
    board: async () => {
      const stones = await this.#stoneLines("BOARD");
      return this.#think(ServedBoard.read(this.#started.size, stones));
    },
    swap2board: async () => this.#swap2(await this.#stoneLines("SWAP2BOARD")),
    play: (point) => {
      this.#board = this.#started.with(point, OWN);
      return point;
    },
    takeback: (point) => {
      this.#board = this.#started.without(point);
      return "OK";
    },
  };

  constructor(readonly service: Service<GomokuState, number>) {
    this.#inbox = new Inbox(() => service.receive());
    this.#random = new Random(service.player.seed);
  }

  async serve(): Promise<void> {
    for (let line; (line = await this.#inbox.next()) !== undefined && !END.test(line);) {
      const [, name, argument] = REQUEST.exec(line)!;
      const reply = await this.#replyTo(name, argument);
      if (this.#hasEnded) return;
      if (reply) this.service.send(reply);
    }
  }

  async #replyTo(name: string, argument: string): Promise<string | void> {
    if (!Object.hasOwn(this.#commands, name)) return `UNKNOWN command ${quote(name)}`;
    try {
      return await this.#commands[name](argument);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return `ERROR ${error.message}`;
    }
  }

  /** Reads on to DONE whatever the lines hold, so that a bad board gets one reply. */
  async #stoneLines(command: string): Promise<string[]> {
    const lines: string[] = [];
    for (let line; (line = await this.#inbox.next()) !== "done";) {
      const [, name] = REQUEST.exec(line ?? "")!;
      if (line === undefined || END.test(line) || Object.hasOwn(this.#commands, name)) {
        if (line !== undefined) this.#inbox.putBack(line);
        throw new InputError(`${command} must end with DONE`);
      }
      // One more than the largest board holds is enough to find the fault.
      if (lines.length <= SIDES.max * SIDES.max) lines.push(line);
    }
    return lines;
  }

  get #started(): ServedBoard {
    if (!this.#board) throw new InputError("no game has been started");
    return this.#board;
  }

  #start(text: string): string {
    const sides = parseNumbers(text, 2);
    if (!sides || sides.some((side) => side < SIDES.min || side > SIDES.max)) {
      throw new InputError(`a side of the board is from ${SIDES.min} to ${SIDES.max}`);
    }
    this.#board = new ServedBoard({ width: sides[0], height: sides[1] });
    this.#leftMs = this.#matchMs;
    this.#forgetSearches();
    return "OK";
  }

  /** A manager reads no reply to INFO, so what is unknown or malformed is passed over. */
  async #note(text: string): Promise<void> {
    const [, key, digits] = REQUEST.exec(text)!;
    if (!/^-?\d+$/.test(digits)) return;
    const value = Math.max(0, Number(digits));
    if (key === "timeout_turn") this.#turnMs = value;
    else if (key === "timeout_match") this.#leftMs = this.#matchMs = value || Infinity;
    else if (key === "time_left") this.#leftMs = value;
    else if (key === "max_memory") this.#memoryBytes = value || Infinity;
    else if (key === "thread_num") await this.service.player.useThreads(value);
    else if (key === "rule" && value !== this.#ruleCode) {
      this.#ruleCode = value;
      this.#forgetSearches();
    }
  }

  /** What a bot has proved on one board, or under one rule, need not hold for the next. */
  #forgetSearches(): void {
    this.service.player.forget();
  }

  get #rule(): Rule {
    const code = this.#ruleCode;
    const rule = ruleWithCode(code);
    if (!rule) throw new InputError(`rule ${code} is not supported: only 0, 1 and 4 are`);
    return rule;
  }

  #think(board: ServedBoard): Promise<string> {
    const state = board.stateUnder(this.#rule);
    return this.#search(state, async (ms, stop) => {
      const point = formatPoint((await this.service.player.choose(state, ms, stop)).action, state);
      return [point, board.with(point, OWN)];
    });
  }

  #swap2(points: readonly string[]): Promise<string> {
    const request = { size: this.#started.size, rule: this.#rule, points, random: this.#random };
    return this.#search(
      new ServedBoard(request.size).stateUnder(request.rule),
      (ms, stop) => answerSwap2(this.service.player, { ...request, ms, stop }),
    );
  }

  /** The board is kept only once there is a reply, so a refused command changes nothing. */
  async #search(state: GomokuState, search: Search): Promise<string> {
    const inbox = this.#inbox;
    const started = performance.now();
    this.service.player.keepWithin(this.#memoryBytes);
    // What has been sent already did not interrupt this search.
    const moment = new Promise((resolve) => setTimeout(resolve));
    await Promise.all([moment, inbox.endsDuring(moment)]);
    const ms = Math.min(
      new Clock(this.#turnMs / 1000).allowance(1),
      new Clock(this.#leftMs / 1000).allowance(movesLeft(state)),
      Math.max(0, (inbox.endedAt ?? Infinity) + LAST_WORDS_MS - performance.now()),
    );
    const stop = newStopFlag();
    const work = search(ms, stop);
    this.#hasEnded = await inbox.endsDuring(work);
    if (this.#hasEnded) raiseStop(stop);
    const [reply, board] = await work;
    this.#leftMs -= performance.now() - started;
    this.#board = board;
    return reply;
  }
}
