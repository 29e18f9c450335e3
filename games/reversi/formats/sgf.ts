/** Othello in SGF, as Edax and Quarry save it. */
import { InputError } from "../../../words/errors.ts";
import { message } from "../../../words/message.ts";
import { PASS_WORD } from "../../game.ts";
import { formatSgf } from "../../formats/sgf.ts";
import { SIDE } from "../bitboard.ts";
import { checkSide, replay } from "./replay.ts";
import type { FiledGame } from "../../formats/filed-game.ts";
import type { SgfDialect } from "../../formats/game-file.ts";
import { formatSgfResult, statedResultOf } from "../../formats/stated-result.ts";
import type { LeaveOut } from "../../formats/left-out.ts";

export const reversiSgf: SgfDialect = {
  names: ["reversi", "othello", "rv"],
  number: 2,
  side: SIDE,
  replay({ size, position, moves, seats }) {
    checkSide(size.width);
    checkSide(size.height);
    const tree = replay(moves, position);
    const given = seats.filter((_, at) => moves[at] !== PASS_WORD);
    const first = tree.stateAt(0).toMove;
    const wrong = tree.moves.flatMap((move, ply) => move === PASS_WORD ? [] : [(first + ply) % 2])
      .findIndex((seat, at) => seat !== given[at]);
    if (wrong < 0) return tree;
    throw new InputError(message("file.outOfTurn", { number: `${wrong + 1}` }));
  },
};

/** Squares are written as f5 and a pass as PA, which is how Edax spells them. */
export function formatReversiSgf(filed: FiledGame, leaveOut?: LeaveOut): string {
  const result = formatSgfResult(statedResultOf(filed.contest, leaveOut));
  return formatSgf(filed, {
    size: { width: SIDE, height: SIDE },
    root: [["GM", String(reversiSgf.number)], ["RE", result]],
    point: (move) => move === PASS_WORD ? "PA" : move,
  });
}
