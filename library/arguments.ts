/** A caller in JavaScript can pass anything, so types are checked at the door. */
import * as v from "valibot";
import { InputError } from "../games/errors.ts";

export const TEXT = v.string("must be a string");
export const NAMES = v.nullish(v.array(v.nullish(TEXT), "must be an array"));

const NUMBER = v.number("must be a number");
const notAnObject = ({ expected }: v.ObjectIssue): string =>
  expected === "Object" ? "must be an object" : "is missing";

/** Their values are for the game to judge. */
export const MATCH_OPTIONS = v.object({
  variant: v.nullish(TEXT),
  size: v.nullish(v.object({ width: NUMBER, height: NUMBER }, notAnObject)),
  connect: v.optional(NUMBER),
  position: v.optional(TEXT),
}, notAnObject);

export function checked<Value>(name: string, schema: v.GenericSchema, value: Value): Value {
  const [issue] = v.safeParse(schema, value).issues ?? [];
  if (!issue) return value;
  throw new InputError(`${[name, v.getDotPath(issue) ?? []].flat().join(".")} ${issue.message}`);
}
