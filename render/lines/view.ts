import { BOARD, NO_BALL, reachableCells } from "../../games/lines/board.ts";
import type { LinesMove, LinesState } from "../../games/lines/state.ts";
import { LINES_VARIANTS } from "../../games/lines/variants.ts";
import { grouped } from "../../games/text.ts";
import { middleCell } from "../cell-cursor.ts";
import { Grid, type GridPlan, gridSize, type Piece } from "../draw/grid.ts";
import { bold, type Span } from "../draw/style.ts";
import { shortScore } from "../format.ts";
import { ARROW_KEYS } from "../keys.ts";
import type { Hue, Look } from "../theme.ts";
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

function planOf({ theme }: Look): GridPlan {
  return { board: BOARD, surface: theme.slate };
}

function pieceOf(colour: number, { theme }: Look): Piece {
  const { hue, letter } = BALLS[colour - 1];
  return { shape: "ball", colour: theme.hues[hue], letter };
}

function ballSpan(colour: number, look: Look): Span {
  const { symbol, letter } = BALLS[colour - 1];
  const text = !look.painted ? letter : look.symbols ? symbol : " ";
  return { text: ` ${text} `, bold: true, fg: look.theme.black, bg: pieceOf(colour, look).colour };
}

function drawBall(grid: Grid, { cell, colour, scale, isFlashing }: ShownBall): void {
  const { look } = grid;
  const piece = pieceOf(colour, look);
  if (isFlashing) {
    return grid.piece(cell, { ...piece, colour: look.theme.slate.mark, letter: "*" }, scale);
  }
  grid.piece(cell, piece, scale);
  if (!look.painted || !look.symbols || scale < 1) return;
  grid.label(cell, {
    text: BALLS[colour - 1].symbol,
    fg: piece.colour,
    inverse: grid.hasSolidPieces,
  });
}

function drawPreview(grid: Grid, { cells, nextCells, nextColours }: LinesState): void {
  nextCells.forEach((cell, index) => {
    if (cells[cell] !== NO_BALL) return;
    const piece = pieceOf(nextColours[index], grid.look);
    if (grid.hasSolidPieces) grid.piece(cell, piece, PREVIEW_SCALE);
    else grid.label(cell, { text: piece.letter.toLowerCase(), fg: piece.colour });
  });
}

/** Scores the destinations of the ball in hand, or else of the ball under the cursor. */
function drawScores(grid: Grid, { scores = [], cursor }: LinesScene): void {
  for (const { action, score } of scores) {
    if (action.from !== (cursor.picked ?? cursor.cell)) continue;
    grid.label(action.to, { text: shortScore(score), fg: grid.plan.surface.mark });
  }
}

function drawGuides(grid: Grid, { state, cursor, hint, look, change }: LinesScene): void {
  const { highlight, cursor: pickedTone } = look.theme.slate;
  if (cursor.picked !== undefined) {
    grid.emphasise(cursor.picked, look.theme.accent, "<>");
    for (const cell of reachableCells(state.cells, cursor.picked)) {
      grid.label(cell, { text: look.ascii ? "." : "·", fg: pickedTone, bold: true });
    }
  } else if (state.lastMove && !change) {
    grid.emphasise(state.lastMove.to, highlight, "()");
  }
  if (hint === undefined) return;
  grid.emphasise(hint.from, look.theme.accent, "<>");
  grid.spot(hint.to, "!", look.theme.accent);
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
  keys: () => [{ keys: ARROW_KEYS, label: "move" }, { command: "act", label: "pick, put" }],
  facts: ({ state, look }) => [
    { label: "Score", value: [bold(grouped(state.score))] },
    { label: "Moves", value: [grouped(state.moves)] },
    { label: "Next", value: state.nextColours.map((colour) => ballSpan(colour, look)) },
  ],

  size: (_state, room, look) => gridSize(planOf(look), room, look),
  draw(canvas, scene) {
    const grid = new Grid(canvas, planOf(scene.look), scene.look);
    drawGuides(grid, scene);
    if (!scene.change) drawPreview(grid, scene.state);
    for (const ball of shownBalls(scene.state, scene.change)) drawBall(grid, ball);
    drawScores(grid, scene);
    if (scene.isControlled) grid.cursor(scene.cursor.cell);
  },
  animationMs: turnMs,

  cursor: (_state, previous) => ({ cell: previous?.cell ?? middleCell(BOARD) }),
  control: controlLines,
  point: (_state, { from, to }) => ({ cell: to, picked: from }),
};
