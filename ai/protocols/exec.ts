/** Parlor's own protocol, for any game: a line of JSON each way. See docs/bot-protocol.md. */
import * as v from "valibot";
import { quote } from "../../games/errors.ts";
import { isSolo } from "../../games/game.ts";
import { normalize } from "../../games/text.ts";
import type { Child } from "./child.ts";
import type { Controller, Seating } from "./controller.ts";
import { Forfeit } from "./forfeit.ts";
import type { OutsideSpec } from "./outside-spec.ts";

const VERSION = 1;
const READY = v.pipe(v.string(), v.parseJson(), v.object({ ready: v.literal(true) }));
const MOVE = v.pipe(v.string(), v.parseJson(), v.object({ move: v.string() }));

export class ExecController implements Controller {
  constructor(readonly child: Child, readonly spec: OutsideSpec) {}

  async begin({ game, setup, seat, seed }: Seating): Promise<void> {
    const { depth, timeout } = this.spec;
    const request = { version: VERSION, game: game.id, ...setup, seat, seed, depth, timeout };
    await this.#ask({ type: "start", ...request }, READY, '{"ready":true}');
  }

  async move({ game, moves }: Seating, state: unknown): Promise<string> {
    const request = {
      type: "move",
      position: game.formatPosition(state),
      legal: game.actions(state).map((action) => game.formatAction(state, action)),
      ...(isSolo(game) ? { tally: game.tally?.(state) } : { moves }),
    };
    return normalize((await this.#ask(request, MOVE, '{"move":"..."}')).move).trim();
  }

  async #ask<Reply>(
    request: object,
    schema: v.GenericSchema<string, Reply>,
    example: string,
  ): Promise<Reply> {
    await this.child.send(JSON.stringify(request));
    const line = await this.child.receive(/./);
    const reply = v.safeParse(schema, line);
    if (reply.success) return reply.output;
    throw new Forfeit("protocol error", `answered ${quote(line)} where ${example} was due`);
  }
}
