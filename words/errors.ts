import { type Message, message, type Words } from "./message.ts";
import { worded } from "./say.ts";
import { capitalised, printable } from "./text.ts";

/** Wrong usage or bad input. The message is written for the user, and the exit status is 2. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(public words: Words = "") {
    super(worded(words));
  }

  /** Puts what is wrong inside a longer message. The error stays of its own kind. */
  locate(place: Place): this {
    this.words = place(this.words);
    this.message = worded(this.words);
    return this;
  }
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

/** Wraps what is wrong in a message that says where. */
export type Place = (cause: Words) => Words;

/** Says where bad input lies. Other errors stay as they are. */
export function located(place: Place | string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(typeof place === "string" ? place + error.message : place(error.words));
}

/** Runs `read`, and locates any bad input that it meets at `place`. */
export function within<Value>(place: Place | string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw located(place, error);
  }
}

/** An error's message, to stand by itself on a screen. */
export function asSentence(cause: string): Message {
  return message("study.sentence", { cause: capitalised(cause) });
}
