/** The Generic Game Format, as the GGS server and NBoard write it. */
import { InputError, quote } from "../../../words/errors.ts";
import { type GameReader, SkippedGame } from "../../formats/game-file.ts";
import { otherSeat, PASS_WORD } from "../../game.ts";
import { type GameRecord, recordOf } from "../../record.ts";
import { treeStart } from "../../formats/sgf.ts";
import { normalize, printable } from "../../../words/text.ts";
import { MOVE_RUN, readLine } from "../../formats/transcript.ts";
import { SIDE } from "../bitboard.ts";
import { reversi } from "../rules.ts";
import { checkSide, replay, type ReversiTree, skipAntiOthello } from "./replay.ts";
import { contestAround, type FiledGame } from "../../formats/filed-game.ts";
import { type StatedResult, statedResultOf, wonBy } from "../../formats/stated-result.ts";
import { blackLead } from "./lead.ts";
import { ADJUDICATION, FORFEITED, OUT_OF_TIME, RESIGNATION } from "../../contest/forfeit.ts";
import { message } from "../../../words/message.ts";
import { type LeaveOut, leaveOutAny } from "../../formats/left-out.ts";

type Tag = readonly [name: string, value: string];

const COLOUR_TAGS = ["B", "W"];
/** The start of a game, its end, or a tag with its value. */
const TOKEN = /\(;|;\)|\b([A-Za-z]+)\[([^\]]*)\]?/g;
const PLAIN_MOVE = /^[a-h][1-8](?:$|\/)/i;
/** A type is a size among letters: s for a pair of games, k komi, r a random start, a anti. */
const ANTI_TYPE = /^[skrbw\d\s]*a[skrbw\d\s]*$|anti/i;
/** GGF has no tag for an event, so that goes under the place. This stands there otherwise. */
// Not translated: a name in the format.
const OWN_PLACE = "Parlor";
// Not translated: a name in the format.
const GAME_NAME = "Othello";
const RESULT = /^\s*([-+]?\d{1,3}(?:[.,]\d+)?)\s*(?::\s*([rts]))?/;
/** The last is a score that both players agreed. GGF has no letter for any other forfeit. */
const ENDINGS: Readonly<Record<string, string>> = {
  r: RESIGNATION,
  t: OUT_OF_TIME,
  s: ADJUDICATION,
};

