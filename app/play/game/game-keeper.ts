import type { Contest } from "../../../games/contest.ts";
import type { ContestEvent } from "../../../games/contest/terms.ts";
import { botsOf, recordOf } from "../../../games/record.ts";
import { newId } from "../../profile/new-id.ts";
import type { SavedGame } from "../../profile/saved-game.ts";
import type { PlayTable } from "../session/table.ts";
import type { GamePlan } from "./game-plan.ts";
import { publicLabel } from "../../../ai/protocols/outside-spec.ts";
import { type PersonChange, withChanges } from "../../profile/person-change.ts";
import { isRankedByTime } from "../../../games/setup.ts";

/** A game that is restarted before it gets this far is not kept. */
const BARELY_BEGUN = { moves: 6, ms: 30_000 };
/** A little under the second at which a clock ticks, so that each tick is saved. */
const UNSAVED_MS = 800;

export function savedContest(contest: Contest, id: string): SavedGame {
  const { game, boards } = contest;
  return {
    elapsedMs: 0,
    assisted: false,
    ...recordOf(contest),
    id,
    date: new Date().toISOString(),
    // Only a game that may go on needs a program's whole command.
    bots: botsOf(contest)!.map((bot) => bot && contest.isOver ? publicLabel(bot) : bot),
    cleared: game.solo && boards.map(({ state }) => game.solo!.tally(state).cleared),
    result: contest.result,
  };
}

export function savedGame(table: PlayTable, { speed, daily }: GamePlan, id = newId()): SavedGame {
  const { contest, boards, entry: { view } } = table;
  const technique = boards.flatMap(({ cursor }) => view.realTime?.technique(cursor) ?? []);
  return {
    ...savedContest(contest, id),
    speed,
    technique: technique.length > 0 ? technique : undefined,
    daily,
  };
}

/** Saves a person's game as it goes, and among the finished once it has a result. */
export class GameKeeper {
  #id = newId();
  /** The save to remove once this game has been written under its own id. */
  readonly #replaces: string | undefined;
  /** Set once nothing more is to be written under this id. */
  #isClosed = false;
  /** The ids under which this game has ended, by its moves and result. */
  readonly #endings = new Map<string, string>();
  #savedAtMs: number;
  readonly #openedAt = Date.now();

  constructor(readonly table: PlayTable, readonly plan: GamePlan) {
    this.#replaces = plan.resumes?.id;
    this.#savedAtMs = table.contest.elapsedMs;
  }

  get saved(): SavedGame {
    return withChanges(savedGame(this.table, this.plan, this.#id), (name) => this.changeOf(name));
  }

  /** What another Parlor has done to a player during the game. */
  changeOf(name: string): PersonChange | undefined {
    return this.table.host.store.changeOf(name, this.#openedAt);
  }

  /** Whether the save with this id is of this game. */
  owns(id: string): boolean {
    return id === this.#id || id === this.#replaces;
  }

  /** Saves at once, so that killing Parlor gives back neither help nor time. */
  hear(events: readonly ContestEvent[]): void {
    const { contest, isTimed } = this.table;
    // A finished game that was undone goes on as a game of its own.
    if (this.#isClosed && events.some(({ kind }) => ["move", "resign", "answer"].includes(kind))) {
      [this.#id, this.#isClosed] = [newId(), false];
    }
    const isTimeDue = isTimed && contest.elapsedMs - this.#savedAtMs >= UNSAVED_MS;
    if (isTimeDue || contest.isOver || events.some(({ kind }) => kind !== "time")) this.save();
  }

  save(): void {
    const { contest, host: { store } } = this.table;
    this.#savedAtMs = contest.elapsedMs;
    if (this.#isClosed) return;
    if (!contest.isOver && !this.#hasBegun) {
      // A resumed game that is undone to its start must not leave its old save to go back to.
      return contest.isAssisted ? this.#discard() : store.discard(this.#id);
    }
    this.#isClosed = contest.isOver;
    if (contest.isOver && this.#hasEndedSoBefore()) return;
    // Under a new id, so that two Parlors which resume one save do not write over each other.
    store.save(this.saved, this.#replaces);
  }

  /** The player has asked for another game in this one's place. */
  giveUp(): void {
    const { isUrgent, contest: { elapsedMs, game } } = this.table;
    // Races are restarted by the dozen, and nobody comes back to one that went badly.
    const isWorthKeeping = isUrgent
      ? elapsedMs >= BARELY_BEGUN.ms && !isRankedByTime(game, this.plan.setup)
      : this.#movesPlayed >= BARELY_BEGUN.moves;
    if (this.#isClosed || isWorthKeeping) return;
    this.#isClosed = true;
    this.#discard();
  }

  /** An ending that is undone and then played again is still one game. */
  #hasEndedSoBefore(): boolean {
    const { boards, result } = this.table.contest;
    const ending = JSON.stringify([boards.map(({ moves }) => moves), result]);
    const earlier = this.#endings.get(ending);
    if (earlier) this.#discard();
    this.#endings.set(ending, this.#id = earlier ?? this.#id);
    return earlier !== undefined;
  }

  #discard(): void {
    for (const id of [this.#id, this.#replaces]) if (id) this.table.host.store.discard(id);
  }

  get #movesPlayed(): number {
    const { boards, preset } = this.table.contest;
    return boards[0].ply - preset;
  }

  /** An opening move by the computer alone is not yet a game worth keeping. */
  get #hasBegun(): boolean {
    const { boards, sources, isKeyboardsTurn } = this.table;
    const awaitsFirstReply = boards.length === 1 && isKeyboardsTurn &&
      sources.some(({ isKeyboard }) => !isKeyboard);
    return this.#movesPlayed > Number(awaitsFirstReply);
  }
}
