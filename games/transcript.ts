/** Move lists as people type them, for any game. */
import { InputError, quote } from "./errors.ts";
import type { Game } from "./game.ts";
import { forcedPass, legalAction, type Match } from "./match.ts";
import { normalize } from "./text.ts";

export const PASS_WORD = "pass";

/** The scored moves that OBF puts after a position: "; g8:+18; h1:+12;". */
export const SCORED_MOVES = /\b(?:[a-z]\d\d?|pa|ps|pass) ?: ?[-+]?\d.*/s;

const COMMENTS = /\{[^{}]*\}|^[ \t]*[#%].*/gm;
const LINE_ENDS = /[\r\n]+/;
/** Where moves are cells, anything but a letter or a digit separates them. */
const CELL_SEPARATOR = /[^\p{L}\p{N}]/u;
const OTHER_WORDS = /[^\s,;|]+/g;
const MOVE_NUMBER = /^\d+[.):]+/;
const BARE_NUMBER = /^\d*$/;
const CELL_OR_PASS = /[a-z]\d+|(?:pass|pa|ps)(?=$|[a-z]\d|p[as])/y;

/** One line of a move list. */
export interface TypedLine {
  /** Cells, or whole moves in a game whose moves are not cells. Stray words are among them. */
  readonly words: readonly string[];
  /** True where most of the line is prose. */
  readonly isTitle: boolean;
}

/** The lines of a text, with case and width folded and comments removed. */
export function typedLines(text: string): string[] {
  return normalize(text).replace(COMMENTS, " ").split(LINE_ENDS);
}

/** Reads one of `typedLines`. Move numbers, and a label such as "Game 1:", are dropped. */
export function readLine(game: Game, line: string): TypedLine {
  const colon = game.cellsPerAction ? line.indexOf(":") : -1;
  const label = colon > 0 ? splitCells(line.slice(0, colon)) : undefined;
  const rest = label?.isTitle ? splitCells(line.slice(colon + 1)) : undefined;
  if (rest && rest.words.length > 0) return rest;
  return game.cellsPerAction ? splitCells(line) : splitWords(line, game.movePattern);
}

function splitCells(line: string): TypedLine {
  const words: string[] = [];
  let strays = 0;
  let opensWithProse = false;
  for (const numbered of line.split(CELL_SEPARATOR)) {
    const word = numbered.replace(/^\d+/, "");
    let read = CELL_OR_PASS.lastIndex = 0;
    for (let found; (found = CELL_OR_PASS.exec(word)); read += found[0].length) {
      words.push(/\d/.test(found[0]) ? found[0] : PASS_WORD);
    }
    if (read === word.length) continue;
    words.push(word.slice(read));
    strays++;
    opensWithProse ||= words.length === 1;
  }
  // Half is enough where prose comes first, as in "Group B2".
  return { words, isTitle: strays * 2 + Number(opensWithProse) > words.length };
}

function splitWords(line: string, movePattern = /./): TypedLine {
  const words = (line.match(OTHER_WORDS) ?? []).map((word) => word.replace(MOVE_NUMBER, ""))
    .filter((word) => movePattern.test(word) || !BARE_NUMBER.test(word));
  const strays = words.filter((word) => !movePattern.test(word)).length;
  return { words, isTitle: strays * 2 > words.length };
}

/** Joins the cells that make up each move. */
function joinCells({ cellsPerAction = 1 }: Game, words: readonly string[]): string[] {
  return Array.from(
    { length: Math.ceil(words.length / cellsPerAction) },
    (_, move) => words.slice(move * cellsPerAction, (move + 1) * cellsPerAction).join(""),
  );
}

/** The moves of one game from `start`, each spelled as `parseAction` expects if it is a move. */
export function splitMoves(game: Game, text: string, start?: unknown): string[] {
  const lines = typedLines(text).map((line) => readLine(game, line));
  const opensGame = ({ words, isTitle }: TypedLine): boolean =>
    words.length > 0 &&
    (!isTitle || (start !== undefined && game.parseAction(start, words[0]) !== undefined));
  // With nothing below it, a line is not a title but a mistake, which playing it will report.
  const first = Math.max(0, lines.findIndex(opensGame));
  return joinCells(game, lines.slice(first).flatMap(({ words }) => words));
}

/** Plays moves whose passes may be written or left out, and returns how many were legal. */
export function playLegalMoves(match: Match, moves: readonly string[]): number {
  const illegal = moves.findIndex((move) => !playTyped(match, move));
  return illegal < 0 ? moves.length : illegal;
}

function playTyped(match: Match, move: string): boolean {
  const { game, state } = match;
  // Some programs close a game with a pass by each side.
  if (game.turn(state).kind === "over") return move === PASS_WORD && game.pass !== undefined;
  let action = game.parseAction(state, move);
  const pass = action === undefined ? forcedPass(game, state) : undefined;
  if (pass !== undefined) {
    action = game.parseAction(game.play(state, pass), move);
    if (action !== undefined) match.play(pass);
  }
  if (action !== undefined) match.play(action);
  return action !== undefined;
}

/** Throws an `InputError` at an illegal move, which it numbers as players do: without passes. */
export function playMoves(match: Match, moves: readonly string[]): void {
  const illegal = moves[playLegalMoves(match, moves)];
  if (illegal === undefined) return;
  const { game, state } = match;
  const pass = forcedPass(game, state);
  const number = withoutPasses(match.moves.slice(0, match.ply)).length + 1;
  legalAction(game, pass === undefined ? state : game.play(state, pass), illegal, number);
}

export function withoutPasses(moves: readonly string[]): string[] {
  return moves.filter((move) => move !== PASS_WORD);
}

/** Plays a typed move list. Throws an `InputError` at the first move that is not legal. */
export function playTranscript(match: Match, text: string): void {
  const moves = splitMoves(match.game, text, match.state);
  if (moves.length === 0 && /\d/.test(text)) {
    throw new InputError(`there is no move in ${quote(text)}`);
  }
  playMoves(match, moves);
}

/** "f5d6c3", without passes. Moves longer than one cell are set apart by spaces. */
export function formatTranscript(game: Game, moves: readonly string[]): string {
  return withoutPasses(moves).join(game.cellsPerAction === 1 ? "" : " ");
}
