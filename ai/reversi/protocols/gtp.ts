import { message } from "../../../words/message.ts";
import { InputError, quote } from "../../../words/errors.ts";
import { PASS_WORD } from "../../../games/game.ts";
import type { Seating, Situation } from "../../player.ts";
import type { Child } from "../../protocols/child.ts";
import type { Answer, Controller } from "../../protocols/controller.ts";
import { Forfeit } from "../../protocols/forfeit.ts";
import type { OutsideSpec } from "../../protocols/outside-spec.ts";
import { parseEngineMove } from "./moves.ts";
import { RESIGNATION } from "../../../games/contest/forfeit.ts";

const COLOURS = ["black", "white"];
/** Some engines need these before they play Othello; others have never heard of them. */
const INTRODUCTIONS = ["set_game Othello", "boardsize 8"];
/** A row of signs is a banner, not a reply. */
const REPLY = /^[=?](?![=?])/;

/**
 * Engines disagree about passes and command ids, so neither is ever sent. Time goes in whole
 * seconds, by commands that an engine is free to refuse.
 */
export class GtpController implements Controller {
  readonly farewell = "quit";
  #isIntroduced = false;
  #movesKnown = 0;

  constructor(readonly child: Child, readonly spec: OutsideSpec) {}

  async begin({ setup, clock }: Seating): Promise<void> {
    if (setup.position !== undefined) {
      throw new InputError(message("bot.gtpHasNoSetUp"));
    }
    if (!this.#isIntroduced) { for (const command of INTRODUCTIONS) await this.#ask(command); }
    this.#isIntroduced = true;
    await this.#require("clear_board");
    this.#movesKnown = 0;
    const { time } = this.spec;
    if (clock) await this.#ask(`time_settings ${Math.ceil(clock.base / 1000)} 0 0`);
    else if (time) await this.#ask(`time_settings 0 ${Math.ceil(time / 1000)} 1`);
  }

  /** GTP has no increment, which an engine sees only in the time that it has left. */
  async move({ moves, clocks }: Situation, { seat }: Seating): Promise<Answer> {
    await this.#catchUp(moves);
    if (clocks) await this.#ask(`time_left ${COLOURS[seat]} ${Math.floor(clocks[seat] / 1000)} 0`);
    const move = parseEngineMove(await this.#require(`genmove ${COLOURS[seat]}`));
    if (move === "resign") throw new Forfeit(RESIGNATION, message("stopped.resigned"));
    this.#movesKnown++;
    return { move };
  }

  async #catchUp(moves: readonly string[]): Promise<void> {
    while (this.#movesKnown < moves.length) {
      const ply = this.#movesKnown++;
      if (moves[ply] !== PASS_WORD) await this.#require(`play ${COLOURS[ply % 2]} ${moves[ply]}`);
    }
  }

  async #require(command: string): Promise<string> {
    const reply = await this.#ask(command);
    if (reply.startsWith("=")) return reply.replace(/^=\d*/, "");
    throw new Forfeit(
      "protocol error",
      message("stopped.answeredWith", { request: quote(command), answer: quote(reply) }),
    );
  }

  /** The reply's first line. The empty one that closes it is skipped before the next. */
  async #ask(command: string): Promise<string> {
    await this.child.send(command);
    return await this.child.receive(REPLY);
  }
}
