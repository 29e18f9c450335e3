import { type BotSpec, parseBotSpec } from "../../ai/bot-spec.ts";
import type { Cancel } from "../../ai/thinker.ts";
import type { App } from "../app.ts";
import type { Board } from "./board.ts";
import type { Session } from "./session.ts";

/** A bot's thinking about the state that a board is in. */
export class BotTurn {
  /** Undefined until the worker has answered. */
  action: unknown;
  readonly bot: BotSpec;
  readonly cancel: Cancel;

  constructor(app: App, session: Session, board: Board, botText: string) {
    const bot = this.bot = parseBotSpec(botText, board.entry);
    const question = {
      game: board.entry.game.id,
      state: board.state,
      seed: session.botSeed(board),
      bot,
    };
    this.cancel = app.players.ask(
      (worker, stop) => worker.run("choose", { ...question, stop }),
      ({ action }) => {
        this.action = action;
        app.refresh();
      },
    );
  }
}
