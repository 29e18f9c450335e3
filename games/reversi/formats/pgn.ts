/** Othello PGN: tags such as [Black "Name"], then numbered moves. */
import { InputError } from "../../../words/errors.ts";
import type { GameReader } from "../../formats/game-file.ts";
import { COMMENTS, readTaggedGames, UNKNOWN } from "../../formats/tagged-games.ts";
import { readLine, typedLines } from "../../formats/transcript.ts";
import { SIDE, SQUARE_COUNT } from "../bitboard.ts";
import { reversi } from "../rules.ts";
import { addPgnTree, formatPgnTree } from "./pgn-tree.ts";
import { checkSide, replay, skipAntiOthello } from "./replay.ts";
import { contestAround, type FiledGame, namesOf } from "../../formats/filed-game.ts";
import { parseResult, statedResultOf } from "../../formats/stated-result.ts";
import { blackLead } from "./lead.ts";
import { ADJUDICATION, FORFEITED, OUT_OF_TIME, RESIGNATION } from "../../contest/forfeit.ts";
import { message } from "../../../words/message.ts";
import { isIsoDate } from "../../formats/dates.ts";
import type { LeaveOut } from "../../formats/left-out.ts";

/** As in chess: the eighth row first, runs of empty squares as digits, then the side to move. */
const FEN = /^\s*((?:[pP1-8]{1,8}\/){7}[pP1-8]{1,8})\s+([bw])/;
const UNFINISHED = "*";
const CLOSING_RESULT = /\s(\d\d?-\d\d?|1\/2-1\/2)$/;
const LONGEST_RESULT = 8;
// Not translated: the format's own words.
const TERMINATIONS: Readonly<Record<string, string>> = {
  [RESIGNATION]: "normal",
  [OUT_OF_TIME]: "time forfeit",
  [FORFEITED]: "rules infraction",
  [ADJUDICATION]: "adjudication",
};

export function readPgn(text: string): Iterable<GameReader> {
  return readTaggedGames(text, gameOf);
}

function gameOf(tags: ReadonlyMap<string, string>, movetext: string): FiledGame {
  checkSide(parseInt(tags.get("size") ?? tags.get("boardsize") ?? "") || SIDE);
  if (/anti/i.test(tags.get("variant") ?? "")) skipAntiOthello();
  const line = typedLines(mainLine(movetext.replace(COMMENTS, " "))).join(" ");
  const fen = tags.get("fen");
  const board = replay(readLine(reversi, line).moves, fen ? positionOf(fen) : undefined);
  addPgnTree(board, movetext);
  const result = parseResult(
    tags.get("result") || CLOSING_RESULT.exec(line.trimEnd().slice(-LONGEST_RESULT))?.[1],
  );
  const reason = reasonOf(tags.get("termination") ?? "", board.isOver);
  const names = [tags.get("black") ?? "", tags.get("white") ?? ""];
  return {
    contest: contestAround(board, names, result && { ...result, reason }),
    event: tags.get("event"),
    date: tags.get("date"),
  };
}

/** A game that ends normally with moves still to play was resigned. */
function reasonOf(termination: string, isPlayedOut: boolean): string | undefined {
  if (/\btime/i.test(termination)) return OUT_OF_TIME;
  if (/infraction|abandon|forfeit/i.test(termination)) return FORFEITED;
  const isResigned = /resign/i.test(termination) || /normal/i.test(termination) && !isPlayedOut;
  return isResigned ? RESIGNATION : undefined;
}

/** Edax's FEN has p for Black and P for White. Any other text is taken as a plain position. */
function positionOf(fen: string): string {
  const [, rows, toMove] = FEN.exec(fen) ?? [];
  if (rows === undefined) return fen;
  const squares = rows.split("/").reverse().map((row) =>
    row.replace(/\d/g, (run) => "-".repeat(Number(run))).replaceAll("p", "X").replaceAll("P", "O")
  );
  if (squares.some((row) => row.length !== SIDE)) {
    throw new InputError(message("file.badFen", { side: SIDE }));
  }
  return `${squares.join("")} ${toMove}`;
}

function fenOf(position: string): string {
  const [squares, toMove] = position.split(" ");
  const rows = squares.replaceAll("X", "p").replaceAll("O", "P").match(/.{8}/g)!.reverse();
  const board = rows.join("/").replace(/-+/g, (run) => String(run.length));
  return `${board} ${toMove === "X" ? "b" : "w"} - - 0 1`;
}

/** Tags, two moves a line and an empty line, as the federations publish their games. */
export function formatPgn({ contest, event, date }: FiledGame, leaveOut?: LeaveOut): string {
  const [[tree], players] = [contest.boards, namesOf(contest)];
  const stated = statedResultOf(contest, leaveOut);
  const result = stated ? formatScores(blackLead(stated)) : UNFINISHED;
  const isCustom = tree.setup.position !== undefined;
  // Not translated: the names of tags.
  const tags = [
    ["Event", event || UNKNOWN],
    ["Date", formatDate(date)],
    ["Black", players[0] || UNKNOWN],
    ["White", players[1] || UNKNOWN],
    ["Result", result],
    ...stated?.reason ? [["Termination", TERMINATIONS[stated.reason]]] : [],
    ...isCustom ? [["FEN", fenOf(tree.game.formatPosition(tree.stateAt(0)))]] : [],
  ].map(([name, value]) => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n`);
  return `${tags.join("")}${formatPgnTree(tree)}\n${result}\n`;
}

/** The empty squares go to the winner, so the two add up to the board. */
function formatScores(lead: number): string {
  const winners = Math.ceil((SQUARE_COUNT + Math.abs(lead)) / 2);
  const black = lead < 0 ? SQUARE_COUNT - winners : winners;
  return `${black}-${SQUARE_COUNT - black}`;
}

/** "2021.05.??". A date that is not in ISO form stays as it is. */
function formatDate(date = ""): string {
  if (date && !isIsoDate(date)) return date;
  const [year, month = "??", day = "??"] = date.split("-");
  return `${year || "????"}.${month}.${day}`;
}

/** Without the variations, which stand in brackets and may nest. */
function mainLine(movetext: string): string {
  let depth = 0;
  const main = movetext.replace(/[()]|[^()]+/g, (piece) => {
    if (piece === "(") depth++;
    else if (piece === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) return piece;
    return " ";
  });
  if (depth > 0) throw new InputError(message("file.openVariation"));
  return main;
}
