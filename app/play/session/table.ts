import { botSeed, situationOf } from "../../../ai/player.ts";
import { Forfeit } from "../../../ai/protocols/forfeit.ts";
import type { Contest } from "../../../games/contest.ts";
import type { Speed, Technique } from "../../../games/contest/technique.ts";
import { type ContestEvent, shownContestant } from "../../../games/contest/terms.ts";
import { type Seat, SEATS } from "../../../games/game.ts";
import type { Entry, Handling } from "../../../render/view.ts";
import type { Words } from "../../../words/message.ts";
import { BoardDisplay } from "../board-display.ts";
import type { PlayHost } from "../host.ts";
import type { Card, Phrase, Query } from "../model.ts";
import { Playback } from "../playback.ts";
import type { MoveSource } from "./move-source.ts";
import { RESIGNATION } from "../../../games/contest/forfeit.ts";

/** How a real-time game is taken up. */
export interface Tempo {
  readonly speed?: Speed;
  /** Lets a person take their time: nothing falls or runs out. */
  readonly atLeisure?: boolean;
  /** Set for a game that is already under way. It has no countdown. */
  readonly isUnderWay?: boolean;
  /** By board: what has been counted so far. */
  readonly technique?: readonly Technique[];
}

/** Hears of the events that the contest has taken, as soon as it has. */
type Listener = (events: readonly ContestEvent[]) => void;

/** A contest, a display for each board, and a source of moves for each seat. */
export class PlayTable {
  readonly boards: readonly BoardDisplay[];
  readonly seats: readonly Seat[];
  readonly playback = new Playback();
  readonly #listeners: Listener[] = [];
  #notice: Phrase | undefined;
  #question: Card | undefined;

  constructor(
    readonly host: PlayHost,
    readonly entry: Entry,
    readonly contest: Contest,
    readonly sources: readonly MoveSource[],
    readonly tempo: Tempo = {},
  ) {
    this.boards = contest.boards.map((tree) => new BoardDisplay(entry, tree));
    this.seats = SEATS.slice(0, sources.length);
  }

  /** The seats that are played at this keyboard. */
  get keyboardSeats(): Seat[] {
    return this.seats.filter((seat) => this.sources[seat].isKeyboard);
  }

  get isWatched(): boolean {
    return this.keyboardSeats.length === 0;
  }

  /** Whether a person's pieces move without them. */
  get isUrgent(): boolean {
    return this.entry.game.live !== undefined && !this.isWatched && !this.tempo.atLeisure;
  }

  /** Whether time counts against a person. Such a game pauses when they look away. */
  get isTimed(): boolean {
    return this.isUrgent || this.contest.terms.clock !== undefined;
  }

  /** Pace and finesse are for races and practice, and for those who ask. */
  get showsTechnique(): boolean {
    const { entry: { view: { realTime } }, host, tempo, focus } = this;
    return realTime !== undefined &&
      (tempo.atLeisure || host.showsPaceFigures() || realTime.isAgainstTime(focus.state));
  }

  get handling(): Handling {
    return { ...this.host.handling(), speed: this.tempo.speed ?? 1 };
  }

  /** The seat that input is for. A person who races a bot never waits: the bot catches up. */
  get focusSeat(): Seat {
    const [first, second] = this.sources;
    const isAlwaysFirst = this.entry.game.live || (first.isKeyboard && !second?.isKeyboard);
    return this.boards.length > 1 && isAlwaysFirst ? 0 : this.contest.dueSeat ?? 0;
  }

  get focus(): BoardDisplay {
    return this.boardOf(this.focusSeat);
  }

  /** Whether the keyboard can move on the board in focus. */
  get isKeyboardsTurn(): boolean {
    return this.sources[this.focusSeat].isKeyboard && this.contest.canMove(this.focusSeat);
  }

