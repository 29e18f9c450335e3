/** The Generic Game Format, as the GGS server and NBoard write it. */
import { otherSeat } from "../../game.ts";
import type { GameRecord } from "../../record.ts";
import { printable } from "../../text.ts";
import { PASS_WORD } from "../../transcript.ts";
import { SIDE } from "../bitboard.ts";
import { finalMargin, reversi, type ReversiState } from "../rules.ts";

const COLOUR_TAGS = ["B", "W"];

/** A move as GGF and the NBoard protocol spell it: F5, or PA for a pass. */
export function formatGgfMove(move: string): string {
  return move === PASS_WORD ? "PA" : move.toUpperCase();
}

/** One game on one line. The moves must be legal, with their passes. */
export function formatGgf(
  { position, players, moves }: Pick<GameRecord, "position" | "players" | "moves">,
): string {
  const start = reversi.start({ variant: "classic", position });
  const end = moves.reduce(
    (state, move) => reversi.play(state, reversi.parseAction(state, move)!),
    start,
  );
  const seats = [start.toMove, otherSeat(start.toMove)];
  const tags = [
    ["GM", "Othello"],
    ["PC", "Parlor"],
    ["PB", escaped(players[0] ?? "")],
    ["PW", escaped(players[1] ?? "")],
    ["RE", formatResult(end)],
    ["TY", SIDE],
    ["BO", `${SIDE} ${reversi.formatPosition(start).replaceAll("X", "*")}`],
    ...moves.map((move, ply) => [COLOUR_TAGS[seats[ply % 2]], formatGgfMove(move)]),
  ];
  return `(;${tags.map(([tag, value]) => `${tag}[${value}]`).join("")};)`;
}

/** Readers end a value at the first bracket, so a name cannot hold one. */
function escaped(name: string): string {
  return printable(name).replaceAll("[", "(").replaceAll("]", ")");
}

function formatResult(end: ReversiState): string {
  if (reversi.turn(end).kind !== "over") return "?";
  const margin = finalMargin(end, 0);
  return `${margin < 0 ? "" : "+"}${margin.toFixed(3)}`;
}
