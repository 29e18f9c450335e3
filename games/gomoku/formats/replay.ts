/** What the readers of gomoku files share. */
import { SkippedGame } from "../../formats/game-file.ts";
import { PASS_WORD, type Setup, type Size } from "../../game.ts";
import { cellName, parseCell } from "../../cells/grid.ts";
import { MoveTree } from "../../tree.ts";
import { checkSetup } from "../../setup.ts";
import { playLegalMoves, playMoves } from "../../formats/transcript.ts";
import { gomoku, type GomokuState, type Rule, USUAL_BOARD, whyForbidden } from "../rules.ts";
import { message } from "../../../words/message.ts";
import { cellAt } from "../points.ts";

export type GomokuTree = MoveTree<GomokuState, number>;

export const SIDES = gomoku.variants[0].sizes!;

/** Its name, its federation's, or that of one of its opening rules. */
const RENJU = /renju|\brif\b|taraguchi|soosyrv|yamaguchi|tarannikov|sakata|jonsson/i;

/** The variant that some words name, if they name one. */
export function ruleNamedIn(text: string): Rule | undefined {
  if (RENJU.test(text)) return "renju";
  if (/standard|exact/i.test(text)) return "standard";
  return /free|classic/i.test(text) ? "classic" : undefined;
}

/** The name of a point whose column and row count from 0 at the top left, if it is on the board. */
export function pointName(x: number, y: number, size: Size): string | undefined {
  const cell = cellAt([x, y], size);
  return cell === undefined ? undefined : cellName(cell, size.width);
}

export function startTree({ variant, size, position }: Setup): GomokuTree {
  const sides = size ? [size.width, size.height] : [];
  if (sides.some((side) => side < SIDES.min || side > SIDES.max)) {
    throw new SkippedGame(
      message("file.boardOutOfRange", { size: sides.join("x"), min: SIDES.min, max: SIDES.max }),
    );
  }
  const isUsual = sides.every((side) => side === USUAL_BOARD.width);
  const setup = checkSetup(gomoku, { variant, size: isUsual ? undefined : size, position });
  return new MoveTree(gomoku, setup, 0);
}

/**
 * A game is read as far as any closing passes, or the forbidden move by which Black lost. With no
 * variant it is classic, unless play that goes on past six in a row shows it to be standard.
 */
export function replay(setup: Partial<Setup>, given: readonly string[]): GomokuTree {
  const moves = given.slice(0, given.findLastIndex((move) => move !== PASS_WORD) + 1);
  const tree = startTree({ ...setup, variant: setup.variant ?? "classic" });
  const rest = moves.slice(playLegalMoves(tree, moves));
  if (setup.variant === undefined && rest.length > 0 && tree.isOver) {
    return replay({ ...setup, variant: "standard" }, moves);
  }
  const last = rest.length === 1 ? parseCell(rest[0], tree.state) : undefined;
  if (last === undefined || !whyForbidden(tree.state, last)) playMoves(tree, rest);
  return tree;
}

/** The variant that the user asked for, if it is one of gomoku's. */
export function hintedRule(variant: string | undefined): string | undefined {
  return gomoku.variants.find(({ name }) => name === variant)?.name;
}
