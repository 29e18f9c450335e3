import type { ForfeitReason } from "../../protocols/forfeit.ts";
import { RESIGNATION } from "../../../games/contest/forfeit.ts";

/** A bot that fails in one game of three all but never does so this often in a row. */
const MAX_FORFEITS = 10;
/** Each of these can cost a minute. */
const MAX_TIMEOUTS = 3;

/** The faults that a bot has made since it last finished a game. To resign is no fault. */
export class ForfeitStreak {
  #forfeits = 0;
  #timeouts = 0;

  get isTooLong(): boolean {
    return this.#forfeits >= MAX_FORFEITS || this.#timeouts >= MAX_TIMEOUTS;
  }

  add(reason: ForfeitReason | undefined): void {
    if (reason === undefined || reason === RESIGNATION) this.#forfeits = this.#timeouts = 0;
    else this.#forfeits++;
    if (reason === "timeout") this.#timeouts++;
  }
}
