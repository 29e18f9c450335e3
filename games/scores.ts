/** High scores and records against the computer, derived from the finished games themselves. */
import { type Game, isSolo } from "./game.ts";
import { playerNames, type Result, type SavedGame } from "./saved-game.ts";
import { describeSetup } from "./setup.ts";

export const HIGH_SCORE_COUNT = 10;

export interface HighScore {
  readonly id: string;
  readonly name: string;
  readonly score: number;
  readonly ms: number;
  readonly date: string;
  readonly assisted: boolean;
}

export interface HighScoreTable {
  /** The variant with its size, and the day of a daily game. */
  readonly variant: string;
  readonly rankedByTime: boolean;
  /** Best first. */
  readonly entries: readonly HighScore[];
}

/** A person's results against one bot. */
export interface LevelRecord {
  readonly variant: string;
  readonly bot: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** How many of the wins used undo or advice. */
  readonly assistedWins: number;
}

export interface Scores {
  readonly game: string;
  readonly highScores: readonly HighScoreTable[];
  readonly records: readonly LevelRecord[];
}

type Finished = SavedGame & { readonly result: Result };

function groups(games: readonly Finished[], keyOf: (game: Finished) => string): Finished[][] {
  return [...Map.groupBy(games, keyOf).values()];
}

function peoplesScores(game: Finished): HighScore[] {
  const { id, bots, result, elapsedMs: ms, date, assisted } = game;
  return playerNames(game).flatMap((name, index) =>
    bots[index] === null ? [{ id, name, score: result.scores[index], ms, date, assisted }] : []
  );
}

function highScoreTable(game: Game, variant: string, played: readonly Finished[]): HighScoreTable {
  const rankedByTime = game.variants.some((each) =>
    each.name === played[0].variant && each.rankedByTime
  );
  const entries = played
    // A game that was played on from a replay has no true time.
    .filter(({ result, assisted }) => !rankedByTime || (result.reachedGoal && !assisted))
    .flatMap(peoplesScores)
    .filter(({ score }) => rankedByTime || score > 0)
    .sort((a, b) =>
      (rankedByTime ? a.ms - b.ms : b.score - a.score) || a.date.localeCompare(b.date)
    );
  return { variant, rankedByTime, entries: entries.slice(0, HIGH_SCORE_COUNT) };
}

/** A table for each variant, and one for the latest daily game of each. */
function highScoreTables(game: Game, played: readonly Finished[]): HighScoreTable[] {
  const tables = groups(played, describeSetup).flatMap((games) => {
    const variant = describeSetup(games[0]);
    const lastDay = games.flatMap(({ daily }) => daily ?? []).sort().at(-1);
    const all = highScoreTable(game, variant, games);
    if (lastDay === undefined) return [all];
    return [
      all,
      highScoreTable(
        game,
        `${variant}, daily ${lastDay}`,
        games.filter(({ daily }) => daily === lastDay),
      ),
    ];
  });
  return tables.filter(({ entries }) => entries.length > 0).sort((a, b) =>
    a.variant.localeCompare(b.variant)
  );
}

function opponentOf({ bots }: SavedGame): string {
  return bots.find((bot) => bot !== null) ?? "";
}

function levelRecord(games: readonly Finished[]): LevelRecord {
  const wins = games.filter(({ bots, result }) =>
    result.winner !== null && bots[result.winner] === null
  );
  const draws = games.filter(({ result }) => result.winner === null).length;
  return {
    variant: describeSetup(games[0]),
    bot: opponentOf(games[0]),
    wins: wins.length,
    draws,
    losses: games.length - wins.length - draws,
    assistedWins: wins.filter(({ assisted }) => assisted).length,
  };
}

/** `botOrder` lists the bots' names from weakest to strongest. */
export function scoresOf(
  game: Game,
  saved: readonly SavedGame[],
  botOrder: readonly string[],
): Scores {
  const played = saved.filter((each): each is Finished =>
    each.game === game.id && each.result !== undefined
  );
  const strength = ({ bot }: LevelRecord): number =>
    botOrder.findIndex((name) => bot.startsWith(name));
  const againstBots = played.filter((each) => opponentOf(each) !== "");
  return {
    game: game.id,
    highScores: isSolo(game) ? highScoreTables(game, played) : [],
    records: groups(againstBots, (each) => `${describeSetup(each)} ${opponentOf(each)}`).map(
      levelRecord,
    )
      .sort((a, b) => a.variant.localeCompare(b.variant) || strength(a) - strength(b)),
  };
}
