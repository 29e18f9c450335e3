/** The pieces of the panel beside a board. */
import { type Game, isSolo, type Size } from "../../games/game.ts";
import type { Match } from "../../games/match.ts";
import { PASS_WORD } from "../../games/transcript.ts";
import { shortScore } from "../format.ts";
import { glyph, type Look } from "../theme.ts";
import type { Entry, Scene } from "../view.ts";
import { bold, dim, type Line } from "./style.ts";
import { PANEL_WIDTH } from "./table.ts";
import { clipped, fitted, lineWidth } from "./text.ts";

const LABEL_WIDTH = 11;
const NAME_WIDTH = 13;
const BAR_WIDTH = 12;

export function factLine(label: string, value: Line): Line {
  return [dim(label.padEnd(LABEL_WIDTH)), ...value];
}

/** Who is playing and how they stand: a line a seat, or in a one-player game its figures. */
export function standingLines(
  { game, view }: Entry,
  names: readonly string[],
  scene: Scene,
): Line[] {
  if (isSolo(game)) {
    const facts = (view.facts?.(scene) ?? []).map(({ label, value }) => factLine(label, value));
    return [[bold(clipped(names[0] ?? "", PANEL_WIDTH))], ...facts];
  }
  const { state, look } = scene;
  const turn = game.turn(state);
  return ([0, 1] as const).map((seat) => {
    const isToMove = turn.kind === "seat" && turn.seat === seat;
    const badge = view.seatBadge?.(seat, look) ?? { text: "" };
    return [
      bold(isToMove ? glyph(look, "► ", "> ") : "  ", look.theme.accent),
      badge,
      { text: ` ${fitted(names[seat] ?? "", NAME_WIDTH)} `, bold: isToMove },
      dim((game.seats[seat] === badge.text.trim() ? "" : game.seats[seat]).padEnd(5)),
      bold(String(view.seatScore?.(state, seat) ?? "").padStart(3)),
    ];
  });
}

/** The name and the first figure, then as many other figures as fit: on a second row, given one. */
export function headingLines({ view }: Entry, name: string, scene: Scene, room: Size): Line[] {
  const title = bold(
    clipped(name, NAME_WIDTH),
    scene.isControlled ? scene.look.theme.accent : undefined,
  );
  const lines: Line[] = room.height > 1 ? [[title], []] : [[title]];
  view.facts?.(scene).forEach(({ label, value }, index) => {
    const row = Math.min(index, lines.length - 1);
    const longer = [...lines[row], dim(`${lines[row].length > 0 ? "  " : ""}${label} `), ...value];
    if (lineWidth(longer) < room.width - 1) lines[row] = longer;
  });
  return lines;
}

/** A score for the first seat, and whether it is proven. */
export interface Evaluation {
  readonly score: number;
  readonly exact: boolean;
}

/** "White +12", "X wins", or in a one-player game "+12 balls". */
export function evaluationText(
  { game, view, roster }: Entry,
  { score, exact }: Evaluation,
): string {
  if (isSolo(game)) return `${shortScore(score)} ${roster.unit}`;
  const leader = game.seats[Number(score < 0)];
  if (exact && score === 0) return "a draw";
  if (exact && !view.seatScore) return `${leader} wins`;
  const lead = shortScore(Math.abs(score));
  return lead === "0" ? lead : `${leader} ${lead}`;
}

/** A bar that fills as the first seat's prospects rise. */
export function evaluationLine(entry: Entry, evaluation: Evaluation | undefined, look: Look): Line {
  const share = Math.max(-1, Math.min(1, (evaluation?.score ?? 0) / entry.roster.decisiveScore));
  const filled = Math.round(BAR_WIDTH * (1 + share) / 2);
  return [
    dim("Eval "),
    { text: glyph(look, "█", "#").repeat(filled), fg: look.theme.accent },
    dim(glyph(look, "░", "-").repeat(BAR_WIDTH - filled)),
    bold(evaluation ? ` ${evaluationText(entry, evaluation)}` : ""),
  ];
}

/** As players count, without passes. */
export function moveNumber(game: Game, moves: readonly string[], ply: number): number {
  return 1 +
    (game.pass === undefined
      ? ply
      : moves.slice(0, ply).filter((move) => move !== PASS_WORD).length);
}

/** As many rows of the move list as fit, round the current move. Undone moves are dim. */
export function moveListLines({ game, moves, ply }: Match, rowCount: number, look: Look): Line[] {
  const perRow = game.seats.length;
  const total = Math.ceil(moves.length / perRow);
  const current = Math.ceil(ply / perRow);
  const first = Math.max(0, Math.min(current - Math.ceil(rowCount / 2), total - rowCount));
  return Array.from({ length: Math.max(0, Math.min(rowCount, total)) }, (_, offset) => {
    const start = (first + offset) * perRow;
    return [
      dim(`${moveNumber(game, moves, start)}.`.padStart(4)),
      ...moves.slice(start, start + perRow).map((move, index) => {
        const text = ` ${move.padEnd(5)}`;
        return start + index === ply - 1
          ? bold(text, look.theme.accent)
          : { text, dim: start + index >= ply };
      }),
    ];
  });
}
