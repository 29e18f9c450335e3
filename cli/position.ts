/** The position that a command is asked about. */
import type { Game } from "../games/game.ts";
import { Match } from "../games/match.ts";
import { normalize } from "../games/text.ts";
import { playTranscript, SCORED_MOVES } from "../games/transcript.ts";
import { textOption, type Values } from "./command.ts";
import { type GAME_OPTIONS, setupFrom } from "./options.ts";

export const POSITION_OPTIONS = {
  moves: textOption("TEXT", "the moves so far, such as f5d6c3"),
  position: textOption("TEXT", "the board row by row, then the side to move"),
};

type PositionValues = Values<typeof GAME_OPTIONS & typeof POSITION_OPTIONS>;

/** No board is written with these letters side by side: X, O, B and W are stones. */
export const PROSE = /[^\P{L}xobw]{2}/u;
const COLUMN_LETTERS = /^\s*a\s*b\s*c[\sd-z]*$/;
const ROW_NUMBER = /^\d\d?|\d\d?$/g;
const TO_MOVE = /\bto (move|play)\b/;

/** Drops what stands around a board: a title, a diagram's coordinates, "to move", scored moves. */
export function barePosition(game: Game, position: string): string {
  const typed = normalize(position).split(/[\r\n]/).filter((line) => line.trim() !== "");
  // Only a board of stones has no digits of its own.
  const rows = typed.filter((line) => game.cellsPerAction !== 1 || !COLUMN_LETTERS.test(line));
  const lines = rows.length < typed.length
    ? rows.map((row) => row.trim().replace(ROW_NUMBER, ""))
    : rows;
  const title = lines.length > 1 && PROSE.test(lines[0]) ? 1 : 0;
  return lines.slice(title).join(" ").replace(SCORED_MOVES, "").replace(TO_MOVE, "").trim();
}

/** With both options, the moves are played from the position. */
export function matchFrom<State, Action>(
  game: Game<State, Action>,
  options: PositionValues,
): Match<State, Action> {
  const position = options.position && barePosition(game, options.position);
  const match = new Match(game, setupFrom(game, { ...options, position }), options.seed ?? 0);
  if (options.moves !== undefined) playTranscript(match, options.moves);
  return match;
}

export function stateFrom<State>(game: Game<State>, options: PositionValues): State {
  return matchFrom(game, options).state;
}
