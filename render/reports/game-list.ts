/** The games of files, one a line. */
import { describeForfeit, type Forfeiture } from "../../games/contest/forfeit.ts";
import { type NextMove, outcomeFor, scoreOf } from "../../games/cells/position-search.ts";
import { printableJson } from "../../words/text.ts";
import { NO_FIGURE } from "./figures.ts";
import { formatTable, type TextStyle } from "./text.ts";
import { contestScores, type FiledGame, namesOf } from "../../games/formats/filed-game.ts";
import type { Contest } from "../../games/contest.ts";
import { botsOf } from "../../games/record.ts";
import type { Words } from "../../words/message.ts";
import { shownBot, shownName } from "../../words/names.ts";
import { decimalText, figureText, listText, say, worded } from "../../words/say.ts";

const NUMBER_WIDTH = 5;

/** What a list says of a game. It is small enough to keep for every game of a database. */
export interface ListedGame extends Pick<FiledGame, "event" | "date"> {
  readonly players: readonly string[];
  /** By seat, where the file tells bots from people. */
  readonly bots?: readonly (string | null)[];
  readonly scores: readonly number[] | null;
  readonly moveCount: number;
  /** The second board's player, in a save that has one. */
  readonly rival?: string;
  /** Null for a draw. Undefined if the game is unfinished, or was played alone. */
  readonly winner?: number | null;
  readonly forfeit?: Forfeiture;
}

/** A save of a one-player game is listed under its first board's player. */
export function listedPlayers(contest: Contest): string[] {
  const names = namesOf(contest);
  return contest.boards.length > 1 && !contest.terms.inRounds ? [names[0]] : names;
}

export function listingOf({ contest, event, date }: FiledGame): ListedGame {
  const { game, boards: [board], terms: { inRounds }, result } = contest;
  const names = namesOf(contest);
  const players = listedPlayers(contest);
  const rival = names.at(players.length);
  const moveCount = inRounds
    ? game.solo!.tally(board.state).moves
    : game.live
    ? board.ply
    : board.node.counted;
  const isDecided = names.length > 1 && (inRounds || !contest.isCapped);
  const winner = isDecided ? result?.winner : undefined;
  // A forfeit decides nothing if the other board was lost in the same round.
  const forfeit = winner === null ? undefined : contest.forfeits[0];
  return {
    players,
    bots: botsOf(contest),
    rival,
    event,
    date,
    scores: contestScores(contest),
    moveCount,
    winner,
    forfeit,
  };
}

function nameOf({ players, rival, bots }: ListedGame, seat: number): Words {
  return (bots?.[seat] ? shownBot : shownName)(players[seat] ?? rival ?? "");
}

/** "Ann - Bob". */
export function describePlayers(listing: ListedGame): string {
  return listing.players.map((_, seat) => worded(nameOf(listing, seat))).join(" - ");
}

/** "34-30", "Bob resigned" or "unfinished". */
export function describeResult(listing: ListedGame): string {
  const { scores, winner, forfeit } = listing;
  if (forfeit) {
    return worded(describeForfeit(nameOf(listing, forfeit.seat), { ...forfeit, detail: "" }));
  }
  if (scores) return scores.join("-");
  // The second board can end a game while the first has no score to list.
  if (typeof winner === "number") {
    return say("savedGames.winner", { name: nameOf(listing, winner) });
  }
  return say(winner === null ? "search.drawn" : "search.unfinished");
}

/** The fields that JSON has of every listed game. */
export function resultJson({ rival, scores, winner, forfeit }: ListedGame): object {
  const unforced = winner === null && !scores ? "agreement" : "moves";
  const ending = forfeit?.reason ?? (scores || winner !== undefined ? unforced : null);
  return { scores, winner: winner ?? null, ending, rival };
}

/** "Ann - Bob, 34-30, 60 moves, World Championship, 2021". */
function describeListing(listing: ListedGame): string {
  const { moveCount, event, date } = listing;
  const when = date && event?.includes(date) ? undefined : date;
  const length = say("search.moves", { count: moveCount });
  const facts = [describePlayers(listing), describeResult(listing), length, event, when];
  return listText(facts.flatMap((fact) => fact || []), "clauses");
}

export function describeGame(game: FiledGame): string {
  return describeListing(listingOf(game));
}

export function formatListedGame(number: number, listing: ListedGame): string {
  return `${String(number).padStart(NUMBER_WIDTH)}  ${describeListing(listing)}`;
}

export function formatListedJson(number: number, listing: ListedGame): string {
  const { players, event, date } = listing;
  return printableJson({ number, players, event, date, ...resultJson(listing) });
}

/** "Ann: 12 games; won 7, drew 1, lost 4". */
export function formatPlayerRecord(
  spellings: readonly string[],
  games: readonly ListedGame[],
  side?: number,
): string {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (const { players, winner } of games) {
    const seat = side ?? players.findIndex((name) => spellings.includes(name));
    if (winner !== undefined && players.length === 2) tally[outcomeFor(seat, winner)]++;
  }
  const played = { name: spellings[0], count: games.length };
  return Object.values(tally).some(Boolean)
    ? say("search.playerRecord", { ...played, ...tally })
    : say("search.playerGames", played);
}

/** A move's score counts a draw as half a win. */
export function formatNextMoves(moves: readonly NextMove[], style: TextStyle): string {
  const rows = moves.map((next) => {
    const { move, games, wins, draws, losses } = next;
    const share = scoreOf(next);
    const score = share === undefined ? NO_FIGURE : decimalText(`${(share * 100).toFixed(1)}%`);
    return [move, ...[games, wins, draws, losses].map(figureText), score];
  });
  const header = [
    say("search.nextColumn"),
    say("search.gamesColumn"),
    say("search.winsColumn"),
    say("search.drawsColumn"),
    say("search.lossesColumn"),
    say("search.scoreColumn"),
  ];
  return formatTable({ nameColumns: 1, header, rows }, style).join("\n");
}
