/** Figures as screens and printed tables show them. */
import { printable } from "../../words/text.ts";
import { decimalText, listText, say } from "../../words/say.ts";

/** "+4", "0", "-0.3": a score in at most four characters. */
export function shortScore(score: number): string {
  const rounded = Math.abs(score) < 1
    ? Number(score.toFixed(1))
    : Math.max(-999, Math.min(999, Math.round(score)));
  return decimalText(rounded > 0 ? `+${rounded}` : String(rounded));
}

/** What a bot said of its move, such as "+4, depth 12". */
export function thoughtText(
  { score, depth, info }: { score?: number; depth?: number; info?: string },
): string {
  const figures = [
    score === undefined ? "" : shortScore(score),
    depth ? say("board.depth", { depth: String(depth) }) : "",
  ];
  return listText([...figures, printable(info ?? "")].filter(Boolean), "clauses");
}

/** "in 10 minutes", "in 3 days". */
export function timeUntil(time: string, now: Date): string {
  const minutes = Math.max(1, Math.round((Date.parse(time) - now.getTime()) / 60_000));
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return say("notice.inMinutes", { count: minutes });
  if (hours < 24) return say("notice.inHours", { count: hours });
  return say("notice.inDays", { count: Math.round(hours / 24) });
}
