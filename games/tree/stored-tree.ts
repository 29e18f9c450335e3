/** A tree of moves as plain data. Variations are listed side by side, so nothing nests. */
import * as v from "valibot";
import { InputError, within } from "../../words/errors.ts";
import { message } from "../../words/message.ts";
import { whole } from "../stored.ts";
import { legalAction } from "../position.ts";
import type { MoveTree, TreeNode, TreePlace } from "../tree.ts";
import { NOTE, type Note, NOTE_FIELDS } from "./note.ts";

/** `ply` is how many moves come before the one that a note is about, from the start of the game. */
export const MOVE_NOTES = v.optional(v.array(v.object({ ply: whole(), ...NOTE_FIELDS })));
export type MoveNote = Note & { readonly ply: number };

export interface StoredLine {
  /** Every action in order, passes and garbage included. */
  readonly moves: readonly string[];
  readonly notes?: readonly MoveNote[];
}

interface StoredVariation extends StoredLine {
  /** The line that it leaves: 0 for the game, and otherwise an earlier variation, counted from 1. */
  readonly line: number;
  /** How many moves come before its first. */
  readonly ply: number;
}

export interface StoredBoard extends StoredLine {
  readonly startNote?: Note;
  readonly variations?: readonly StoredVariation[];
}

export const VARIATION_FIELDS = {
  startNote: v.optional(NOTE),
  variations: v.optional(v.array(
    v.object({ line: whole(), ply: whole(), moves: v.array(v.string()), notes: MOVE_NOTES }),
  )),
};

function storedLine(nodes: readonly TreeNode[]): StoredLine {
  const notes = nodes.filter(({ note }) => note).map(({ ply, note }) => ({
    ply: ply - 1,
    ...note,
  }));
  return { moves: nodes.map(({ move }) => move), notes: notes.length > 0 ? notes : undefined };
}

/** The whole of a tree whose game ends at `end`. */
export function storedTree(tree: MoveTree, end: TreeNode): StoredBoard {
  const game: TreeNode[] = [];
  for (let node: TreeNode | undefined = end; node; node = node.parent) game.push(node);
  const lines = [game.reverse()];
  const variations: StoredVariation[] = [];
  for (let line = 0; line < lines.length; line++) {
    lines[line].forEach((node, at, nodes) => {
      for (const branch of tree.branchesOf(node)) {
        if (branch === nodes[at + 1]) continue;
        lines.push(tree.mainLineFrom(branch));
        variations.push({ line, ply: node.ply, ...storedLine(lines.at(-1)!) });
      }
    });
  }
  return {
    ...storedLine(game.slice(1)),
    startNote: game[0].note,
    variations: variations.length > 0 ? variations : undefined,
  };
}

/** Adds them to a tree that has just played the game. Throws an `InputError` at an illegal move. */
export function addVariations(tree: MoveTree, { moves, variations = [] }: StoredBoard): void {
  if (variations.length === 0) return;
  const lines = [{ line: -1, ply: 0, moves, notes: undefined }, ...variations];
  const offshoots = lines.map((): number[] => []);
  variations.forEach(({ line, ply }, at) => {
    const left = line <= at ? lines[line] : undefined;
    if (!left || ply < left.ply || ply > left.ply + left.moves.length) {
      throw new InputError(message("file.badField", { field: `variations.${at}` }));
    }
    offshoots[line].push(at + 1);
  });
  // Depth first, so that few positions are held at once.
  for (const waiting: [number, TreePlace][] = [[0, tree.start]]; waiting.length > 0;) {
    const [line, first] = waiting.pop()!;
    const { ply: from, moves, notes = [] } = lines[line];
    const places = [first];
    within((cause) => message("record.inVariation", { number: `${line}`, cause }), () => {
      for (const move of moves) {
        const place = places.at(-1)!;
        const action = legalAction(tree.game, place.position.state, move, place.node.ply + 1);
        places.push(tree.grow(place, action));
      }
    });
    for (const { ply, ...note } of notes) {
      if (ply >= from && ply < from + moves.length) places[ply - from + 1].node.note = note;
    }
    for (const next of offshoots[line].reverse()) {
      waiting.push([next, places[lines[next].ply - from]]);
    }
  }
}
