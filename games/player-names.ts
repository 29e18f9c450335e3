/** Finds the player whom a typed name means, among those that files spell in their own ways. */
import { editDistance } from "./choices.ts";
import { InputError, quote } from "./errors.ts";
import { grouped, normalize } from "./text.ts";

const LISTED_NAMES = 8;
const NEAREST_NAMES = 5;
/** Names are compared this far for likeness. */
const TELLING_LENGTH = 40;

/** The words of a name, without case, accents or order: "Takanashi, Yūsuke" is "yusuke takanashi". */
export function nameKey(name: string): string {
  const plain = normalize(name).normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return plain.split(/,?\s+/).filter(Boolean).sort().join(" ");
}

/** Is shown every name as games are read, and says at the end who was meant. */
export class PlayerSearch {
  readonly #key: string;
  readonly #seen = new Map<string, { readonly key: string; readonly fits: boolean }>();

  constructor(readonly typed: string) {
    this.#key = nameKey(typed);
    if (this.#key === "") throw new InputError("a player's name cannot be empty");
  }

  /** Whether each typed word is part of this name. */
  couldMean(name: string): boolean {
    if (!this.#seen.has(name)) {
      const key = nameKey(name);
      this.#seen.set(name, { key, fits: this.#key.split(" ").every((word) => key.includes(word)) });
    }
    return this.#seen.get(name)!.fits;
  }

  /** The spellings of the whole name, or else of the only name that has it as a part. */
  spellings(): string[] {
    const fitting = [...this.#seen].filter(([, { fits }]) => fits);
    const whole = fitting.filter(([, { key }]) => key === this.#key);
    const found = whole.length > 0 ? whole : fitting;
    const names = found.map(([name]) => name);
    const players = new Set(found.map(([, { key }]) => key)).size;
    if (players === 1) return names;
    if (players === 0) {
      const nearest = this.#byLikeness([...this.#seen.keys()]).slice(0, NEAREST_NAMES);
      throw new InputError(
        `no player is called ${quote(this.typed)}.\nThe nearest: ${nearest.map(quote).join(", ")}`,
      );
    }
    const listed = this.#byLikeness(names).slice(0, LISTED_NAMES).map(quote).join(", ");
    const more = names.length > LISTED_NAMES
      ? ` and ${grouped(names.length - LISTED_NAMES)} more`
      : "";
    throw new InputError(
      `${quote(this.typed)} could be several players.\nChoose from: ${listed}${more}`,
    );
  }

  /** Each typed word is set against the word of a name that it is most like. */
  #byLikeness(names: readonly string[]): string[] {
    const wordsOf = (key: string): string[] => key.slice(0, TELLING_LENGTH).split(" ");
    const distance = (name: string): number => {
      const words = wordsOf(this.#seen.get(name)!.key);
      return wordsOf(this.#key).reduce(
        (sum, typed) => sum + Math.min(...words.map((word) => editDistance(typed, word))),
        0,
      );
    };
    return names.map((name) => ({ name, distance: distance(name) }))
      .sort((first, second) => first.distance - second.distance).map(({ name }) => name);
  }
}
