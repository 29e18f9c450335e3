/** Finds the games of one file that an earlier file has too. */
import { fingerprint, gameFingerprint } from "../math/fingerprint.ts";
import { type FiledGame, namesOf } from "./filed-game.ts";
import { inEnglish } from "../../words/say.ts";

/** Two games with the same moves differ in their players, date or seed, or else in their event. */
export function identityOf({ contest, event = "", date = "" }: FiledGame): number {
  const { game, boards, terms: { setup, seed } } = contest;
  const { variant, size, connect, position } = setup;
  const start = [game.id, variant, size?.width, size?.height, connect, position, seed].join();
  const moves = gameFingerprint(boards.map(({ moves }) => moves));
  const names = namesOf(contest);
  const standIns = ["", ...game.seats.map(inEnglish)];
  // Files often have different names for one event, so it is only a last resort.
  const isKnown = date && !names.some((name) => standIns.includes(name));
  return fingerprint([start, ...names, isKnown ? "" : event, date, String(moves)]);
}

/** Games within one file are never copies, so one counts as often as the file that has it most. */
export class CopyFinder {
  /** By identity: how many games of the earlier files count, and how many this file has matched. */
  readonly #counted = new Map<number, number>();
  readonly #matched = new Map<number, number>();
  /** Kept in a list, which is far smaller, until another file comes. */
  #fresh: number[] = [];
  #file: unknown;

  /** A file's games must come together. `file` is anything that tells it from the one before. */
  isCopy(file: unknown, identity: number): boolean {
    if (file !== this.#file) this.#begin(file);
    const matched = this.#matched.get(identity) ?? 0;
    const isCopy = matched < (this.#counted.get(identity) ?? 0);
    if (isCopy) this.#matched.set(identity, matched + 1);
    else this.#fresh.push(identity);
    return isCopy;
  }

  #begin(file: unknown): void {
    for (const each of this.#fresh) this.#counted.set(each, (this.#counted.get(each) ?? 0) + 1);
    this.#matched.clear();
    [this.#file, this.#fresh] = [file, []];
  }
}
