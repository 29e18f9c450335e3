/** Advice on a board of cells: a hint, the moves' scores or ranks, marks, and a line of play. */
import type { ScoredMove } from "../ai/bot.ts";
import type { Grid } from "./draw/grid.ts";
import type { Piece } from "./draw/pieces.ts";
import { blend, type Colour, legible } from "./draw/style.ts";
import type { Scene } from "./view.ts";

/** What a game adds to say how its advice is shown. */
export interface Adviser<State, Action, Cursor> {
  /** The empty cell that a move fills; off the board for a pass. */
  targetCell(action: Action): number;
  /** The scores to show, best first, where not all of them matter. */
  shownScores?(scene: Scene<State, Action, Cursor>): readonly ScoredMove<Action>[];
  /** Undefined where a score would mean little, so that the best few moves are ranked instead. */
  scoreText?(move: ScoredMove<Action>, grid: Grid): string | undefined;
  /** What the players put down, starting with the one to move. */
  turnPieces?(scene: Scene<State, Action, Cursor>): readonly Piece[];
}

/** What one cell is to show. */
interface Note {
  readonly text: string;
  readonly tint?: Colour;
  readonly isStrong?: boolean;
}

const RANKED_MOVES = 5;
const HEAT_FADE = 0.17;
const MARK_LIGHTNESS = 0.2;

/** Of moves that share a cell, the best speaks for it. */
function scoreNotes<State, Action, Cursor>(
  grid: Grid,
  adviser: Adviser<State, Action, Cursor>,
  scene: Scene<State, Action, Cursor>,
): Map<number, Note> {
  const scores = adviser.shownScores?.(scene) ?? scene.scores ?? [];
  const texts = scores.map((move) => adviser.scoreText?.(move, grid));
  const isRanked = texts.includes(undefined);
  const { heat, tones } = grid.surface;
  const notes = new Map<number, Note>();
  for (const [index, { action, score }] of scores.entries()) {
    const cell = adviser.targetCell(action);
    if (notes.has(cell)) continue;
    if (isRanked && notes.size === RANKED_MOVES) break;
    const isBest = score === scores[0].score;
    const tint = blend(heat, tones[0], notes.size * HEAT_FADE);
    notes.set(
      cell,
      isRanked
        ? { text: String(notes.size + 1), tint, isStrong: true }
        : { text: texts[index] ?? "", isStrong: isBest },
    );
  }
  return notes;
}

function drawStep(grid: Grid, cell: number, number: string, piece?: Piece): void {
  if (!grid.look.painted || !piece) {
    const text = `${grid.labelWidth > number.length ? piece?.letter ?? "" : ""}${number}`;
    return grid.label(cell, { text, fg: piece?.colour, bold: true, inverse: true });
  }
  if (grid.hasLargePieces) grid.piece(cell, { ...piece, gloss: 0 });
  const padding = grid.hasSolidPieces && !grid.hasLargePieces ? " " : "";
  const text = `${padding}${number}${padding}`;
  grid.label(cell, { text, fg: legible(piece.colour, piece.colour), bg: piece.colour, bold: true });
}

/** Draws the advice round whatever `paint` draws: tones before it, and text after it. */
export function drawAdvised<State, Action, Cursor>(
  grid: Grid,
  adviser: Adviser<State, Action, Cursor>,
  scene: Scene<State, Action, Cursor>,
  paint: () => void,
): void {
  const { hint, marks = [], line = [], look: { theme } } = scene;
  const { surface: { pointer, mark, heat }, plan: { board } } = grid;
  const isOnBoard = (cell: number): boolean => cell < board.width * board.height;
  const notes = scoreNotes(grid, adviser, scene);
  for (const { action, isGood } of marks) {
    const cell = adviser.targetCell(action);
    const tint = blend(isGood ? theme.good : theme.bad, theme.white, MARK_LIGHTNESS);
    const sign = isGood ? "+" : "?";
    const text = notes.get(cell)?.text ?? sign;
    notes.set(cell, { text, tint, isStrong: true });
    if (!grid.look.painted && isOnBoard(cell) && text === sign) {
      grid.emphasise(cell, tint, sign + sign);
    }
  }
  const shown = [...notes].filter(([cell]) => isOnBoard(cell));
  for (const [cell, { tint }] of shown) if (tint !== undefined) grid.tint(cell, tint);
  const hinted = hint === undefined ? Infinity : adviser.targetCell(hint);
  if (isOnBoard(hinted) && !grid.hasLargePieces) grid.tint(hinted, heat);
  grid.reserve([...notes.keys(), ...line.map(adviser.targetCell)]);
  paint();
  if (isOnBoard(hinted)) grid.point(hinted);
  for (const [cell, { text, tint, isStrong = false }] of shown) {
    const isTinted = tint !== undefined && grid.look.painted;
    grid.note(cell, text, isTinted ? theme.black : isStrong ? pointer : mark, isStrong);
  }
  const pieces = adviser.turnPieces?.(scene) ?? [];
  line.map((action, turn) => ({ cell: adviser.targetCell(action), turn }))
    .filter(({ cell }) => isOnBoard(cell))
    .forEach(({ cell, turn }, at) =>
      drawStep(grid, cell, String(at + 1), pieces[turn % pieces.length])
    );
}
