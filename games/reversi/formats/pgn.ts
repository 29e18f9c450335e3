/** Othello PGN: tags such as [Black "Name"], then numbered moves. */
import type { FiledGame, GameReader } from "../../game-file.ts";
import { readLine, typedLines } from "../../transcript.ts";
import { SIDE } from "../bitboard.ts";
import { reversi } from "../rules.ts";
import { checkSide, replay } from "./replay.ts";

const TAG = /\[(\w{1,40})[ \t]+"(.{0,255}?)"[ \t]{0,8}\]/g;
/** Comments in braces or after a semicolon. */
const COMMENTS = /\{[^{}]*\}|;.*/g;

export function isPgn(text: string): boolean {
  return text.search(TAG) >= 0;
}

/** A game ends where a tag follows its moves, or where one of its tags comes again. */
export function* readPgn(text: string): Iterable<GameReader> {
  let tags = new Map<string, string>();
  let end = 0;
  const reader = (tags: Map<string, string>, moves: string): GameReader => () =>
    gameOf(tags, moves);
  for (const found of text.matchAll(TAG)) {
    const name = found[1].toLowerCase();
    const between = text.slice(end, found.index);
    if (tags.has(name) || (tags.size > 0 && /[\p{L}\d]/u.test(between.replace(COMMENTS, "")))) {
      yield reader(tags, between);
      tags = new Map();
    }
    tags.set(name, found[2].replace(/\\(.)/g, "$1"));
    end = found.index + found[0].length;
  }
  yield reader(tags, text.slice(end));
}

function gameOf(tags: ReadonlyMap<string, string>, movetext: string): FiledGame {
  checkSide(parseInt(tags.get("size") ?? tags.get("boardsize") ?? "") || SIDE);
  const line = typedLines(mainLine(movetext.replace(COMMENTS, " "))).join(" ");
  return {
    match: replay(readLine(reversi, line).words, tags.get("fen")),
    players: [tags.get("black") ?? "", tags.get("white") ?? ""],
    event: tags.get("event"),
  };
}

/** Drops variations, which stand in brackets and may nest. */
function mainLine(movetext: string): string {
  let depth = 0;
  return movetext.replace(/[()]|[^()]+/g, (piece) => {
    if (piece === "(") depth++;
    else if (piece === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) return piece;
    return " ";
  });
}
