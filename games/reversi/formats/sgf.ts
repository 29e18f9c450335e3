/** Othello in SGF, as Edax and Quarry save it. */
import type { FiledGame } from "../../game-file.ts";
import { listedScores, otherSeat, type Seat } from "../../game.ts";
import { cellName, cellsHolding } from "../../grid.ts";
import { formatSgf, type SgfDialect } from "../../sgf.ts";
import { parseStones } from "../../stones.ts";
import { PASS_WORD } from "../../transcript.ts";
import { SIDE, SQUARE_COUNT } from "../bitboard.ts";
import { checkSide, replay } from "./replay.ts";

export const othelloSgf: SgfDialect = {
  number: 2,
  side: SIDE,
  replay({ size, position, moves }) {
    checkSide(size.width);
    checkSide(size.height);
    return replay(moves, position);
  },
};

/** Squares are written as f5 and a pass as PA, which is how Edax spells them. */
export function formatOthelloSgf(filed: FiledGame): string {
  const { match } = filed;
  const start = match.game.formatPosition(match.stateAt(0));
  const { cells, toMove = 0 } = parseStones(start, SQUARE_COUNT);
  const discs = (seat: Seat): string[] => cellsHolding(cells, seat).map((at) => cellName(at, SIDE));
  const seats = [toMove, otherSeat(toMove)];
  return formatSgf(filed, [
    ["GM", String(othelloSgf.number)],
    ["SZ", String(SIDE)],
    ["AB", ...discs(0)],
    ["AW", ...discs(1)],
    ["PL", "BW"[toMove]],
    ["RE", formatResult(listedScores(match.game, match.state))],
  ], match.moves.map((move, ply) => [seats[ply % 2], move === PASS_WORD ? "PA" : move]));
}

function formatResult(scores: readonly number[] | null): string {
  if (!scores) return "?";
  const margin = scores[0] - scores[1];
  return margin === 0 ? "0" : `${margin > 0 ? "B" : "W"}+${Math.abs(margin)}`;
}
