import * as v from "valibot";
import { InputError } from "../words/errors.ts";
import { printable } from "../words/text.ts";
import { message } from "../words/message.ts";

const VERSIONED = v.object({ version: v.number() });

export const SHOWN_TEXT = v.pipe(v.string(), v.transform(printable));

export function whole(min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** JSON has numbers that overflow when added, and 1e999 reads as infinity. */
export function amount(min = Number.MIN_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(Number.MAX_SAFE_INTEGER));
}

/** Undefined unless the text is JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Validates data in a versioned format. The message completes "FILE: ...". */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  version: number,
  data: unknown,
): v.InferOutput<Schema> {
  if (v.is(VERSIONED, data) && data.version > version) {
    throw new InputError(
      message("file.tooNew", { found: `${data.version}`, version: `${version}` }),
    );
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new InputError(
    field ? message("file.badField", { field }) : message("file.notParlors"),
  );
}
