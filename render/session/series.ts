import type { Player } from "./plan.ts";
import type { Session } from "./session.ts";

/** The games that two players have played in a row. */
export class Series {
  readonly #sessions: Session[] = [];

  add(session: Session): void {
    this.#sessions.push(session);
  }

  /** Such as "2 - 1, 1 drawn", in the order of `players`. Undefined until a game has ended. */
  score(players: readonly Player[]): string | undefined {
    const winners = this.#sessions.flatMap(({ result, plan }) => {
      if (!result) return [];
      return result.winner === null ? [null] : [plan.players[result.winner]];
    });
    if (players.length < 2 || winners.length === 0) return undefined;
    const [first, second, draws] = [...players, null].map((player) =>
      winners.filter((winner) => winner === player).length
    );
    return `${first} - ${second}${draws > 0 ? `, ${draws} drawn` : ""}`;
  }
}
