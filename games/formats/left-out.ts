/** What a format has no place for, so that a writer can say what it left out. */
import type { Contest } from "../contest.ts";
import type { MoveTree } from "../tree.ts";
import type { Note } from "../tree/note.ts";
import { type Message, message } from "../../words/message.ts";

/**
 * `reason` is why a game was lost, `mode` is the variant of a one-player game, and `preset` is
 * which of the first moves nobody chose.
 */
export type GamePart =
  | "variations"
  | "comments"
  | "marks"
  | "result"
  | "reason"
  | "mode"
  | "preset";

/** Told of each part of a game that is left out. */
export type LeaveOut = (part: GamePart) => void;

function hasNote(board: MoveTree, holds: (note: Note) => unknown): boolean {
  for (let ply = 0; ply <= board.moves.length; ply++) {
    const { note } = board.nodeAt(ply);
    if (note && holds(note)) return true;
  }
  return false;
}

function hasVariation(board: MoveTree): boolean {
  for (let ply = 0; ply <= board.moves.length; ply++) {
    if (board.branchesOf(board.nodeAt(ply)).length > Number(ply < board.ply)) return true;
  }
  return false;
}

const IS_IN = {
  variations: ({ boards }: Contest): boolean => boards.some(hasVariation),
  comments: ({ boards }: Contest): boolean =>
    boards.some((board) => hasNote(board, ({ comment }) => comment)),
  marks: ({ boards }: Contest): boolean =>
    boards.some((board) => hasNote(board, ({ glyphs, signs }) => glyphs?.length || signs?.length)),
  /** One that the moves do not show. */
  result: ({ forfeits, isDrawAgreed, isCapped }: Contest): boolean =>
    forfeits.length > 0 || isDrawAgreed || isCapped,
};

/** Tells of those of the parts that the game has. */
export function leaveOutAny(
  contest: Contest,
  parts: readonly (keyof typeof IS_IN)[],
  leaveOut?: LeaveOut,
): void {
  for (const part of parts) if (leaveOut && IS_IN[part](contest)) leaveOut(part);
}

/** Counts what is left out of many games, so that each part is told of once. */
export class LeftOutParts {
  readonly #games = new Map<GamePart, number>();

  readonly add: LeaveOut = (part) => void this.#games.set(part, (this.#games.get(part) ?? 0) + 1);

  get parts(): Message[] {
    return [...this.#games.keys()].map(nameOf);
  }

  describe(format: string): Message[] {
    return [...this.#games].map(([part, count]) =>
      message("file.leftOut", { format, part: nameOf(part), count })
    );
  }
}

function nameOf(part: GamePart): Message {
  return message(`file.${part}`);
}
