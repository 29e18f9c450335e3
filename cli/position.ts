/** The position that a command is asked about. */
import type { Game } from "../games/game.ts";
import { Match } from "../games/match.ts";
import { normalize } from "../games/text.ts";
import { playTranscript } from "../games/transcript.ts";
import { textOption, type Values } from "./command.ts";
import { type GAME_OPTIONS, setupFrom } from "./options.ts";

export const POSITION_OPTIONS = {
  moves: textOption("TEXT", "the moves so far, such as f5d6c3"),
  position: textOption("TEXT", "the board row by row, then the side to move"),
};

type PositionValues = Values<typeof GAME_OPTIONS & typeof POSITION_OPTIONS>;

/** No board is written with these letters side by side: X, O, B and W are stones. */
export const PROSE = /[^\P{L}xobw]{2}/u;
const TO_MOVE = /\bto (move|play)\b/;

/** Drops a title above the board, and the words "to move" after it. */
export function barePosition(position: string): string {
  const lines = normalize(position).split(/[\r\n]/).filter((line) => line.trim() !== "");
  const title = lines.length > 1 && PROSE.test(lines[0]) ? 1 : 0;
  return lines.slice(title).join(" ").replace(TO_MOVE, "").trim();
}

/** With both options, the moves are played from the position. */
export function matchFrom<State, Action>(
  game: Game<State, Action>,
  options: PositionValues,
): Match<State, Action> {
  const position = options.position && barePosition(options.position);
  const match = new Match(game, setupFrom(game, { ...options, position }), options.seed ?? 0);
  if (options.moves !== undefined) playTranscript(match, options.moves);
  return match;
}

export function stateFrom<State>(game: Game<State>, options: PositionValues): State {
  return matchFrom(game, options).state;
}