export function isGgf(text: string): boolean {
  return treeStart(text) >= 0 && /\(;\s*[A-Za-z]+\[/.test(text);
}

export function* readGgf(text: string): Iterable<GameReader> {
  for (const tags of gamesIn(text)) yield () => gameOf(tags);
}

/** A text's first game, with what is left on each seat's clock: Infinity where there is none. */
export function parseGgf(text: string): { tree: ReversiTree; secondsLeft: number[] } {
  const [tags] = gamesIn(text);
  const tree = gameOf(tags).contest.boards[0] as ReversiTree;
  return { tree, secondsLeft: COLOUR_TAGS.map((colour) => secondsLeft(tags!, colour)) };
}

/** Each game's tags, or undefined for one that lacks an end, and for moves outside any game. */
function* gamesIn(text: string): Iterable<Tag[] | undefined> {
  let tags: Tag[] | undefined;
  let closedAt = 0;
  const hasMovesUpTo = (end: number): boolean => {
    const between = text.slice(closedAt, end);
    return MOVE_RUN.test(between) || /\b[BW]\[/.test(between);
  };
  for (const { 0: token, 1: name, 2: value, index } of text.matchAll(TOKEN)) {
    if (name !== undefined) {
      tags?.push([name.toUpperCase(), value]);
      continue;
    }
    if (tags) yield token === ";)" ? tags : undefined;
    else if (hasMovesUpTo(index)) yield undefined;
    tags = token === "(;" ? [] : undefined;
    closedAt = index;
  }
  if (tags || hasMovesUpTo(text.length)) yield undefined;
}

function gameOf(tags: readonly Tag[] | undefined): FiledGame {
  if (!tags) throw new InputError(message("file.ggfCutShort"));
  const values = new Map(tags);
  const game = values.get("GM") ?? GAME_NAME;
  if (!/othello|reversi/i.test(game)) {
    throw new SkippedGame(message("file.otherGame", { game: quote(game) }));
  }
  if (ANTI_TYPE.test(values.get("TY") ?? "")) skipAntiOthello();
  const [, side, position] = /^\s*(\d*)(.*)/s.exec(values.get("BO") ?? "")!;
  checkSide(Number(side || /\d+/.exec(values.get("TY") ?? "")?.[0] || SIDE));
  const moves = tags.filter(([name]) => COLOUR_TAGS.includes(name)).map(([, move]) => moveOf(move));
  return {
    contest: contestAround(replay(moves, position || undefined), [
      values.get("PB") ?? "",
      values.get("PW") ?? "",
    ], resultOf(values.get("RE"))),
    event: values.get("PC") === OWN_PLACE ? undefined : values.get("PC"),
    date: values.get("DT"),
  };
}

/** Black's lead, then perhaps a letter for how the game ended: "-40.00:r". */
function resultOf(text = ""): StatedResult | undefined {
  const [, lead, letter] = RESULT.exec(text.toLowerCase()) ?? [];
  if (lead === undefined) return undefined;
  return wonBy(Number(lead.replace(",", ".")), letter === "s" ? undefined : ENDINGS[letter]);
}

/** TI is "main/increment/extension", and TB or TW replaces it for one side. */
function secondsLeft(tags: readonly Tag[], colour: string): number {
  const values = new Map(tags);
  const [main, increment = ""] = (values.get(`T${colour}`) ?? values.get("TI") ?? "").split("/");
  return tags.filter(([name]) => name === colour).reduce(
    (left, [, move]) => left + ggfSeconds(increment) - ggfSeconds(move.split("/")[2] ?? ""),
    ggfSeconds(main) || Infinity,
  );
}

/** Reads "1.5", "05:00" or "1:00:00". Anything else is no time. */
export function ggfSeconds(text: string): number {
  const total = text.split(":").reduce((sum, part) => sum * 60 + (parseFloat(part) || 0), 0);
  return Number.isFinite(total * 1000) ? total : 0;
}

/** The square or pass in "F5/-0.73/1.2", whose other parts are a score and a time. */
function moveOf(value: string): string {
  if (PLAIN_MOVE.test(value)) return value.slice(0, 2).toLowerCase();
  const move = normalize(value.split("/", 1)[0]);
  return readLine(reversi, move).words.join("") || move;
}

/** A move as GGF and the NBoard protocol spell it: F5, or PA for a pass. */
export function formatGgfMove(move: string): string {
  return move === PASS_WORD ? "PA" : move.toUpperCase();
}

/** One game on one line. The moves must be legal, with their passes. */
export function formatGgf(
  { position, players, moves }: Pick<GameRecord, "position" | "players" | "moves">,
  { contest, event, date }: Partial<FiledGame> = {},
): string {
  const start = reversi.start({ variant: "classic", position });
  const seats = [start.toMove, otherSeat(start.toMove)];
  const tags = [
    ["GM", GAME_NAME],
    ["PC", escaped(event || OWN_PLACE)],
    ...date ? [["DT", escaped(date)]] : [],
    ["PB", escaped(players[0] ?? "")],
    ["PW", escaped(players[1] ?? "")],
    ["RE", formatResult(contest && statedResultOf(contest))],
    ["TY", SIDE],
    ["BO", `${SIDE} ${reversi.formatPosition(start).replaceAll("X", "*")}`],
    ...moves.map((move, ply) => [COLOUR_TAGS[seats[ply % 2]], formatGgfMove(move)]),
  ];
  return `(;${tags.map(([tag, value]) => `${tag}[${value}]`).join("")};)`;
}

export function writeGgf(game: FiledGame, leaveOut?: LeaveOut): string {
  const { contest } = game;
  leaveOutAny(contest, ["variations", "comments", "marks"], leaveOut);
  if (statedResultOf(contest, leaveOut)?.reason === FORFEITED) leaveOut?.("reason");
  return formatGgf(recordOf(contest), game);
}

/** Readers end a value at the first bracket, so a name cannot hold one. */
function escaped(name: string): string {
  return printable(name).replaceAll("[", "(").replaceAll("]", ")");
}

function formatResult(result: StatedResult | undefined): string {
  if (!result) return "?";
  const lead = blackLead(result);
  const letter = Object.keys(ENDINGS).find((each) => ENDINGS[each] === result.reason);
  return `${lead < 0 ? "" : "+"}${lead.toFixed(3)}${letter ? `:${letter}` : ""}`;
}
