import * as v from "valibot";
import type { GameReader } from "./game-file.ts";
import { whole } from "../stored.ts";

const HEADER = v.object({
  bench: v.object({
    game: v.string(),
    seed: v.number(),
    bots: v.array(v.object({ name: v.string() })),
    gauntlet: v.optional(v.boolean()),
  }),
});
const LOGGED = v.object({ index: whole() });

/**
 * A bench log has its games in the order that they ended, and a shard has only some. So they go by
 * their numbers in the run, as in the run's own messages. A further run in the file counts on.
 */
export class LogNumbers {
  #run: string | undefined;
  #offset = 0;
  #highest = 0;

  /** Takes each line's data in turn, undefined where it is not JSON, with the readers made of it. */
  number(data: unknown, readers: GameReader[]): GameReader[] {
    if (readers.length === 0 && v.is(HEADER, data)) this.beginRun(data.bench);
    return readers.map((reader) => Object.assign(reader, { number: this.#next(data) }));
  }

  /** Returns the number that the run counts on from. */
  beginRun({ game, seed, bots, gauntlet }: v.InferOutput<typeof HEADER>["bench"]): number {
    const run = JSON.stringify([game, seed, bots.map(({ name }) => name), gauntlet]);
    if (run !== this.#run) [this.#run, this.#offset] = [run, this.#highest];
    return this.#offset;
  }

  /** Takes the game with this index in the run. */
  numberAt(index: number): number {
    this.#highest = Math.max(this.#highest, this.#offset + index + 1);
    return this.#offset + index + 1;
  }

  #next(data: unknown): number | null {
    if (this.#run === undefined) return ++this.#highest;
    if (data === undefined) return null;
    return v.is(LOGGED, data) ? this.numberAt(data.index) : ++this.#highest;
  }
}
