/** Parlor as a bot of the Tetris Bot Protocol. */
import * as v from "valibot";
import { InputError, quote } from "../../../games/errors.ts";
import { legalPlacements } from "../../../games/tetris/rules.ts";
import type { Placement, TetrisAction, TetrisState } from "../../../games/tetris/state.ts";
import { printableJson } from "../../../games/text.ts";
import type { ServedBot, Service } from "../../protocols/served-bot.ts";
import { ServedGame, START } from "./served-game.ts";
import { LETTER, MESSAGE, type Message, MOVE, moveOf, pieceOf } from "./words.ts";

type TetrisBot = ServedBot<TetrisState, TetrisAction>;

const PLAY = v.object({ move: MOVE });
const NEW_PIECE = v.object({ piece: LETTER });

function fieldsOf<Fields>(schema: v.GenericSchema<unknown, Fields>, message: Message): Fields {
  const { success, output, issues } = v.safeParse(schema, message);
  if (success) return output;
  const [issue] = issues;
  const fault = issue.input === undefined ? "is missing" : `must be ${issue.expected ?? "whole"}`;
  throw new InputError(
    `${v.getDotPath(issue)} ${
      issue.type === "length" ? `must hold ${issue.expected} items` : fault
    }`,
  );
}

class TbpServer {
  #game: ServedGame | undefined;

  constructor(readonly player: TetrisBot) {}

  /** Messages of other types are passed over, as the protocol asks. */
  async answer(message: Message): Promise<Message | void> {
    switch (message.type) {
      case "rules":
        return { type: "ready" };
      case "start":
        this.#game = new ServedGame(fieldsOf(START, message));
        return;
      case "stop":
        this.#game = undefined;
        return;
      case "play":
        return this.#started().play(fieldsOf(PLAY, message).move);
      case "new_piece":
        return this.#started().addPiece(pieceOf(fieldsOf(NEW_PIECE, message).piece));
      case "suggest":
        return { type: "suggestion", ...await this.#suggest(this.#started().state) };
    }
  }

  #started(): ServedGame {
    if (this.#game) return this.#game;
    throw new InputError("there is no game: send start first");
  }

  async #suggest(state: TetrisState): Promise<object> {
    if (legalPlacements(state).length === 0) return { moves: [] };
    const { action, nodes, depth } = await this.player.choose(state, Infinity);
    return { moves: [moveOf(action as Placement)], move_info: { nodes, depth } };
  }
}

export async function serveTbp(service: Service<TetrisState, TetrisAction>): Promise<void> {
  const { player, version } = service;
  const server = new TbpServer(player);
  const send = (message: Message): void => service.send(printableJson(message));
  const refuse = (detail: string): void =>
    send({ type: "error", reason: "invalid_message", detail });
  send({ type: "info", name: "Parlor", version, author: "Parlor", features: [] });
  for (let line; (line = await service.receive()) !== undefined;) {
    const { success, output: message } = v.safeParse(MESSAGE, line.trim());
    if (!success) {
      if (line.trim() !== "") refuse(`${quote(line)} is not a JSON object with a type`);
      continue;
    }
    if (message.type === "quit") return;
    try {
      const reply = await server.answer(message);
      if (reply) send(reply);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(`${message.type}: ${error.message}`);
    }
  }
}
