import type { FiledGame } from "../../games/game-file.ts";
import { count } from "../../games/text.ts";
import { withoutPasses } from "../../games/transcript.ts";

const NUMBER_WIDTH = 5;

/** "Ann - Bob, 34-30, 60 moves, World Championship". */
export function describeGame({ match, players, event }: FiledGame): string {
  const turn = match.game.turn(match.state);
  const moves = withoutPasses(match.moves.slice(0, match.ply));
  const result = turn.kind === "over" ? turn.scores.join("-") : "unfinished";
  return [players.join(" - "), result, count(moves.length, "move"), event].filter(Boolean).join(
    ", ",
  );
}

export function formatListedGame(number: number, game: FiledGame): string {
  return `${String(number).padStart(NUMBER_WIDTH)}  ${describeGame(game)}`;
}

export function formatListedJson(number: number, { match, players, event }: FiledGame): string {
  const turn = match.game.turn(match.state);
  return JSON.stringify({
    number,
    players,
    event,
    scores: turn.kind === "over" ? turn.scores : null,
  });
}
