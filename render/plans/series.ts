import type { Participant } from "../session/plan.ts";

/** The games that two players have played in a row. */
export class Series {
  /** Each game's winner, or null for a draw. A game that is undone leaves again. */
  readonly #winners = new Map<object, Participant | null>();

  set(game: object, winner: Participant | null | undefined): void {
    if (winner === undefined) this.#winners.delete(game);
    else this.#winners.set(game, winner);
  }

  /** Such as "2 - 1, 1 drawn", in the order of `players`. Undefined until a game has ended. */
  score(players: readonly Participant[]): string | undefined {
    if (players.length < 2 || this.#winners.size === 0) return undefined;
    const [first, second, draws] = [...players, null].map((player) =>
      [...this.#winners.values()].filter((winner) => winner === player).length
    );
    return `${first} - ${second}${draws > 0 ? `, ${draws} drawn` : ""}`;
  }
}
