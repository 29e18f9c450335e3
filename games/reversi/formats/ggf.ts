/** The Generic Game Format, as the GGS server and NBoard write it. */
import { InputError, quote } from "../../errors.ts";
import { failing, type FiledGame, type GameReader, SkippedGame } from "../../game-file.ts";
import { otherSeat } from "../../game.ts";
import type { GameRecord } from "../../record.ts";
import { normalize, printable } from "../../text.ts";
import { PASS_WORD, splitMoves } from "../../transcript.ts";
import { SIDE } from "../bitboard.ts";
import { finalMargin, reversi, type ReversiState } from "../rules.ts";
import { checkSide, replay } from "./replay.ts";

const COLOUR_TAGS = ["B", "W"];
/** The start of a game, its end, or a tag with its value. */
const TOKEN = /\(;|;\)|\b([A-Za-z]+)\[([^\]]*)\]?/g;
const PLAIN_MOVE = /^[a-h][1-8]$/;

export function isGgf(text: string): boolean {
  return /\(;\s*[A-Za-z]+\[/.test(text);
}

/** Whatever stands between the games, such as an archive's counts, is passed over. */
export function* readGgf(text: string): Iterable<GameReader> {
  const cutShort = failing(new InputError('it is cut short: a GGF game ends with ";)"'));
  let tags: [name: string, value: string][] | undefined;
  for (const [token, name, value] of text.matchAll(TOKEN)) {
    if (name !== undefined) {
      tags?.push([name.toUpperCase(), value]);
      continue;
    }
    const whole = tags;
    if (whole) yield token === ";)" ? () => gameOf(whole) : cutShort;
    tags = token === "(;" ? [] : undefined;
  }
  if (tags) yield cutShort;
}

function gameOf(tags: readonly [name: string, value: string][]): FiledGame {
  const values = new Map(tags);
  const game = values.get("GM") ?? "Othello";
  if (!/othello|reversi/i.test(game)) throw new SkippedGame(`it is a game of ${quote(game)}`);
  const [, side, position] = /^\s*(\d*)(.*)/s.exec(values.get("BO") ?? "")!;
  checkSide(Number(side || /\d+/.exec(values.get("TY") ?? "")?.[0] || SIDE));
  const moves = tags.filter(([name]) => COLOUR_TAGS.includes(name)).map(([, move]) => moveOf(move));
  return {
    match: replay(moves, position || undefined),
    players: [values.get("PB") ?? "", values.get("PW") ?? ""],
  };
}

/** The square or pass in "F5/-0.73/1.2", whose other parts are a score and a time. */
function moveOf(value: string): string {
  const move = normalize(value.split("/", 1)[0]);
  return PLAIN_MOVE.test(move) ? move : splitMoves(reversi, move).join("") || move;
}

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
