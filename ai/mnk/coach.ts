/** Why a move in a game of rows was worse than the best: threats, forks and forced wins. */
import { otherSeat } from "../../games/game.ts";
import type { MnkState } from "../../games/mnk/rules.ts";
import type { ScoredMove } from "../bot.ts";
import { type Choice, type Coach, type Explanations, firstReason } from "../coach.ts";
import { RESULT_STEP, swing } from "../grades.ts";

type RowChoice = Choice<MnkState, number>;

const WIN = 1;
/** Estimates in these games swing from one depth to the next, so their gaps count for less. */
const TRUST_IN_ESTIMATES = 0.5;

/** A search that sees a win, without having tried every defence, scores at least this. */
const WIN_IN_SIGHT = 0.98;

const isWon = ({ score }: ScoredMove): boolean => score >= WIN_IN_SIGHT;
const isLost = ({ score }: ScoredMove): boolean => score <= -WIN_IN_SIGHT;
const winText = ({ exact }: ScoredMove): string => exact ? "a forced win" : "a winning attack";
const missesWin = ({ played, best }: RowChoice): boolean => isWon(best) && !isWon(played);
const allowsWin = ({ played, best }: RowChoice): boolean => isLost(played) && !isLost(best);

function winningCells({ game }: RowChoice, state: MnkState): number[] {
  return game.actions(state).filter((cell) => game.play(state, cell).winningCells.length > 0);
}

/** Where the side that is not to move would win, given the turn. */
function threatsAgainst(choice: RowChoice, state: MnkState): number[] {
  return winningCells(choice, { ...state, toMove: otherSeat(state.toMove) });
}

/** The threats of a move that makes more than can be blocked, and leaves no win in reply. */
function forkedCells(choice: RowChoice, state: MnkState, cell: number): number[] | undefined {
  const after = choice.game.play(state, cell);
  const threats = threatsAgainst(choice, after);
  return threats.length > 1 && winningCells(choice, after).length === 0 ? threats : undefined;
}

function named({ game, state }: RowChoice, ...cells: number[]): string {
  return cells.slice(0, 2).map((cell) => game.formatAction(state, cell)).join(" and ");
}

const EXPLANATIONS: Explanations<RowChoice> = {
  "missed-win"(choice) {
    const [cell] = winningCells(choice, choice.state);
    return cell !== undefined && missesWin(choice)
      ? `misses the win at ${named(choice, cell)}`
      : undefined;
  },

  "no-block"(choice) {
    const { game, state, played } = choice;
    const [cell] = winningCells(choice, game.play(state, played.action));
    return cell !== undefined && allowsWin(choice)
      ? `does not block ${named(choice, cell)}, which wins at once`
      : undefined;
  },

  "allows-fork"(choice) {
    const { game, state, played: { line: [move, reply] } } = choice;
    if (reply === undefined || !allowsWin(choice)) return;
    const threats = forkedCells(choice, game.play(state, move), reply);
    return threats &&
      `allows a fork: ${named(choice, reply)} threatens both ${named(choice, ...threats)}`;
  },

  "missed-fork"(choice) {
    const { state, best: { action } } = choice;
    const threats = missesWin(choice) ? forkedCells(choice, state, action) : undefined;
    return threats &&
      `misses a fork: ${named(choice, action)} threatens both ${named(choice, ...threats)}`;
  },

  "allows-forced-win"(choice) {
    const reply = choice.played.line.at(1);
    const start = reply === undefined ? "" : `, starting at ${named(choice, reply)}`;
    return allowsWin(choice) ? `allows ${winText(choice.played)}${start}` : undefined;
  },

  "missed-forced-win": (choice) =>
    missesWin(choice)
      ? `misses ${winText(choice.best)}, starting at ${named(choice, choice.best.action)}`
      : undefined,
};

export const coach: Coach<MnkState, number> = {
  topScore: WIN,
  severity(choice) {
    const { played, best } = choice;
    const gap = swing(best.score, played.score, false, WIN);
    const steps = Number(missesWin(choice)) + Number(allowsWin(choice));
    return steps > 0 ? gap + steps * RESULT_STEP : gap * TRUST_IN_ESTIMATES;
  },
  reason: (choice) => firstReason(EXPLANATIONS, choice),
};
