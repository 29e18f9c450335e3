import { InputError, quote } from "../../games/errors.ts";
import type { Bot } from "../bot.ts";
import { Child } from "./child.ts";
import type { Controller, Seating } from "./controller.ts";
import { ExecController } from "./exec.ts";
import { Forfeit } from "./forfeit.ts";
import { GtpController } from "./gtp.ts";
import { NboardController } from "./nboard.ts";
import type { OutsideSpec, Protocol } from "./outside-spec.ts";
import type { ProcessSlot } from "./process-table.ts";

const CONTROLLERS: Record<Protocol, new (child: Child, spec: OutsideSpec) => Controller> = {
  gtp: GtpController,
  nboard: NboardController,
  exec: ExecController,
};

/** A short limit on moves should not stop a program from loading. */
const LEAST_START_MS = 5000;

interface Session {
  readonly child: Child;
  readonly controller: Controller;
}

/** An outside program that plays game after game, and is started afresh after a forfeit. */
export class OutsideBot {
  #session: Session | undefined;

  constructor(readonly spec: OutsideSpec, readonly slot: ProcessSlot) {}

  /** Throws an `InputError` if the program cannot run, or ends before it is ready to play. */
  async checkStart(seating: Seating): Promise<void> {
    try {
      await this.join(seating);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      if (error.reason !== "crash") return;
      throw new InputError(`cannot start "${this.spec.command.join(" ")}": it ${error.message}`);
    }
  }

  /** The player for one game. Both this and its `choose` may throw a `Forfeit`. */
  async join(seating: Seating): Promise<Bot> {
    const { timeout } = this.spec;
    const { game } = seating;
    const allowed = this.#session ? timeout : Math.max(timeout, LEAST_START_MS);
    const { child, controller } = this.#session ??= this.#start();
    await this.#exchange(child, allowed, () => controller.begin(seating));
    return {
      choose: (state) =>
        this.#exchange(child, timeout, async () => {
          const move = await controller.move(seating, state);
          // Not `parseAction`, which also reads what only a clock or an opponent may do.
          const action = game.actions(state).find((each) =>
            game.formatAction(state, each) === move
          );
          if (action === undefined) throw new Forfeit("illegal move", `played ${quote(move)}`);
          return { action };
        }),
    };
  }

  async dismiss(): Promise<void> {
    if (!this.#session) return;
    const { child, controller } = this.#session;
    this.#session = undefined;
    if (controller.farewell) child.send(controller.farewell);
    await child.dismiss();
  }

  #start(): Session {
    const child = new Child(this.spec, this.slot);
    return { child, controller: new CONTROLLERS[this.spec.protocol](child, this.spec) };
  }

  async #exchange<Value>(child: Child, ms: number, run: () => Promise<Value>): Promise<Value> {
    try {
      return await child.within(ms, run);
    } catch (error) {
      this.#session = undefined;
      await child.kill();
      throw error;
    }
  }
}
