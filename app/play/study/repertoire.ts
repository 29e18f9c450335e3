/** The lines of a study that one side is to know by heart. */
import { PASS_WORD, type Seat } from "../../../games/game.ts";
import { fingerprint } from "../../../games/math/fingerprint.ts";
import type { MoveTree, TreeNode } from "../../../games/tree.ts";
import { markOf } from "../../../games/tree/note.ts";

export interface StudiedLine {
  /** The same in every study that has this line, so a study can grow and keep its progress. */
  readonly key: string;
  /** The side's own last move. */
  readonly end: TreeNode;
}

/** From the first move to this one. */
export function nodesTo(end: TreeNode): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (let node = end; node.parent; node = node.parent) nodes.push(node);
  return nodes.reverse();
}

/**
 * Every reply of the opponent's, each met by the side's first move that is not marked as poor.
 * The game must be one of two seats that take turns, passes included.
 */
export function repertoireOf(tree: MoveTree, seat: Seat): StudiedLine[] {
  const { game, setup, start } = tree;
  const turn = game.turn(start.position.state);
  if (turn.kind !== "seat") return [];
  const isOwn = ({ ply }: TreeNode): boolean => (turn.seat + ply + 1) % 2 === seat;
  const endsAfter = (node: TreeNode): TreeNode[] => {
    const branches = tree.branchesOf(node);
    const followed = branches.length > 0 && isOwn(branches[0])
      ? branches.filter(({ note }) => !markOf(note).startsWith("?")).slice(0, 1)
      : branches;
    const ends = followed.flatMap(endsAfter);
    return ends.length === 0 && node.parent && isOwn(node) && node.move !== PASS_WORD
      ? [node]
      : ends;
  };
  const board = [setup.variant, game.formatPosition(start.position.state)];
  return endsAfter(start.node).map((end) => ({
    key: fingerprint([...board, ...nodesTo(end).map(({ move }) => move)]).toString(36),
    end,
  }));
}
