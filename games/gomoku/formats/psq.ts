/**
 * Piskvork's files: a header, a line of "column,row,milliseconds" for each move, counted from 1
 * at the top left, perhaps two names, and an error code.
 * Gomocup's archives add a line with the result and the league.
 */
import { InputError, quote } from "../../../words/errors.ts";
import { failing, type GameReader, SkippedGame } from "../../formats/game-file.ts";
import { otherSeat, type Size } from "../../game.ts";
import { parseCell } from "../../cells/grid.ts";
import { typedText } from "../../formats/transcript.ts";
import type { GomokuState } from "../rules.ts";
import { hintedRule, pointName, replay, ruleNamedIn, startTree } from "./replay.ts";
import { contestAround, type FiledGame, namesOf } from "../../formats/filed-game.ts";
import { message } from "../../../words/message.ts";
import { FORFEITED, OUT_OF_TIME } from "../../contest/forfeit.ts";
import { type LeaveOut, leaveOutAny } from "../../formats/left-out.ts";
import { type StatedResult, statedResultOf } from "../../formats/stated-result.ts";
import { pointOf } from "../points.ts";

/** The size, the two players' levels, and which of them began. */
const HEADER = /^\W{0,8}piskvorky +(\d+) ?x ?(\d+)(?:\W+\d+:\d+\W+(\d))?/im;
const MOVE = /^(\d+)[,;\s]+(\d+)(?:[,;\s]+-?\d+)?[,;\s]*$/;
const MOVE_START = /^\d+[,;]/;
const CODE = /^-?\d+[,;\s]*$/;
const LEAGUE = /^(-?\d+)[,;\s]+([a-z].*)/i;
const NO_RESULT = -1;
const DRAW = 0;
/** Piskvork's error codes for a game that the side to move lost. */
const FAULT_CODES: Readonly<Record<string, number>> = { [OUT_OF_TIME]: 15, [FORFEITED]: -2 };
const PLAYERS = 2;
const TELLING_LENGTH = 4096;
const NO_HEADER = message("file.psqNoHeader");

export function isPsq(text: string): boolean {
  return HEADER.test(text.slice(0, TELLING_LENGTH));
}

/** Piskvork writes one game a file, but files can be joined. */
export function readPsq(text: string, hinted?: string): GameReader[] {
  const games: string[][] = [[]];
  for (const line of text.split(/\r\n?|\n/).map((line) => typedText(line).trim())) {
    if (HEADER.test(line)) games.push([]);
    if (line !== "") games.at(-1)!.push(line);
  }
  const hasStrayMoves = games.shift()!.some((line) => MOVE.test(line));
  return [
    ...hasStrayMoves ? [failing(new InputError(NO_HEADER))] : [],
    ...games.map((lines) => () => gameOf(lines, hinted)),
  ];
}

function gameOf([header, ...lines]: readonly string[], hinted?: string): FiledGame {
  const [, width, height, beginner] = HEADER.exec(header)!.map(Number);
  const size = { width, height };
  startTree({ variant: "classic", size });
  const end = lines.findLastIndex((line) => MOVE.test(line)) + 1;
  const moves = lines.slice(0, end).map((line, ply) => moveOf(line, ply, size));
  const tail = lines.slice(end);
  // A name may be all digits too, so the code is the last line that could be it.
  const codeAt = tail.slice(0, PLAYERS + 1).findLastIndex((line) => CODE.test(line));
  const names = codeAt < 0 ? tail : tail.slice(0, codeAt);
  // A damaged last move would otherwise pass for a name.
  if (MOVE_START.test(names[0] ?? "")) moveOf(names[0], end, size);
  const players = [0, 1].map((at) => (names[at] ?? "").replace(/\.(?:zip|exe)$/i, ""));
  const [, outcome = NO_RESULT, event] = LEAGUE.exec(tail[codeAt + 1] ?? "") ?? [];
  if (/caro/i.test(event ?? "")) throw new SkippedGame(message("file.caro"));
  const variant = ruleNamedIn(event ?? "") ?? hintedRule(hinted);
  const board = replay({ variant, size }, moves);
  const isFoul = board.ply < moves.length;
  const code = isFoul ? FAULT_CODES[FORFEITED] : parseInt(tail[codeAt]);
  const result = board.isOver ? undefined : resultOf(board.state, code, Number(outcome));
  return {
    contest: contestAround(board, beginner === 1 ? players.toReversed() : players, result),
    // Parlor writes just the rule there, which names no event.
    event: event === variant ? undefined : event,
  };
}

/**
 * Of a game that its moves do not finish. Gomocup's 1 and 2 count from the end of an opening that
 * the file does not mark, but such a game is always lost by the engine that failed to move.
 */
function resultOf(
  { toMove }: GomokuState,
  code: number,
  outcome: number,
): StatedResult | undefined {
  const fault = Object.keys(FAULT_CODES).find((reason) => FAULT_CODES[reason] === code);
  if (fault || outcome > DRAW) return { winner: otherSeat(toMove), reason: fault ?? FORFEITED };
  return outcome === DRAW ? { winner: null } : undefined;
}

function moveOf(line: string, ply: number, size: Size): string {
  const [, x, y] = MOVE.exec(line)?.map(Number) ?? [];
  const move = pointName(x - 1, y - 1, size);
  if (move) return move;
  throw new InputError(message("file.psqBadMove", { number: `${ply + 1}`, move: quote(line) }));
}

/** The format has no place for the rule, so any but freestyle goes where Gomocup has its league. */
export function formatPsq({ contest }: FiledGame, leaveOut?: LeaveOut): string {
  const [{ setup, state, moves }] = contest.boards;
  if (setup.position !== undefined) throw new InputError(message("file.psqNoPosition"));
  const { width, height, rule, toMove } = state as GomokuState;
  const lineOf = (move: string): string => {
    const [x, y] = pointOf(parseCell(move, { width, height })!, { width, height });
    return `${x + 1},${y + 1},0`;
  };
  // Not translated: the format's own header.
  const header = `Piskvorky ${width}x${height}, 0:0, 0`;
  const { winner, reason = "" } = statedResultOf(contest) ?? {};
  const { isDrawAgreed, boards: [{ isOver }] } = contest;
  const code = !isOver && winner === otherSeat(toMove) ? FAULT_CODES[reason] : undefined;
  leaveOutAny(contest, ["variations", "comments", "marks"], leaveOut);
  if (!code && !isDrawAgreed) leaveOutAny(contest, ["result"], leaveOut);
  const outcome = isDrawAgreed ? DRAW : NO_RESULT;
  const league = rule === "classic" && !isDrawAgreed ? [] : [`${outcome},${rule}`];
  return [header, ...moves.map(lineOf), ...namesOf(contest).map(nameLine), code ?? 0, ...league]
    .join("\n");
}

/** A name that would be read as a move, a header or a comment gets a mark before it. */
function nameLine(name: string): string {
  const line = typedText(name);
  const isUnsafe = line.trim() === "" || [MOVE, MOVE_START, HEADER].some((kind) => kind.test(line));
  return (isUnsafe ? `_${name}` : name).replace(/\{([^{}]*)\}/g, "($1)");
}
