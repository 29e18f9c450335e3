import type { TetrisAction, TetrisState } from "../../../games/tetris/state.ts";
import type { Protocol } from "../../protocols/protocol.ts";

export const TETRIS_PROTOCOLS: readonly Protocol<TetrisState, TetrisAction>[] = [{
  name: "tbp",
  summary: "a modern Tetris bot, such as Cold Clear",
  variant: "modern",
  caveats: { depth: "the Tetris Bot Protocol cannot send a depth: give the bot a time" },
  controller: async () => (await import("./tbp.ts")).TbpController,
  server: async () => (await import("./serve-tbp.ts")).serveTbp,
}];
