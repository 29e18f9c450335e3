import type { LinesMove, LinesState } from "../../games/lines/state.ts";
import type { Roster } from "../bot.ts";

export const linesRoster: Roster<LinesState, LinesMove> = {
  extras: [],
  unit: "balls",
  decisiveScore: 30,
  reviewer: "expert",
  load: async () => (await import("./engine.ts")).engine,
};
