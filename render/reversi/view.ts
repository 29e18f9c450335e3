import { otherSeat } from "../../games/game.ts";
import { cellName } from "../../games/grid.ts";
import { flippedBy, has, listSquares, SIDE, SQUARE_COUNT } from "../../games/reversi/bitboard.ts";
import { discCount, PASS, type ReversiState, stoneAt } from "../../games/reversi/rules.ts";
import { EMPTY } from "../../games/stones.ts";
import { cellDrawing, cellKeys, controlCell, PLAIN_CELLS } from "../cell-view.ts";
import { blackAndWhite, type Grid, pieceBadge } from "../draw/grid.ts";
import { progress } from "../draw/motion.ts";
import { bold } from "../draw/style.ts";
import type { Reaction, Scene, View } from "../view.ts";

type ReversiScene = Scene<ReversiState, number, number>;

const BOARD = { width: SIDE, height: SIDE };
const FLIP_MS = 240;
/** Discs further from the move turn later, so that a flip runs along its line. */
const RIPPLE_MS = 35;
const THINNEST = 0.15;

function distance(from: number, to: number): number {
  return Math.max(
    Math.abs(from % SIDE - to % SIDE),
    Math.abs(Math.floor(from / SIDE) - Math.floor(to / SIDE)),
  );
}

function drawDiscs(grid: Grid, { state, change, look }: ReversiScene): void {
  const pieces = blackAndWhite(look.theme);
  for (let square = 0; square < SQUARE_COUNT; square++) {
    const stone = stoneAt(state, square);
    if (stone === EMPTY) continue;
    if (!change || stoneAt(change.before, square) !== otherSeat(stone)) {
      grid.piece(square, pieces[stone]);
      continue;
    }
    const turned = progress(
      change.elapsedMs,
      RIPPLE_MS * (distance(square, state.lastMove ?? square) - 1),
      FLIP_MS,
    );
    const width = Math.max(THINNEST, Math.abs(Math.cos(turned * Math.PI)));
    grid.piece(square, pieces[turned < 0.5 ? otherSeat(stone) : stone], width, 1);
  }
}

/** Puts a dot of the mover's colour on each disc that a move at the cursor would turn. */
function drawWouldFlip(grid: Grid, { state, cursor, look }: ReversiScene): void {
  if (!has(state.legal, cursor)) return;
  const pieces = blackAndWhite(look.theme);
  const [own, other] = [pieces[state.toMove], pieces[otherSeat(state.toMove)]];
  const mark = grid.hasSolidPieces
    ? { text: "●", fg: own.colour, bg: other.colour }
    : bold(other.letter.toLowerCase(), grid.surface.pointer);
  for (const square of listSquares(flippedBy(cursor, state.mover, state.opponent))) {
    grid.label(square, mark);
  }
}

function paint(grid: Grid, scene: ReversiScene): void {
  const { lastMove, legal } = scene.state;
  if (lastMove !== null) grid.emphasise(lastMove, grid.surface.highlight, "()");
  drawDiscs(grid, scene);
  if (scene.isWaiting) return;
  for (const square of listSquares(legal)) grid.spot(square, "*");
  if (scene.isControlled) drawWouldFlip(grid, scene);
}

/** Always signed, so that a zero is not taken for White's letter. */
function discsText(score: number): string {
  const discs = Math.round(score);
  return discs < 0 ? String(discs) : `+${discs}`;
}

function choose(state: ReversiState, square: number): Reaction<number, never> {
  if (has(state.legal, square)) return { action: square };
  const fault = stoneAt(state, square) === EMPTY
    ? "flips nothing. Play on a marked square"
    : "is taken";
  return { refusal: `${cellName(square, SIDE)} ${fault}.` };
}

export const reversiView: View<ReversiState, number, number> = {
  tagline: "Othello rules, against anything from a beginner to a champion.",
  rules: () => [
    "Place a disc so that it encloses a straight run of your opponent's discs between it and one of " +
    "your own. Every run that it encloses flips to your colour. Black moves first.",
    "A move must flip at least one disc; the squares that do are marked. A player with no move passes.",
    "The game ends when neither player can move, and the one with more discs wins.",
  ],
  keys: () => cellKeys("place"),
  seatBadge: (seat, look) => pieceBadge(blackAndWhite(look.theme)[seat], look.theme.felt, look),
  seatScore: discCount,

  ...cellDrawing<ReversiState, number, number>({
    ...PLAIN_CELLS,
    plan: (_state, { theme }) => ({ board: BOARD, surface: theme.felt }),
    paint,
    scoreText: ({ score }) => discsText(score),
  }),
  animationMs: () => FLIP_MS + RIPPLE_MS * (SIDE - 3),

  cursor: (state, previous) => previous ?? listSquares(state.legal)[0] ?? 0,
  control: (state, cursor, input) =>
    controlCell(BOARD, cursor, input, (square) => choose(state, square)),
  point: (_state, action) => action === PASS ? 0 : action,
};
