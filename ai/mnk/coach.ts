/** Why a move in a game of rows was worse than the best: threats, forks and forced wins. */
import { otherSeat } from "../../games/game.ts";
import type { MnkState } from "../../games/mnk/rules.ts";
import type { ScoredMove } from "../bot.ts";
import {
  because,
  type Choice,
  type Coach,
  type Explanations,
  firstReason,
} from "../review/coach.ts";
import { RESULT_STEP, swing } from "../review/grades.ts";

type RowChoice = Choice<MnkState, number>;

const WIN = 1;

/** An estimate beyond this, either way, may be a result that is not proven yet. */
const DOUBTFUL = 0.7;

const isWon = ({ score, exact }: ScoredMove): boolean => exact && score > 0;
const isLost = ({ score, exact }: ScoredMove): boolean => exact && score < 0;

/** To miss or allow a win is a claim about both moves, so both must be proven. */
const missesWin = ({ played, best }: RowChoice): boolean =>
  isWon(best) && played.exact && !isWon(played);
const allowsWin = ({ played, best }: RowChoice): boolean =>
  isLost(played) && best.exact && !isLost(best);

/** With one move proven and the other seemingly far from that result, only the proof is told. */
const onlyBestWins = ({ played, best }: RowChoice): boolean =>
  isWon(best) && played.score < DOUBTFUL;
const onlyPlayedLoses = ({ played, best }: RowChoice): boolean =>
  isLost(played) && best.score > -DOUBTFUL;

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

function named({ game, state }: RowChoice, cell: number): string {
  return game.formatAction(state, cell);
}

/** The names of the reply to the move played and of two of its threats, if it is a fork. */
function forkInReply(choice: RowChoice): string[] | undefined {
  const { game, state, played: { line: [move, reply] } } = choice;
  const threats = reply === undefined
    ? undefined
    : forkedCells(choice, game.play(state, move), reply);
  return threats && [reply, ...threats].map((cell) => named(choice, cell));
}

const EXPLANATIONS: Explanations<RowChoice> = {
  "missed-win"(choice) {
    const [cell] = winningCells(choice, choice.state);
    return cell !== undefined && onlyBestWins(choice)
      ? because("coach.missesWin", { cell: named(choice, cell) })
      : undefined;
  },

  "no-block"(choice) {
    const { game, state, played } = choice;
    const [cell] = winningCells(choice, game.play(state, played.action));
    return cell !== undefined && onlyPlayedLoses(choice)
      ? because("coach.noBlock", { cell: named(choice, cell) })
      : undefined;
  },

  "allows-fork"(choice) {
    const [reply, one, other] = allowsWin(choice) && forkInReply(choice) || [];
    return reply ? because("coach.allowsFork", { reply, one, other }) : undefined;
  },

  "missed-fork"(choice) {
    const { state, best: { action } } = choice;
    const threats = missesWin(choice) && forkedCells(choice, state, action) || [];
    const [one, other] = threats.map((cell) => named(choice, cell));
    return one
      ? because("coach.missesFork", { fork: named(choice, action), one, other })
      : undefined;
  },

  "allows-forced-win"(choice) {
    if (!allowsWin(choice)) return undefined;
    const reply = choice.played.line.at(1);
    return reply === undefined
      ? because("coach.allowsForcedWin")
      : because("coach.allowsForcedWinAt", { reply: named(choice, reply) });
  },

  "missed-forced-win": (choice) =>
    missesWin(choice)
      ? because("coach.missesForcedWin", { cell: named(choice, choice.best.action) })
      : undefined,

  "proven-loss"(choice) {
    const reply = choice.played.line.at(1);
    if (reply === undefined || !onlyPlayedLoses(choice)) return undefined;
    const [fork, one, other] = forkInReply(choice) ?? [];
    return fork
      ? because("coach.losesToFork", { fork, one, other })
      : because("coach.provenLoss", { reply: named(choice, reply) });
  },

  "unproven-win": (choice) =>
    onlyBestWins(choice)
      ? because("coach.unprovenWin", { better: named(choice, choice.best.action) })
      : undefined,
};

/** `trust` is the share that counts of a gap between two estimates. */
export function rowCoach(trust: number): Coach<MnkState, number> {
  return {
    topScore: WIN,
    carriesProofs: true,
    severity(choice) {
      const { played, best } = choice;
      const gap = swing(best.score, played.score, false, WIN);
      const steps = Number(missesWin(choice)) + Number(allowsWin(choice));
      if (steps > 0) return gap + steps * RESULT_STEP;
      return onlyBestWins(choice) || onlyPlayedLoses(choice) ? gap : gap * trust;
    },
    reason: (choice) => firstReason(EXPLANATIONS, choice, choice),
  };
}

/** The estimates of the m,n,k engine swing from one depth to the next, so their gaps count half. */
export const coach: Coach<MnkState, number> = rowCoach(0.5);
