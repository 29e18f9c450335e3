/** The record that a person is playing against, and the moment at which it falls. */
import { isRankedByTime } from "../../../games/setup.ts";
import { message } from "../../../words/message.ts";
import { gamesOfPerson } from "../../profile/people.ts";
import { type HighScore, scoreToBeat } from "../../profile/scores/scores.ts";
import type { Phrase, Presentation, RecordTarget, Split } from "../model.ts";
import type { PlayTable } from "../session/table.ts";
import { figureOf } from "./game-records.ts";

const NEWS_MS = 4000;

export class Chase {
  readonly #record: HighScore | undefined;
  readonly #isByTime: boolean;
  /** The player's own best time, and its splits unless it is from before they were kept. */
  readonly #best: { readonly ms?: number; readonly splits?: readonly number[] };
  /** A game that is resumed past the record has had its moment. */
  #fellAt: number | undefined;
  #hasNews = false;

  constructor(readonly table: PlayTable) {
    const { game, setup, contestants: [{ name }] } = table.contest.terms;
    const stored = table.host.store.summaries("finished");
    this.#record = scoreToBeat(game, stored, setup);
    this.#isByTime = isRankedByTime(game, setup);
    const best = this.#isByTime ? scoreToBeat(game, gamesOfPerson(stored, name), setup) : undefined;
    const splits = best && stored.find(({ id }) => id === best.id)?.technique?.[0].splits;
    this.#best = { ms: best?.ms, splits };
    if (this.#hasFallen) this.#fellAt = -Infinity;
  }

  /** Said for a while once the record has fallen. */
  get news(): Phrase | undefined {
    if (!this.#hasNews) return undefined;
    return { text: message("play.crown", { score: this.#record!.score }), tone: "triumph" };
  }

  get figure(): Presentation["figure"] {
    const label = message(this.#hasFallen ? "board.beaten" : "board.toBeat");
    return this.#record && { label, value: figureOf(this.#record, this.#isByTime) };
  }

  get target(): RecordTarget {
    return this.#record && !this.#isByTime
      ? { holder: this.#record, score: this.#score }
      : { figure: this.figure?.value, splits: this.splits };
  }

  /** A race's times along the way. */
  get splits(): Split[] {
    const { entry: { view: { realTime } }, boards: [{ state, cursor }] } = this.table;
    if (!realTime || !this.#isByTime) return [];
    const taken = realTime.technique(cursor)?.splits;
    return realTime.splitNames(state).map((name, at, { length }) => ({
      name,
      ms: taken?.[at],
      bestMs: at === length - 1 ? this.#best.ms : this.#best.splits?.[at],
    }));
  }

  /** Returns how soon to be called again. */
  update(now: number): number | undefined {
    const { host, contest } = this.table;
    if (this.#hasFallen && this.#fellAt === undefined) host.ringBell();
    this.#fellAt = this.#hasFallen ? this.#fellAt ?? now : undefined;
    const leftMs = contest.isOver ? 0 : (this.#fellAt ?? -Infinity) + NEWS_MS - now;
    this.#hasNews = leftMs > 0;
    return this.#hasNews ? leftMs : undefined;
  }

  /** The best of the people's. */
  get #score(): number {
    const { boards, keyboardSeats, entry: { game } } = this.table;
    return Math.max(...keyboardSeats.map((seat) => game.solo!.tally(boards[seat].state).score));
  }

  get #hasFallen(): boolean {
    return !this.#isByTime && this.#score > (this.#record?.score ?? Infinity);
  }
}
