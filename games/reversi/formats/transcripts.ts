/** A text of typed games: one a line, or each over several lines, after a position if need be. */
import { InputError } from "../../errors.ts";
import { failing, type GameReader } from "../../game-file.ts";
import {
  PASS_WORD,
  playLegalMoves,
  playMoves,
  readLine,
  SCORED_MOVES,
  typedLines,
} from "../../transcript.ts";
import { reversi } from "../rules.ts";
import { replay, type ReversiMatch } from "./replay.ts";

const POSITION = /^\s*([-xo*.]{64}\s*[xo*])/;
const NUMBERED = /^\s*\d+[.)]/;
/** So many moves can be legal from the start by chance, in the middle of another game. */
const CHANCE_OPENING = 2;

interface Draft {
  readonly match: ReversiMatch;
  lines: number;
  /** Its first illegal move. */
  error?: InputError;
}

export function* readTranscripts(text: string): Iterable<GameReader> {
  let draft: Draft | undefined;
  let expectsNew = false;
  for (const line of typedLines(text)) {
    const [prefix = "", position] = POSITION.exec(line) ?? [];
    const rest = line.slice(prefix.length);
    const isProblem = position !== undefined && /^\s*;/.test(rest);
    const { words, isTitle } = readLine(reversi, isProblem ? rest.replace(SCORED_MOVES, "") : rest);
    if (position === undefined && (words.length === 0 || (isTitle && !NUMBERED.test(line)))) {
      expectsNew ||= isTitle;
      continue;
    }
    const fresh = { match: replay([], position), lines: 0 };
    const reach = playLegalMoves(fresh.match, words);
    if (draft && position === undefined && continues(draft, words, reach, expectsNew)) {
      extend(draft, words);
      expectsNew = false;
      continue;
    }
    if (draft) yield readerOf(draft);
    expectsNew = draft?.lines === 1;
    extend(draft = fresh, words.slice(reach));
  }
  if (draft) yield readerOf(draft);
}

/**
 * Nothing marks where a game ends, so a line belongs to the game in which more of it is legal.
 * `reach` is how much of it is legal in a new game. A tie goes to a new one below a title, or in a
 * file that has had one game a line.
 */
function continues(
  { match, error }: Draft,
  words: readonly string[],
  reach: number,
  expectsNew: boolean,
): boolean {
  if (error) return !expectsNew && reach <= CHANCE_OPENING;
  if (reversi.turn(match.state).kind === "over") return words.every((word) => word === PASS_WORD);
  const { ply } = match;
  const onward = playLegalMoves(match, words);
  match.seek(ply);
  return expectsNew ? onward > reach : onward >= reach;
}

function extend(draft: Draft, words: readonly string[]): void {
  draft.lines++;
  try {
    if (!draft.error) playMoves(draft.match, words);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    draft.error = error;
  }
}

function readerOf({ match, error }: Draft): GameReader {
  return error ? failing(error) : () => ({ match, players: [] });
}
