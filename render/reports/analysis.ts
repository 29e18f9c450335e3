/** The best moves of one position. */
import type { Roster } from "../../ai/bot.ts";
import { count } from "../../games/text.ts";
import { formatTable, type TextStyle } from "./text.ts";

/** A scored move as text, which is also its JSON form. */
export interface AnalysedMove {
  readonly move: string;
  readonly score: number;
  readonly exact: boolean;
  readonly line: readonly string[];
}

const LINE_WIDTH = 48;

/** "+4" where it is whole, otherwise "+3.25". */
export function formatScore(score: number): string {
  const rounded = Number(score.toFixed(2));
  const text = Number.isInteger(score) ? String(score) : rounded.toFixed(2);
  return rounded > 0 ? `+${text}` : text;
}

export function formatAnalysis(
  moves: readonly AnalysedMove[],
  shown: number,
  { unit }: Roster,
  style: TextStyle,
): string {
  const listed = moves.slice(0, shown);
  const [header, ...rows] = formatTable({
    nameColumns: 1,
    header: ["Move", `Score in ${unit}`],
    rows: listed.map(({ move, score }) => [move, formatScore(score)]),
  }, style);
  const hasExact = listed.some(({ exact }) => exact);
  const lines = listed.map(({ exact, line }, at) =>
    [rows[at], ...hasExact ? [exact ? "exact" : "     "] : [], shortened(line)].join("  ")
  );
  const rest = moves.length - listed.length;
  return [header, ...lines, ...rest > 0 ? [`and ${count(rest, "other move")}`] : []].join("\n");
}

/** As many whole moves as fit. */
function shortened(line: readonly string[]): string {
  const text = line.join(" ");
  return text.length <= LINE_WIDTH
    ? text
    : `${text.slice(0, text.lastIndexOf(" ", LINE_WIDTH))} ..`;
}
