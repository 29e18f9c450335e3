import * as v from "valibot";
import { InputError, quote } from "../../../words/errors.ts";
import { MAX_SEED } from "../../../games/math/random.ts";
import { whole } from "../../../games/stored.ts";
import { grouped } from "../../../words/text.ts";

const MAX_ID_LENGTH = 100;

/** Names one of many games. The game of the requests that give none has `undefined`. */
export type GameId = number | string | undefined;

const RESET = v.strictObject({
  type: v.literal("reset"),
  id: v.optional(v.unknown()),
  seed: v.nullish(whole(0, MAX_SEED)),
  seat: v.nullish(v.picklist([0, 1])),
  position: v.nullish(v.string()),
  vs: v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  arrays: v.nullish(v.boolean()),
});

export type Reset = v.InferOutput<typeof RESET>;

/** `choice` is a move's text or an action's number. */
type Request = Reset | { readonly type: "step"; readonly choice: string | number };

type Fields = Readonly<Record<string, unknown>>;

const FORMS = 'send {"type":"reset"} or {"type":"step","move":"..."}, as one line of JSON';
const WANTED = new Map([
  ["type", '"reset" or "step"'],
  ["id", `a whole number, or a string of up to ${MAX_ID_LENGTH} characters`],
  ["seed", `a whole number from 0 to ${grouped(MAX_SEED)}, in a reset`],
  ["seat", "0 or 1, in a reset"],
  ["position", "a string, in a reset"],
  ["vs", 'a built-in bot such as "easy", in a reset'],
  ["arrays", "true or false, in a reset"],
  ["move", "a string, in a step"],
  ["action", "a whole number, in a step"],
]);

function faultIn(field: string): InputError {
  const wanted = WANTED.get(field);
  return new InputError(wanted ? `"${field}" must be ${wanted}` : `unknown field ${quote(field)}`);
}

export function fieldsOf(data: unknown): Fields {
  if (typeof data === "object" && data !== null && !Array.isArray(data)) return data as Fields;
  throw new InputError(FORMS);
}

/** It is read before the rest, so that an error can repeat it. */
export function idOf({ id }: Fields): GameId {
  if (id === undefined || id === null) return undefined;
  const isValid = typeof id === "string" ? id.length <= MAX_ID_LENGTH : Number.isSafeInteger(id);
  if (isValid) return id as GameId;
  throw faultIn("id");
}

export function parseRequest(fields: Fields): Request {
  const type = typeof fields.type === "string" && fields.type.trim().toLowerCase();
  if (type === "step") return { type, choice: choiceOf(fields) };
  const result = v.safeParse(RESET, { ...fields, type }, { abortEarly: true });
  if (result.success) return result.output;
  throw faultIn(v.getDotPath(result.issues[0])!);
}

/** Without a schema, which would take longer than the move does. */
function choiceOf(fields: Fields): string | number {
  for (const key in fields) {
    if (key !== "type" && key !== "id" && key !== "move" && key !== "action") throw faultIn(key);
  }
  const { move = null, action = null } = fields;
  if (action === null) {
    if (typeof move === "string") return move;
    throw faultIn("move");
  }
  if (move !== null) throw new InputError('a step takes "move" or "action", not both');
  if (Number.isInteger(action)) return action as number;
  throw faultIn("action");
}
