import type { ScoredMove } from "../../ai/bot.ts";
import { BOARD, NO_BALL, reachableCells } from "../../games/lines/board.ts";
import type { LinesMove, LinesState } from "../../games/lines/state.ts";
import { LINES_VARIANTS } from "../../games/lines/variants.ts";
import { grouped } from "../../games/text.ts";
import { cellDrawing, cellKeys, middleCell } from "../cell-view.ts";
import { flashing, type Grid, type Piece } from "../draw/grid.ts";
import { bold, type Span } from "../draw/style.ts";
import { shortScore } from "../format.ts";
import { glyph, type Hue, type Look } from "../theme.ts";
import type { Scene, View } from "../view.ts";
import { type ShownBall, shownBalls, turnMs } from "./animation.ts";
import { controlLines, type LinesCursor } from "./controls.ts";

type LinesScene = Scene<LinesState, LinesMove, LinesCursor>;

/** By colour number, from 1. The lower-case letter marks where such a ball will land. */
const BALLS: readonly { hue: Hue; symbol: string; letter: string }[] = [
  { hue: "red", symbol: "♥", letter: "R" },
  { hue: "green", symbol: "♣", letter: "G" },
  { hue: "blue", symbol: "♦", letter: "B" },
  { hue: "yellow", symbol: "*", letter: "Y" },
  { hue: "purple", symbol: "♠", letter: "P" },
  { hue: "cyan", symbol: "▲", letter: "C" },
  { hue: "pink", symbol: "■", letter: "M" },
];
const PREVIEW_SCALE = 0.35;
const LISTED_LINES = [5, 6, 7, 8, 9];

function pieceOf(colour: number, { theme, symbols }: Look): Piece {
  const { hue, letter, symbol } = BALLS[colour - 1];
  return { shape: "ball", colour: theme.hues[hue], letter, symbol: symbols ? symbol : undefined };
}

function ballSpan(colour: number, look: Look): Span {
  const { symbol = " ", letter, colour: bg } = pieceOf(colour, look);
  return { text: ` ${look.painted ? symbol : letter} `, bold: true, fg: look.theme.black, bg };
}

function drawBall(grid: Grid, { cell, colour, scale, isFlashing }: ShownBall): void {
  const piece = pieceOf(colour, grid.look);
  grid.piece(cell, isFlashing ? flashing(piece, grid.surface) : piece, scale);
}

function drawPreview(grid: Grid, { cells, nextCells, nextColours }: LinesState): void {
  nextCells.forEach((cell, index) => {
    if (cells[cell] !== NO_BALL) return;
    const piece = pieceOf(nextColours[index], grid.look);
    if (grid.hasSolidPieces) grid.piece(cell, piece, PREVIEW_SCALE);
    else grid.label(cell, { text: piece.letter.toLowerCase(), fg: piece.colour });
  });
}

/** The moves of the ball in hand or under the cursor, and with neither those of any ball. */
function scoreText(
  { action, score }: ScoredMove<LinesMove>,
  _grid: Grid,
  { state, cursor, isControlled }: LinesScene,
): string | undefined {
  const from = cursor.picked ?? cursor.cell;
  const isForOneBall = isControlled && state.cells[from] !== NO_BALL;
  return isForOneBall && action.from !== from ? undefined : shortScore(score);
}

function paint(grid: Grid, { state, cursor, hint, look, change }: LinesScene): void {
  const picked = cursor.picked ?? hint?.from;
  if (picked !== undefined) grid.emphasise(picked, look.theme.accent, "<>");
  else if (state.lastMove && !change) {
    grid.emphasise(state.lastMove.to, grid.surface.highlight, "()");
  }
  if (cursor.picked !== undefined) {
    for (const cell of reachableCells(state.cells, cursor.picked)) {
      grid.note(cell, glyph(look, "•", "."), grid.surface.mark);
    }
  }
  if (!change) drawPreview(grid, state);
  for (const ball of shownBalls(state, change)) drawBall(grid, ball);
}

export const linesView: View<LinesState, LinesMove, LinesCursor> = {
  tagline: "Line up five balls of a colour before the board fills.",
  rules({ variant }) {
    const { colours, previewsCells, points } = LINES_VARIANTS[variant];
    return [
      "Pick a ball, then an empty cell that it can reach along empty cells, without diagonal steps.",
      "Five or more of a colour in a row, a column or a diagonal vanish. After any other move, the " +
      `three balls shown as next appear${
        previewsCells ? " on the cells marked" : " on random cells"
      }. ` +
      `There are ${colours} colours.`,
      `Lines of ${LISTED_LINES.join(", ")} balls score ${LISTED_LINES.map(points).join(", ")}. ` +
      "The game ends when the board is full.",
    ];
  },
  keys: () => cellKeys("pick, put"),
  facts: ({ state, look }) => [
    { label: "Score", value: [bold(grouped(state.score))] },
    { label: "Moves", value: [grouped(state.moves)] },
    { label: "Next", value: state.nextColours.map((colour) => ballSpan(colour, look)) },
  ],

  ...cellDrawing<LinesState, LinesMove, LinesCursor>({
    plan: (_state, { theme }) => ({ board: BOARD, surface: theme.slate }),
    cursorCell: ({ cell, picked }) => cell === picked ? undefined : cell,
    targetCell: ({ to }) => to,
    paint,
    scoreText,
  }),
  animationMs: turnMs,

  cursor: (_state, previous) => ({ cell: previous?.cell ?? middleCell(BOARD) }),
  control: controlLines,
  point: (_state, { from, to }) => ({ cell: to, picked: from }),
};
