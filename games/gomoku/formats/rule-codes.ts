/** Gomocup's numbers for the rules, which its protocol sends and its referees write. */
import type { Rule } from "../rules.ts";

export const RULE_CODES: Readonly<Record<Rule, number>> = { classic: 0, standard: 1, renju: 4 };

/** A code is a sum of flags, and renju's may come with that of exactly five. */
export function ruleWithCode(code: number): Rule | undefined {
  if (code === RULE_CODES.renju + RULE_CODES.standard) return "renju";
  return (Object.keys(RULE_CODES) as Rule[]).find((rule) => RULE_CODES[rule] === code);
}
