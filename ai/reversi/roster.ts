import type { ReversiState } from "../../games/reversi/rules.ts";
import type { Roster } from "../bot.ts";

export const reversiRoster: Roster<ReversiState, number> = {
  extras: [],
  unit: "discs",
  decisiveScore: 24,
  protocols: ["gtp", "nboard"],
  openings: async () => (await import("./openings.json", { with: { type: "json" } })).default,
  reviewer: "master:nodes=600000",
  load: async () => (await import("./engine.ts")).engine,
};
