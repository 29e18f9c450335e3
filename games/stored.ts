import * as v from "valibot";
import { InputError } from "./errors.ts";

const VERSIONED = v.object({ version: v.number() });

/** Validates data in a versioned format. The message completes "FILE: ...". */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  version: number,
  data: unknown,
): v.InferOutput<Schema> {
  if (v.is(VERSIONED, data) && data.version > version) {
    throw new InputError(
      `written by a newer Parlor (format ${data.version}; this one reads ${version})`,
    );
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new InputError(
    field ? `the field "${field}" is missing or wrong` : "not in a Parlor format",
  );
}
