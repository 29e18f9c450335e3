import { quote } from "../../games/errors.ts";
import { PASS_WORD } from "../../games/transcript.ts";
import type { Child } from "./child.ts";
import { type Controller, parseEngineMove, type Seating } from "./controller.ts";
import { Forfeit } from "./forfeit.ts";

const COLOURS = ["black", "white"];
/** Some engines need these before they play Othello; others have never heard of them. */
const INTRODUCTIONS = ["set_game Othello", "boardsize 8"];
/** A row of signs is a banner, not a reply. */
const REPLY = /^[=?](?![=?])/;

/** Engines disagree about passes and command ids, so neither is ever sent. */
export class GtpController implements Controller {
  readonly farewell = "quit";
  #isIntroduced = false;
  #movesKnown = 0;

  constructor(readonly child: Child) {}

  async begin({ moves }: Seating): Promise<void> {
    if (!this.#isIntroduced) { for (const command of INTRODUCTIONS) await this.#ask(command); }
    this.#isIntroduced = true;
    await this.#require("clear_board");
    this.#movesKnown = 0;
    await this.#catchUp(moves);
  }

  async move({ moves, seat }: Seating): Promise<string> {
    await this.#catchUp(moves);
    const move = parseEngineMove(await this.#require(`genmove ${COLOURS[seat]}`));
    if (move === "resign") throw new Forfeit("resignation", "resigned");
    this.#movesKnown++;
    return move;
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
    throw new Forfeit("protocol error", `answered ${quote(command)} with ${quote(reply)}`);
  }

  /** The reply's first line. The empty one that closes it is skipped before the next. */
  async #ask(command: string): Promise<string> {
    await this.child.send(command);
    return await this.child.receive(REPLY);
  }
}
