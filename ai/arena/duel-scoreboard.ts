import { BotTotals } from "./bot-totals.ts";
import { eloFigures } from "./elo.ts";
import { forfeitsOf, type GameResult } from "./outcome.ts";
import { fitRatings } from "./ratings.ts";
import type { Schedule } from "./schedule.ts";
import type { RunSettings } from "./settings.ts";
import { sprtFigures, type SprtTest } from "./sprt.ts";
import { sum } from "./statistics.ts";
import type { DuelFigures, MatchScore, Rank, Standings } from "./summary.ts";

/** The games between two bots, counted for the first. */
class MatchTotals {
  /** Indexed by half points: losses, draws, wins. */
  readonly #games = [0, 0, 0];
  readonly #pairs = [0, 0, 0, 0, 0];
  readonly #forfeits = { a: 0, b: 0 };
  readonly #fingerprints: number[] = [];
  #capped = 0;

  constructor(readonly a: BotTotals, readonly b: BotTotals, readonly test?: SprtTest) {}

  /** `a` has seat 0 in the first game and seat 1 in the second. */
  add(pair: readonly GameResult[]): void {
    this.#pairs[sum(pair.map((result, seat) => this.#addGame(result, seat)))]++;
  }

  score(): MatchScore {
    const [losses, draws, wins] = this.#games;
    return {
      a: this.a.name,
      b: this.b.name,
      wins,
      draws,
      losses,
      forfeits: { ...this.#forfeits },
      pentanomial: [...this.#pairs],
      ...eloFigures(this.#pairs),
      capped: this.#capped,
      ...(this.test && { sprt: sprtFigures(this.#pairs, this.test) }),
    };
  }

  distinctGames(): number {
    const ascending = new Float64Array(this.#fingerprints).sort();
    return ascending.reduce((total, value, at) => total + Number(value !== ascending[at - 1]), 0);
  }

  /** Returns the half points that `a` earned from `seat`. */
  #addGame(result: GameResult, seat: number): number {
    const halfPoints = 1 + Math.sign(result.scores[seat] - result.scores[1 - seat]);
    this.#games[halfPoints]++;
    this.#fingerprints.push(result.fingerprint);
    this.a.add(result, seat);
    this.b.add(result, 1 - seat);
    if (result.capped) this.#capped++;
    for (const forfeit of forfeitsOf(result)) this.#forfeits[forfeit.seat === seat ? "a" : "b"]++;
    return halfPoints;
  }
}

export function pointsOf({ wins, draws }: MatchScore): number {
  return wins + draws / 2;
}

export function gamesOf({ wins, draws, losses }: MatchScore): number {
  return wins + draws + losses;
}

/** Counts the games of a two-player run, a pair at a time. */
export class DuelScoreboard {
  readonly #bots: readonly BotTotals[];
  readonly #matches: readonly MatchTotals[];

  constructor(readonly schedule: Schedule, { bots, sprt }: RunSettings) {
    this.#bots = bots.map(({ name }) => new BotTotals(name));
    this.#matches = schedule.pairings.map(([a, b]) =>
      new MatchTotals(this.#bots[a], this.#bots[b], sprt)
    );
  }

  add(pair: readonly GameResult[]): void {
    this.#matches[this.schedule.pairingOf(pair[0].index)].add(pair);
  }

  hasVerdict(): boolean {
    const [match] = this.#matches;
    return match.test !== undefined && match.score().sprt?.verdict !== "undecided";
  }

  standings(): Standings {
    return { matches: this.#matches.map((match) => match.score()) };
  }

  figures(): DuelFigures {
    const matches = this.#matches.map((match) => ({
      ...match.score(),
      distinctGames: match.distinctGames(),
    }));
    return {
      bots: this.#bots.map((bot) => bot.figures()),
      matches,
      ...(this.#bots.length > 2 && { ranking: rankingOf(matches) }),
    };
  }
}

/** Every bot in the matches, best first. */
export function rankingOf(matches: readonly MatchScore[]): Rank[] {
  const names = [...new Set(matches.flatMap(({ a, b }) => [a, b]))];
  const encounters = matches.map((match) => ({
    a: names.indexOf(match.a),
    b: names.indexOf(match.b),
    points: pointsOf(match),
    games: gamesOf(match),
  }));
  return fitRatings(names.length, encounters).map((rating, bot) => {
    const own = encounters.filter(({ a, b }) => a === bot || b === bot);
    return {
      name: names[bot],
      rating,
      points: sum(own.map(({ a, points, games }) => a === bot ? points : games - points)),
      games: sum(own.map(({ games }) => games)),
    };
  }).sort((first, second) => second.rating - first.rating);
}