  /** The seat of a program that has crashed, hung or broken the rules. Play waits for it. */
  get failedSeat(): Seat | undefined {
    return this.seats.find((seat) => this.sources[seat].fault && !this.#hasResigned(seat));
  }

  /** Takes the status line until the next input or move. */
  get notice(): Phrase | undefined {
    return this.#notice;
  }

  /** It takes the keyboard until it is answered. Time and the other side go on meanwhile. */
  get question(): Card | undefined {
    return this.#question;
  }

  /** Without a query, the question goes unanswered. */
  ask(query?: Query): void {
    const answer = (label: Words, run?: () => void): Card["choices"][number] => ({
      label,
      run: (): void => {
        this.#question = undefined;
        run?.();
      },
    });
    this.#question = query && {
      tone: "plain",
      headline: query.headline,
      details: query.details,
      choices: [answer(query.no, query.decline), answer(query.yes, query.accept)],
      isQuestion: true,
    };
  }

  boardOf(seat: Seat): BoardDisplay {
    return this.boards[seat] ?? this.boards[0];
  }

  /** Someone with no name goes by their side. */
  nameOf(seat: Seat): Words {
    return shownContestant(this.contest.terms.contestants[seat]) ||
      (this.entry.game.seats[seat] ?? "");
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** The one way to change the contest. The events happen together, and a refusal is told. */
  feed(events: readonly ContestEvent[], now = this.host.now()): void {
    const before = this.boards.map(({ state, tree }) => ({ state, counted: tree.node.counted }));
    const refusals = this.contest.applyTogether(events);
    const taken = events.filter((_, at) => !refusals[at]);
    for (const event of taken) {
      if (event.kind === "undo" || event.kind === "redo") this.#jumped();
      if (event.kind === "move") this.#moved(event.seat, before[event.seat] ?? before[0], now);
    }
    const refusal = refusals.find((each) => each);
    if (refusal) this.refuse(refusal);
    if (taken.length > 0) this.#listeners.forEach((listener) => listener(taken));
  }

  /** Plays for the seat in focus. */
  play(action: unknown, now?: number): void {
    this.feed([{ kind: "move", seat: this.focusSeat, action }], now);
  }

  /** Seats whoever is missing, and passes on a program's resignation. */
  attend(): void {
    for (const seat of this.seats) {
      this.#begin(seat);
      if (this.#hasResigned(seat) && !this.contest.isOver) this.feed([{ kind: "resign", seat }]);
    }
  }

  /** The move of this seat's source, once it has one. */
  answerOf(seat: Seat): unknown {
    this.#begin(seat);
    return this.sources[seat].answer(() => situationOf(this.contest, seat));
  }

  restSources(): void {
    for (const source of this.sources) source.rest();
  }

  endSources(): void {
    for (const seat of this.seats) {
      const { turn } = this.contest.boardOf(seat);
      this.sources[seat].end(turn.kind === "over" ? turn.scores : undefined);
    }
  }

  /** Without a phrase, the notice goes. */
  tell(notice?: Phrase): void {
    this.#notice = notice;
  }

  /** Says why something cannot be done. */
  refuse(text: Words): void {
    this.tell({ text, tone: "bad" });
    this.host.ringBell();
  }

  #hasResigned(seat: Seat): boolean {
    const { fault } = this.sources[seat];
    return this.boards.length > 1 && fault instanceof Forfeit && fault.reason === RESIGNATION;
  }

  #begin(seat: Seat): void {
    const { setup, seed, clock } = this.contest.terms;
    const [side, board]: Seat[] = this.boards.length > 1 ? [0, seat] : [seat, 0];
    this.sources[seat].begin({ setup, seat: side, seed: botSeed(seed, board), clock });
  }

  #moved(seat: Seat, before: { state: unknown; counted: number }, now: number): void {
    const board = this.boardOf(seat);
    board.showChange(before.state, now);
    // A notice is about the position before. A rival's move on a second board changes nothing.
    if (this.boards.length === 1) this.tell();
    // An action such as a hold is only part of a move.
    if (board.tree.node.counted === before.counted) return;
    this.sources[seat].rest();
    this.playback.moved();
  }

  #jumped(): void {
    this.restSources();
    for (const board of this.boards) board.seek(board.tree.ply);
  }
}
