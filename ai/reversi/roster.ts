import { emptyCount, type ReversiState } from "../../games/reversi/rules.ts";
import type { Roster } from "../bot.ts";
import { OTHELLO_PROTOCOLS } from "./protocols/protocols.ts";
import scale from "./scale.json" with { type: "json" };

/** One more than the mover's turns, since a pass by the other side adds one. */
export function movesLeft(state: ReversiState): number {
  return Math.ceil(emptyCount(state) / 2) + 1;
}

export const reversiRoster: Roster<ReversiState, number> = {
  extras: [],
  scale,
  unit: "discs",
  decisiveScore: 24,
  protocols: OTHELLO_PROTOCOLS,
  movesLeft,
  openings: async () => (await import("./openings.json", { with: { type: "json" } })).default,
  reviewer: "master:nodes=600000",
  coach: async () => (await import("./coach.ts")).coach,
  tutor: async () => (await import("./tutor.ts")).tutor,
  load: async () => (await import("./engine.ts")).engine,
};
