import type { Contest } from "../../../games/contest.ts";
import type { Contestant } from "../../../games/contest/terms.ts";
import { message, type Words } from "../../../words/message.ts";

/** The games that the same two players have played in a row. */
export class Series {
  #winners: (Contestant | null)[] = [];
  /** It is not counted for good until the next begins, since its end may be undone. */
  #latest: { readonly contest: Contest; readonly players: readonly Contestant[] } | undefined;

  /** `players` are the plan's, in which an opponent that is picked afresh is still one side. */
  add(contest: Contest, players: readonly Contestant[]): void {
    const isSameMatch = players.every((each) => this.#latest?.players.includes(each));
    this.#winners = isSameMatch ? [...this.#winners, ...this.#latestWinner] : [];
    this.#latest = { contest, players };
  }

  /** Such as "2 - 1, 1 drawn", a person's wins before a bot's. Undefined until a game has ended. */
  score(players: readonly Contestant[]): Words | undefined {
    const winners = [...this.#winners, ...this.#latestWinner];
    if (players.length < 2 || winners.length === 0) return undefined;
    const sides = players[0].kind === "bot" && players[1].kind !== "bot"
      ? players.toReversed()
      : players;
    const [first, second, draws] = [...sides, null].map((player) =>
      winners.filter((winner) => winner === player).length
    );
    return draws > 0
      ? message("play.seriesWithDraws", { first, second, draws })
      : message("play.series", { first, second });
  }

  /** Null for a draw, and nothing while the game goes on. */
  get #latestWinner(): (Contestant | null)[] {
    const winner = this.#latest?.contest.result?.winner;
    return winner === undefined ? [] : [winner === null ? null : this.#latest!.players[winner]];
  }
}
