/** The engine's side of the Piskvork protocol, which Gomocup's managers speak. */
import { InputError, quote } from "../../../games/errors.ts";
import { RULE_CODES, ruleWithCode } from "../../../games/gomoku/formats/rule-codes.ts";
import { gomoku, type GomokuState, type Rule } from "../../../games/gomoku/rules.ts";
import { normalize } from "../../../games/text.ts";
import { Clock } from "../../protocols/clock.ts";
import type { Service } from "../../protocols/served-bot.ts";
import { movesLeft } from "../roster.ts";
import { ServedBoard } from "./served-board.ts";
import { formatPoint, OPPONENTS, OWN, parseNumbers } from "./words.ts";

/** Returns the reply, if the command has one. */
type Handler = (argument: string) => string | void | Promise<string | void>;

const SIDES = gomoku.variants[0].sizes!;
const REQUEST = /^(\S*)\s*(.*)/s;
const END = "end";

export function servePiskvork(service: Service<GomokuState, number>): Promise<void> {
  return new PiskvorkSession(service).serve();
}

class PiskvorkSession {
  #board: ServedBoard | undefined;
  #ruleCode = RULE_CODES.classic;
  #turnMs = Infinity;
  #matchMs = Infinity;
  #leftMs = Infinity;
  /** A command that came where a BOARD's DONE was due. */
  #putBack: string | undefined;

  readonly #commands: Readonly<Record<string, Handler>> = {
    about: () => `name="Parlor", version="${this.service.version}"`,
    start: (side) => this.#start(`${side},${side}`),
    rectstart: (sides) => this.#start(sides),
    restart: () => this.#start(`${this.#started.size.width},${this.#started.size.height}`),
    info: (text) => this.#note(text),
    begin: () => {
      if (this.#started.owners.size > 0) throw new InputError("the board is not empty");
      return this.#think(this.#started);
    },
    turn: (point) => this.#think(this.#started.with(point, OPPONENTS)),
    board: async () => {
      const stones = await this.#stoneLines();
      return this.#think(ServedBoard.read(this.#started.size, stones));
    },
    play: (point) => {
      this.#board = this.#started.with(point, OWN);
      return point;
    },
    takeback: (point) => {
      this.#board = this.#started.without(point);
      return "OK";
    },
  };

  constructor(readonly service: Service<GomokuState, number>) {}

  async serve(): Promise<void> {
    for (let line; (line = await this.#nextLine()) !== undefined;) {
      const [, name, argument] = REQUEST.exec(line)!;
      if (name === END) return;
      const reply = await this.#replyTo(name, argument);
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

  /** The next that is not empty, in lower case. */
  async #nextLine(): Promise<string | undefined> {
    let line = this.#putBack;
    this.#putBack = undefined;
    while (!line) {
      const received = await this.service.receive();
      if (received === undefined) return undefined;
      line = normalize(received).trim();
    }
    return line;
  }

  /** Reads on to DONE whatever the lines hold, so that a bad board gets one reply. */
  async #stoneLines(): Promise<string[]> {
    const lines: string[] = [];
    for (let line; (line = await this.#nextLine()) !== "done";) {
      const [, name] = REQUEST.exec(line ?? END)!;
      if (line === undefined || name === END || Object.hasOwn(this.#commands, name)) {
        this.#putBack = line;
        throw new InputError("BOARD must end with DONE");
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
  #note(text: string): void {
    const [, key, digits] = REQUEST.exec(text)!;
    if (!/^-?\d+$/.test(digits)) return;
    const value = Math.max(0, Number(digits));
    if (key === "timeout_turn") this.#turnMs = value;
    else if (key === "timeout_match") this.#leftMs = this.#matchMs = value || Infinity;
    else if (key === "time_left") this.#leftMs = value;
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

  /** The board is kept only once there is a move, so a refused command changes nothing. */
  async #think(board: ServedBoard): Promise<string> {
    const state = board.stateUnder(this.#rule);
    const ms = Math.min(
      new Clock(this.#turnMs / 1000).allowance(1),
      new Clock(this.#leftMs / 1000).allowance(movesLeft(state)),
    );
    const started = performance.now();
    const point = formatPoint((await this.service.player.choose(state, ms)).action, state);
    this.#leftMs -= performance.now() - started;
    this.#board = board.with(point, OWN);
    return point;
  }
}
