import type { ScoredMove } from "../../ai/bot.ts";
import type { Setup } from "../../games/game.ts";
import { cellName } from "../../games/grid.ts";
import type { MnkState } from "../../games/mnk/rules.ts";
import { EMPTY } from "../../games/stones.ts";
import { cellDrawing, cellKeys, controlCell, middleCell, PLAIN_CELLS } from "../cell-view.ts";
import { blackAndWhite, flashing, type Grid, type Piece, pieceBadge } from "../draw/grid.ts";
import { isLit, progress } from "../draw/motion.ts";
import { shortScore } from "../format.ts";
import type { Surface, Theme } from "../theme.ts";
import type { Scene, View } from "../view.ts";

type MnkView = View<MnkState, number, number>;

/** What tells the two m,n,k games apart on screen. */
interface PieceSet {
  readonly tagline: string;
  readonly ruled: boolean;
  surface(theme: Theme): Surface;
  pieces(theme: Theme): readonly [Piece, Piece];
}

const GROW_MS = 120;
const FLASH_MS = 980;

const KNOWN_VALUES: Readonly<Record<string, string>> = {
  "3x3 3": "With best play the game is a draw.",
  "4x4 3": "The first player wins with best play.",
  "4x4 4": "With best play the game is a draw.",
  "5x5 4": "With best play the game is a draw.",
  "6x5 4": "The first player wins with best play.",
};

const square = (side: number, connect: number): Partial<Setup> => ({
  size: { width: side, height: side },
  connect,
});
const BOARDS = [
  square(4, 4),
  square(5, 4),
  square(7, 4),
  square(9, 5),
  square(15, 5),
  square(19, 5),
];

function verdict({ score, exact }: ScoredMove<number>, { labelWidth }: Grid): string {
  const roomy = labelWidth >= 4;
  if (!exact) return roomy ? shortScore(score) : "-.+"[Math.round(score) + 1];
  return (roomy ? ["loss", "draw", "win"] : "L=W")[Math.sign(score) + 1];
}

function drawStones(
  grid: Grid,
  pieces: readonly Piece[],
  { state, change }: Scene<MnkState, number, number>,
): void {
  state.cells.forEach((stone, cell) => {
    if (stone === EMPTY) return;
    const isDark = change && state.winningCells.includes(cell) && !isLit(change.elapsedMs);
    const scale = change && cell === state.lastMove
      ? progress(change.elapsedMs, -GROW_MS / 2, GROW_MS * 1.5)
      : 1;
    grid.piece(
      cell,
      isDark ? flashing(pieces[stone], grid.surface) : pieces[stone],
      scale,
    );
  });
}

function mnkView({ tagline, ruled, surface, pieces }: PieceSet): MnkView {
  return {
    tagline,
    boards: BOARDS,
    rules: ({ width, height, connect }) => [
      `Take turns to claim an empty cell of the ${width}x${height} board. The first to have ${connect} ` +
      "in a row, a column or a diagonal wins. If the board fills first, the game is drawn.",
      KNOWN_VALUES[`${width}x${height} ${connect}`] ?? "A longer row wins too.",
    ],
    keys: () => cellKeys("place"),
    seatBadge: (seat, look) => pieceBadge(pieces(look.theme)[seat], surface(look.theme), look),

    ...cellDrawing<MnkState, number, number>({
      ...PLAIN_CELLS,
      plan: (board, { theme }) => ({ board, ruled, surface: surface(theme) }),
      paint(grid, scene) {
        const { lastMove, winningCells } = scene.state;
        if (lastMove !== null) grid.emphasise(lastMove, grid.surface.highlight, "()");
        for (const cell of winningCells) grid.emphasise(cell, grid.surface.highlight, "<>");
        drawStones(grid, pieces(scene.look.theme), scene);
      },
      scoreText: verdict,
    }),
    animationMs: (_before, after) => after.winningCells.length > 0 ? FLASH_MS : GROW_MS,

    cursor: (state, previous) => previous ?? middleCell(state),
    control: (state, cursor, input) =>
      controlCell(
        state,
        cursor,
        input,
        (cell) =>
          state.cells[cell] === EMPTY
            ? { action: cell }
            : { refusal: `${cellName(cell, state.width)} is taken.` },
      ),
    point: (_state, cell) => cell,
  };
}

export const ticTacToeView: MnkView = mnkView({
  tagline: "The classic, or any board up to 19x19 for five in a row.",
  ruled: true,
  surface: ({ slate, hues }) => ({ ...slate, ruling: hues.yellow }),
  pieces: ({ hues }) => [
    { shape: "cross", colour: hues.blue, letter: "X" },
    { shape: "ring", colour: hues.green, letter: "O" },
  ],
});

export const threeInARowView: MnkView = mnkView({
  tagline: "Black and white stones on a 4x4 board. Can you find the win?",
  ruled: false,
  surface: ({ wood }) => wood,
  pieces: blackAndWhite,
});
