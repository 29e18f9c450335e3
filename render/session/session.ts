import { parseBotSpec } from "../../ai/bot-spec.ts";
import { isSolo } from "../../games/game.ts";
import { Match } from "../../games/match.ts";
import { deriveSeed } from "../../games/random.ts";
import { type GameRecord, recordOf } from "../../games/record.ts";
import type { Result, SavedGame } from "../../games/saved-game.ts";
import type { Store } from "../store.ts";
import { Board } from "./board.ts";
import { type GamePlan, isWatched, type Player } from "./plan.ts";
import { resultOf } from "./result.ts";

/** One game on screen, on one board or two, which is saved as it goes if a person is playing. */
export class Session {
  readonly boards: readonly Board[];
  elapsedMs: number;
  /** Set once undo or advice has been used. */
  assisted: boolean;
  #id = newId();
  /** The save to remove once this game has been written under its own id. */
  #replaces: string | undefined;
  #isArchived = false;

  /** Throws an `InputError` if the plan's history holds an illegal move or an unknown bot. */
  constructor(readonly plan: GamePlan, readonly store: Store) {
    const { entry, setup, seed, players, history } = plan;
    for (const { bot } of players) if (bot !== null) parseBotSpec(bot, entry);
    this.elapsedMs = history?.elapsedMs ?? 0;
    this.assisted = history?.assisted ?? false;
    this.#replaces = history?.savedId;
    this.boards = Array.from({ length: isSolo(entry.game) ? players.length : 1 }, (_, index) => {
      const match = new Match(entry.game, setup, seed);
      for (const move of history?.moves[index] ?? []) match.playText(move);
      const board = new Board(entry, match);
      board.passIfForced();
      return board;
    });
  }

  get id(): string {
    return this.#id;
  }

  get result(): Result | undefined {
    return resultOf(this.plan, this.boards);
  }

  /** Whether the save with this id is of this game. */
  owns(id: string): boolean {
    return id === this.#id || id === this.#replaces;
  }

  /** The players on a board, by seat. */
  playersOn(board: Board): readonly Player[] {
    const { players } = this.plan;
    return this.boards.length > 1 ? [players[this.boards.indexOf(board)]] : players;
  }

  /** Undefined once that board's game is over. */
  moverOn(board: Board): Player | undefined {
    const seat = board.seatToMove;
    return seat === undefined ? undefined : this.playersOn(board)[seat];
  }

  /** Differs from the dealer's seed, and from move to move. */
  botSeed(board: Board): number {
    return deriveSeed(this.plan.seed, this.boards.indexOf(board), board.match.ply);
  }

  recordOf(board: Board): GameRecord {
    return recordOf(board.match, this.playersOn(board).map(({ name }) => name));
  }

  /** Call after each new move. A finished game that was undone goes on as a game of its own. */
  moved(): void {
    if (this.#isArchived) [this.#id, this.#isArchived] = [newId(), false];
    this.save();
  }

  save(): void {
    if (this.#isArchived || isWatched(this.plan)) return;
    if (!this.#hasBegun()) return this.store.discard(this.#id);
    const saved = this.#saved();
    this.#isArchived = saved.result !== undefined;
    // Under a new id, so that two Parlors which resume one save do not write over each other.
    if (!this.store.save(saved) || this.#replaces === undefined) return;
    this.store.discard(this.#replaces);
    this.#replaces = undefined;
  }

  /** An opening move by the computer alone is not yet a game worth keeping. */
  #hasBegun(): boolean {
    const botOpens = this.boards.length === 1 && this.plan.players[0].bot !== null;
    return this.boards[0].match.ply > Number(botOpens) || this.result !== undefined;
  }

  #saved(): SavedGame {
    const { players, speed, daily } = this.plan;
    const rival = this.boards.length > 1 ? this.recordOf(this.boards[1]) : undefined;
    return {
      ...this.recordOf(this.boards[0]),
      id: this.#id,
      date: new Date().toISOString(),
      bots: players.map(({ bot }) => bot),
      rival: rival && { name: rival.players[0], moves: rival.moves },
      elapsedMs: Math.round(this.elapsedMs),
      assisted: this.assisted,
      speed,
      daily,
      result: this.result,
    };
  }
}

/** Such as 20260314-093015-1f3a9c2e, which sorts by time in a file manager. */
function newId(): string {
  const time = new Date().toISOString().replace(/[-:]|\..*/g, "").replace("T", "-");
  return `${time}-${crypto.randomUUID().split("-")[0]}`;
}
