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

  /** Keeps the match of someone who has taken another name. */
  rename(renamed: (player: Contestant) => Contestant): void {
    this.#winners = this.#winners.map((winner) => winner && renamed(winner));
    this.#latest &&= { ...this.#latest, players: this.#latest.players.map(renamed) };
  }

  /** "2 - 1" by seat, or "you 2 - 1" against a bot. Undefined until a game has ended. */
  score(players: readonly Contestant[]): Words | undefined {
    const winners = [...this.#winners, ...this.#latestWinner];
    if (players.length < 2 || winners.length === 0) return undefined;
    const winsOf = (player: Contestant | null): number =>
      winners.filter((winner) => winner === player).length;
    const [first, second] = players.map(winsOf);
    const [isFirstBot, isSecondBot] = players.map(({ kind }) => kind === "bot");
    const [wins, losses] = isFirstBot ? [second, first] : [first, second];
    const score = isFirstBot === isSecondBot
      ? message("play.series", { first, second })
      : message("play.seriesAgainstBot", { wins, losses });
    const draws = winsOf(null);
    return draws > 0 ? message("play.seriesWithDraws", { score, draws }) : score;
  }

  /** Null for a draw, and nothing while the game goes on. */
  get #latestWinner(): (Contestant | null)[] {
    const winner = this.#latest?.contest.result?.winner;
    return winner === undefined ? [] : [winner === null ? null : this.#latest!.players[winner]];
  }
}
