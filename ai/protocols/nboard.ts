import { formatGgf, formatGgfMove } from "../../games/reversi/formats/ggf.ts";
import type { Child } from "./child.ts";
import { type Controller, parseEngineMove, type Seating } from "./controller.ts";
import type { OutsideSpec } from "./outside-spec.ts";

/** The protocol wants a depth before any search. */
const DEFAULT_DEPTH = 8;
const MOVE_REPLY = /^===/;

export class NboardController implements Controller {
  #games = 0;
  #movesKnown = 0;

  constructor(readonly child: Child, readonly spec: OutsideSpec) {}

  /** Nothing but `ping` is acknowledged, so that is how to wait for the engine. */
  async begin({ game, moves }: Seating): Promise<void> {
    if (++this.#games === 1) {
      await this.child.send("nboard 2");
      await this.child.send(`set depth ${this.spec.depth ?? DEFAULT_DEPTH}`);
    }
    await this.child.send(`set game ${formatGgf({ players: game.seats, moves })}`);
    this.#movesKnown = moves.length;
    await this.child.send(`ping ${this.#games}`);
    await this.child.receive(new RegExp(`^pong\\s+${this.#games}$`));
  }

  /** An engine does not play its own move until told, and any input would cut its search short. */
  async move({ moves }: Seating): Promise<string> {
    const news = moves.slice(this.#movesKnown).map((move) => `move ${formatGgfMove(move)}`);
    this.#movesKnown = moves.length;
    await this.child.send([...news, "go"].join("\n"));
    return parseEngineMove((await this.child.receive(MOVE_REPLY)).replace(MOVE_REPLY, ""));
  }
}
