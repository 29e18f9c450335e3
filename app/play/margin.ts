/** The scores that a contest's result is told with, on its card and in lists. */
import type { Result } from "../../games/contest/result.ts";
import type { Entry } from "../../render/view.ts";
import { figureText } from "../../words/say.ts";

/** Those of player `you` first, or else the winner's. Undefined where scores do not decide. */
export function marginFigures(
  { game, view }: Entry,
  { scores, winner }: Pick<Result, "scores" | "winner">,
  you: number | undefined,
): string[] | undefined {
  const isByScore = !!view.sides?.points || (game.solo !== undefined && !view.realTime);
  if (!isByScore) return undefined;
  return ((you ?? winner) === 1 ? scores.toReversed() : scores).map(figureText);
}
