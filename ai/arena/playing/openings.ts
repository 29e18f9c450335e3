import { InputError, within } from "../../../words/errors.ts";
import { fingerprint } from "../../../games/math/fingerprint.ts";
import type { Game, Setup } from "../../../games/game.ts";
import { MoveTree } from "../../../games/tree.ts";
import { positionKey } from "../../../games/cells/orientations.ts";
import { playMoves, readLine, splitMoves, typedLines } from "../../../games/formats/transcript.ts";
import type { RunSettings } from "../settings.ts";

/**
 * Reads one opening a line, as people type them, below any title. Each comes back once, with its
 * passes and with spaces between its moves. An error's message completes "FILE ...".
 */
export function parseOpenings(
  game: Game,
  setup: Setup,
  text: string,
  spell?: (line: string, setup: Setup) => string,
): string[] {
  const openings = new Set<string>();
  const start = new MoveTree(game, setup, 0).state;
  text.split(/\r\n?|\n/).forEach((line, at) => {
    const typed = typedLines(line).join(" ");
    const spelled = within(`line ${at + 1}: `, () => spell?.(typed, setup) ?? typed);
    const { words, moves: cells, isTitle } = readLine(game, spelled);
    if (words.length === 0) return;
    if (isTitle && openings.size === 0 && game.parseAction(start, words[0]) === undefined) return;
    const moves = splitMoves(game, (cells.length > 0 ? cells : words).join(" "));
    openings.add(within(`line ${at + 1}: `, () => checkedOpening(game, setup, moves)));
  });
  if (openings.size === 0) {
    throw new InputError("holds no openings: write one list of moves a line");
  }
  return [...openings];
}

/** The first to reach each position, even turned or mirrored. The others would repeat its games. */
export function distinctOpenings(game: Game, setup: Setup, openings: readonly string[]): string[] {
  const reached = new Set<string>();
  return openings.filter((opening) => {
    const moves = opening.match(/\S+/g) ?? [];
    return reached.size < reached.add(positionAfter(game, setup, moves)).size;
  });
}

/** The same for a position that is turned or mirrored. */
export function positionAfter(game: Game, setup: Setup, moves: readonly string[]): string {
  const tree = new MoveTree(game, setup, 0);
  playMoves(tree, moves);
  return positionKey(game, game.formatPosition(tree.state), setup);
}

/** What a log keeps of a run's openings. */
export function openingSet(openings: readonly string[]): RunSettings["openings"] {
  if (openings.length > 0) return { count: openings.length, fingerprint: fingerprint(openings) };
}

export function checkedOpening(game: Game, setup: Setup, moves: readonly string[]): string {
  const tree = new MoveTree(game, setup, 0);
  playMoves(tree, moves);
  if (game.turn(tree.state).kind === "over") throw new InputError("this opening ends the game");
  return tree.moves.join(" ");
}
