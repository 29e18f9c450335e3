/** Bracketed paste: the terminal puts what is pasted between two marks, so that it is not keys. */

export type PasteEvent =
  /** Lines end in "\n". The text may hold any character, controls included. */
  | { readonly kind: "paste"; readonly text: string }
  | { readonly kind: "paste-too-long" };

export const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
export const MAX_PASTE_LENGTH = 65_536;

/** A paste that is still arriving. */
export class Paste {
  #text = "";
  #isTooLong = false;

  /** Once the closing mark has come, returns the paste and the input that follows it. */
  take(input: string): { event: PasteEvent; rest: string } | undefined {
    const text = this.#text + input;
    const end = text.indexOf(PASTE_END, this.#text.length - PASTE_END.length);
    this.#isTooLong ||= (end < 0 ? text.length - PASTE_END.length : end) > MAX_PASTE_LENGTH;
    if (end < 0) {
      // Past the limit, only what could be the start of the mark is worth keeping.
      this.#text = this.#isTooLong ? text.slice(-PASTE_END.length) : text;
      return undefined;
    }
    const event: PasteEvent = this.#isTooLong
      ? { kind: "paste-too-long" }
      : { kind: "paste", text: text.slice(0, end).replace(/\r\n?/g, "\n") };
    return { event, rest: text.slice(end + PASTE_END.length) };
  }
}
