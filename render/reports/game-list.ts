import type { FiledGame } from "../../games/game-file.ts";
import { listedScores } from "../../games/game.ts";
import { count, printableJson } from "../../games/text.ts";
import { withoutPasses } from "../../games/transcript.ts";

const NUMBER_WIDTH = 5;

/** "Ann - Bob, 34-30, 60 moves, World Championship, 2021". */
export function describeGame({ match, players, event, date }: FiledGame): string {
  const moves = count(withoutPasses(match.moves.slice(0, match.ply)).length, "move");
  const result = listedScores(match.game, match.state)?.join("-") ?? "unfinished";
  const when = date && event?.includes(date) ? undefined : date;
  return [players.join(" - "), result, moves, event, when].filter(Boolean).join(", ");
}

export function formatListedGame(number: number, game: FiledGame): string {
  return `${String(number).padStart(NUMBER_WIDTH)}  ${describeGame(game)}`;
}

export function formatListedJson(number: number, game: FiledGame): string {
  const { match, players, event, date } = game;
  const scores = listedScores(match.game, match.state);
  return printableJson({ number, players, event, date, scores });
}
