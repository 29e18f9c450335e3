/** What the reviews of many games add up to, player by player. */
import type { Game, Seat } from "../../games/game.ts";
import { openingName } from "../../games/cells/named-openings.ts";
import { positionKey } from "../../games/cells/orientations.ts";
import { People } from "../../games/formats/player-names.ts";
import { type GameRecord, treeOf } from "../../games/record.ts";
import { type Phase, PHASES } from "./coach.ts";
import { isScored } from "./grades.ts";
import { type Performance, RunningPerformance } from "./performance.ts";
import type { ReviewedMove, ScoredReview } from "./reviewed-move.ts";

export const WORST_MOVES = 10;

export interface SeasonGame {
  readonly file: string;
  /** Its place in the file. */
  readonly number: number;
  /** Where two played a one-player game, each board is given by itself, and this says which. */
  readonly board: number;
  /** That board's moves, with the names of everyone in the contest. */
  readonly record: GameRecord;
  /** Whose moves count, as seats of that board. */
  readonly seats: readonly Seat[];
}

export function playerAt({ record, board }: SeasonGame, seat: Seat): string {
  return record.players[board + seat];
}

/** Whether these are the first and the second board of one contest. */
export function isSameGame(first: SeasonGame | undefined, second: SeasonGame): boolean {
  return first?.board === second.board - 1 && first.file === second.file &&
    first.number === second.number;
}

/** A move that lost something, and where to find it. */
export interface Lapse extends Pick<ScoredReview, "ply" | "move" | "best" | "loss" | "exact"> {
  readonly file: string;
  readonly game: number;
  /** As players count: from 1, without passes. */
  readonly moveNumber: number;
}

/** A position, in any orientation, in which one player made a graded mistake again. */
export interface Repeat {
  /** As it stood the first time. */
  readonly position: string;
  readonly opening: string | null;
  readonly times: Lapse[];
}

export interface PlayerSeason extends Performance {
  readonly name: string;
  /** The game that was played, such as "reversi". */
  readonly plays: string;
  readonly games: number;
  /** Mean losses. */
  readonly phases: Readonly<Record<Phase, number | null>>;
  readonly worst: readonly Lapse[];
  readonly repeated: readonly Repeat[];
}

class PlayerTotals {
  #games = 0;
  #worst: Lapse[] = [];
  #latest: SeasonGame | undefined;
  readonly #performance = new RunningPerformance();
  readonly #mistakes = new Map<string, Repeat>();

  constructor(readonly name: string, readonly game: Game) {}

  add(filed: SeasonGame, moves: readonly ReviewedMove[]): void {
    const { file, number, record } = filed;
    // A bot that plays itself has had one game.
    if (!isSameGame(this.#latest, filed)) this.#games++;
    this.#latest = filed;
    for (const move of moves) this.#performance.add(move);
    const tree = treeOf(this.game, record);
    for (const { ply, move, best, loss, exact, grade, accuracy } of moves.filter(isScored)) {
      if (loss <= 0 || accuracy === null) continue;
      const moveNumber = tree.nodeAt(ply).counted + 1;
      const lapse = { file, game: number, ply, moveNumber, move, best, loss, exact };
      this.#worst.push(lapse);
      if (grade === null) continue;
      const position = this.game.formatPosition(tree.stateAt(ply));
      const key = positionKey(this.game, position, record);
      const repeat = this.#mistakes.get(key) ??
        { position, opening: openingName(tree, ply) ?? null, times: [] };
      this.#mistakes.set(key, repeat);
      repeat.times.push(lapse);
    }
    this.#worst = this.#worst.sort(worstFirst).slice(0, WORST_MOVES);
  }

  get season(): PlayerSeason {
    const [opening, middle, ending] = PHASES.map((phase) => this.#performance.over(phase).meanLoss);
    return {
      name: this.name,
      plays: this.game.id,
      games: this.#games,
      ...this.#performance.over("whole"),
      phases: { opening, middle, ending },
      worst: this.#worst,
      repeated: [...this.#mistakes.values()].filter(({ times }) => times.length > 1)
        .sort(mostOftenFirst),
    };
  }
}

export function worstFirst(first: Lapse, second: Lapse): number {
  return second.loss - first.loss;
}

export function mostOftenFirst(first: Repeat, second: Repeat): number {
  return second.times.length - first.times.length;
}

export class Season {
  readonly #players = new Map<string, PlayerTotals>();
  readonly #people = new People();

  /** Who is who depends on all the games that will be added. */
  constructor(games: readonly SeasonGame[]) {
    for (const { record } of games) this.#people.meet(record.players);
  }

  /** Losses in different games have different units, so each game's players are kept apart. */
  add(game: Game, filed: SeasonGame, reviewed: readonly ReviewedMove[]): void {
    const keyOf = (seat: Seat): string =>
      `${game.id} ${this.#people.identify(playerAt(filed, seat))}`;
    for (const [key, seat] of new Map(filed.seats.map((seat) => [keyOf(seat), seat]))) {
      const totals = this.#players.get(key) ?? new PlayerTotals(playerAt(filed, seat), game);
      this.#players.set(key, totals);
      totals.add(filed, reviewed.filter((move) => keyOf(move.seat) === key));
    }
  }

  /** The least mean loss first. */
  get players(): PlayerSeason[] {
    const lossOf = ({ meanLoss }: PlayerSeason): number => meanLoss ?? Number.MAX_VALUE;
    return [...this.#players.values()].map(({ season }) => season)
      .sort((first, second) => lossOf(first) - lossOf(second));
  }
}
