/** Five in a row in SGF, whose game 4 is gomoku and renju. */
import { InputError, quote } from "../../../words/errors.ts";
import { type SgfDialect, type SgfGame, SkippedGame } from "../../formats/game-file.ts";
import { formatSgf } from "../../formats/sgf.ts";
import { columnName, parseCell } from "../../cells/grid.ts";
import { EMPTY, formatStones } from "../../cells/stones.ts";
import { PASS_WORD } from "../../game.ts";
import { type GomokuState, type Rule, USUAL_BOARD } from "../rules.ts";
import { type GomokuTree, hintedRule, replay, ruleNamedIn, startTree } from "./replay.ts";
import { ruleWithCode } from "./rule-codes.ts";
import type { FiledGame } from "../../formats/filed-game.ts";
import { formatSgfResult, statedResultOf } from "../../formats/stated-result.ts";
import { message } from "../../../words/message.ts";
import type { LeaveOut } from "../../formats/left-out.ts";

/** What is written under RU, for which SGF fixes no words. */
// Not translated: other programs read them.
const RULE_NAMES: Readonly<Record<Rule, string>> = {
  classic: "Freestyle",
  standard: "Standard",
  renju: "Renju",
};

/** KataGomo's RU, as in "basicruleRENJUvcnruleNOVC". Its other rules are other games. */
const KATAGOMO_RULE = /^basicrule(?:FREESTYLE|STANDARD|RENJU)(?!.*vcnrule(?!NOVC))/;
/** An editor for Go writes its own rules, whatever is played on it. */
const GO_RULES = /^(?:japanese|chinese|korean|aga|nz|goe)$/i;
/** Nine Men's Morris has this number, but has no board of renju's size. */
const BORROWED_NUMBER = 5;

/** Undefined where the file leaves it open. */
function ruleOf({ value, variant }: SgfGame): string | undefined {
  const text = value("RU") ?? "";
  const isGoEditors = Number(value("GM")) === 1 && GO_RULES.test(text);
  if (text === "" || isGoEditors) return hintedRule(variant);
  const rule = /^\d+$/.test(text) ? ruleWithCode(Number(text)) : ruleNamedIn(text);
  if (rule && (!text.startsWith("basicrule") || KATAGOMO_RULE.test(text))) return rule;
  if (/gomoku|swap/i.test(text)) return variant === "renju" ? undefined : hintedRule(variant);
  throw new SkippedGame(message("file.otherRules", { given: quote(text) }));
}

/** Editors lay out a position as a run of one colour's moves, then a run of the other's. */
function replaySgf(game: SgfGame): GomokuTree {
  const { size, moves, seats } = game;
  const stones = moves.findLastIndex((move) => move !== PASS_WORD) + 1;
  const laid = Math.max(
    0,
    seats.findLastIndex((seat, at) => at < stones && seat === seats[at - 1]),
  );
  const turns = seats.slice(1, laid).filter((seat, at) => seat !== seats[at]).length;
  if (turns > 1) throw new InputError(message("file.outOfTurn", { number: `${laid + 1}` }));
  let { position } = game;
  if (laid > 0 || seats[0] === 1) {
    const cells = [...startTree({ variant: "classic", size, position }).state.cells];
    moves.slice(0, laid).forEach((move, at) => {
      const cell = parseCell(move, size);
      if (cell !== undefined && cells[cell] === EMPTY) cells[cell] = seats[at];
      else {throw new InputError(
          message("file.notFree", { number: `${at + 1}`, move: quote(move) }),
        );}
    });
    position = formatStones(cells, seats[laid]);
  }
  return replay({ variant: ruleOf(game), size, position }, moves.slice(laid));
}

export const gomokuSgf: SgfDialect = {
  names: ["gomoku"],
  number: 4,
  side: USUAL_BOARD.width,
  countsUp: true,
  claims(value) {
    const [kind, rules] = [Number(value("GM") ?? 1), value("RU") ?? ""];
    if (kind === BORROWED_NUMBER) return Number(value("SZ")) === USUAL_BOARD.width;
    return kind === 1 &&
      (KATAGOMO_RULE.test(rules) || /gomoku/i.test(rules) || ruleNamedIn(rules) === "renju");
  },
  replay: replaySgf,
};

export function formatGomokuSgf(filed: FiledGame, leaveOut?: LeaveOut): string {
  const state = filed.contest.boards[0].state as GomokuState;
  const stated = statedResultOf(filed.contest, leaveOut);
  // Gomoku is won by no margin.
  const result = formatSgfResult(stated && { ...stated, margin: undefined });
  return formatSgf(filed, {
    size: state,
    root: [["GM", String(gomokuSgf.number)], ["RU", RULE_NAMES[state.rule]], ["RE", result]],
    point: (move) => move[0] + columnName(state.height - Number(move.slice(1))),
  });
}
