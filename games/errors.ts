import { printable } from "./text.ts";

/** Wrong usage or bad input. The message is written for the user, and the exit status is 2. */
export class InputError extends Error {
  override readonly name = "InputError";
}

const QUOTE_LIMIT = 40;

/** A user's text, made short and safe enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}...` : text;
  return `"${printable(shown)}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Says where bad input lies, by starting its message with `place`. Other errors stay as they are. */
export function located(place: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(place + error.message) : error;
}

/** Runs `read`, and locates any bad input that it meets at `place`. */
export function within<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw located(place, error);
  }
}
