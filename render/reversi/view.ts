import { otherSeat } from "../../games/game.ts";
import { cellName } from "../../games/grid.ts";
import { flippedBy, has, listSquares, SIDE, SQUARE_COUNT } from "../../games/reversi/bitboard.ts";
import { discCount, PASS, type ReversiState, stoneAt } from "../../games/reversi/rules.ts";
import { EMPTY } from "../../games/stones.ts";
import { CELL_KEYS, controlCell } from "../cell-cursor.ts";
import { blackAndWhite, Grid, type GridPlan, gridSize } from "../draw/grid.ts";
import { progress } from "../draw/motion.ts";
import { bold } from "../draw/style.ts";
import { shortScore } from "../format.ts";
import type { Look } from "../theme.ts";
import type { Reaction, Scene, View } from "../view.ts";

type ReversiScene = Scene<ReversiState, number, number>;

const BOARD = { width: SIDE, height: SIDE };
const FLIP_MS = 240;
/** Discs further from the move turn later, so that a flip runs along its line. */
const RIPPLE_MS = 35;
const THINNEST = 0.15;

function planOf({ theme }: Look): GridPlan {
  return { board: BOARD, surface: theme.felt };
}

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
    : bold(other.letter.toLowerCase(), look.theme.felt.cursor);
  for (const square of listSquares(flippedBy(cursor, state.mover, state.opponent))) {
    grid.label(square, mark);
  }
}

function drawChoices(grid: Grid, { state, scores, hint, look }: ReversiScene): void {
  const { mark } = look.theme.felt;
  for (const square of listSquares(state.legal)) {
    const scored = scores?.find(({ action }) => action === square);
    const text = scored ? shortScore(Math.round(scored.score)) : "";
    if (scored && text.length <= grid.labelWidth) {
      grid.label(square, bold(text, scored.score === scores?.[0].score ? look.theme.white : mark));
    } else if (square === hint) grid.spot(square, "!", look.theme.bad);
    else grid.spot(square, "*");
  }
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
  keys: () => [...CELL_KEYS],
  seatPiece: (seat, { theme }) => blackAndWhite(theme)[seat],
  seatScore: discCount,

  size: (_state, room, look) => gridSize(planOf(look), room, look),
  draw(canvas, scene) {
    const { state, look } = scene;
    const grid = new Grid(canvas, planOf(look), look);
    if (state.lastMove !== null) grid.emphasise(state.lastMove, look.theme.felt.highlight, "()");
    drawDiscs(grid, scene);
    drawChoices(grid, scene);
    if (!scene.isControlled) return;
    drawWouldFlip(grid, scene);
    grid.cursor(scene.cursor);
  },
  animationMs: () => FLIP_MS + RIPPLE_MS * (SIDE - 3),

  cursor: (state, previous) => previous ?? listSquares(state.legal)[0] ?? 0,
  control: (state, cursor, input) =>
    controlCell(BOARD, cursor, input, (square) => choose(state, square)),
  point: (_state, action) => action === PASS ? 0 : action,
};
