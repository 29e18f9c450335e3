import type { ReversiState } from "../../../games/reversi/rules.ts";
import type { Protocol } from "../../protocols/protocol.ts";

export const OTHELLO_PROTOCOLS: readonly Protocol<ReversiState, number>[] = [{
  name: "gtp",
  summary: "a Reversi engine, such as GRhino or Edax",
  caveats: {
    depth: "GTP has no command for a depth: give it to the engine as an argument in cmd",
    time: "GTP counts whole seconds, so the time a move is rounded up to one",
  },
  controller: async () => (await import("./gtp.ts")).GtpController,
  server: async () => (await import("./serve-gtp.ts")).serveGtp,
}, {
  name: "nboard",
  summary: "a Reversi engine, such as NTest or Edax",
  caveats: { time: "the NBoard protocol has no time a move: give the engine a depth, or a clock" },
  controller: async () => (await import("./nboard.ts")).NboardController,
  server: async () => (await import("./serve-nboard.ts")).serveNboard,
}];
