/** Five in a row in SGF, whose game 4 is gomoku and renju. */
import { quote } from "../errors.ts";
import { type FiledGame, type FileFormats, SkippedGame } from "../game-file.ts";
import { listedScores, winnerOf } from "../game.ts";
import { Match } from "../match.ts";
import { checkSetup } from "../setup.ts";
import { formatSgf, letterPoint, type SgfDialect } from "../sgf.ts";
import { playMoves } from "../transcript.ts";
import { gomoku, type GomokuState, type Rule } from "./rules.ts";

/** What is written under RU, for which SGF fixes no words. */
const RULE_NAMES: Readonly<Record<Rule, string>> = {
  classic: "Freestyle",
  standard: "Standard",
  renju: "Renju",
};

function ruleOf(text = ""): Rule {
  if (/renju|\brif\b/i.test(text)) return "renju";
  if (/standard|exact/i.test(text)) return "standard";
  if (/free|classic|gomoku|^$/i.test(text)) return "classic";
  throw new SkippedGame(`its rules are ${quote(text)}, not freestyle, standard or renju`);
}

const dialect: SgfDialect = {
  number: 4,
  side: 15,
  replay({ size, position, moves, value }) {
    const isUsual = size.width === dialect.side && size.height === dialect.side;
    const setup = { variant: ruleOf(value("RU")), size: isUsual ? undefined : size, position };
    const match = new Match(gomoku, checkSetup(gomoku, setup), 0);
    playMoves(match, moves);
    return match;
  },
};

function write(filed: FiledGame): string {
  const state = filed.match.state as GomokuState;
  const scores = listedScores(gomoku, state);
  const result = scores ? ["B+", "W+", "0"][winnerOf(scores) ?? 2] : "?";
  return formatSgf(filed, {
    size: state,
    root: [["GM", String(dialect.number)], ["RU", RULE_NAMES[state.rule]], ["RE", result]],
    point: letterPoint,
  });
}

export const gomokuFormats: FileFormats = { sgf: dialect, writers: { sgf: write } };
