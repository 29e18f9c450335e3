import type { GomokuState } from "../../games/gomoku/rules.ts";
import { message } from "../../words/message.ts";
import type { Roster } from "../roster.ts";
import { GOMOKU_PROTOCOLS } from "./protocols/protocols.ts";
import scale from "./scale.json" with { type: "json" };
import { movesLeft } from "./yardsticks.ts";

export const gomokuRoster: Roster<GomokuState, number> = {
  extras: [],
  unit: "wins",
  decisiveScore: 1,
  cast: {
    chick: { bot: "200", line: message("opponents.gomokuChick") },
    rabbit: { bot: "easy", line: message("opponents.gomokuRabbit") },
    frog: { bot: "640", line: message("opponents.gomokuFrog") },
    cat: { bot: "medium", line: message("opponents.gomokuCat") },
    fox: { bot: "1200", line: message("opponents.gomokuFox") },
    bear: { bot: "hard", line: message("opponents.gomokuBear") },
    wolf: { bot: "1830", line: message("opponents.gomokuWolf") },
    owl: { bot: "expert", line: message("opponents.gomokuOwl") },
    tiger: { bot: "2420", line: message("opponents.gomokuTiger") },
    dragon: { bot: "master", line: message("opponents.gomokuDragon") },
  },
  protocols: GOMOKU_PROTOCOLS,
  rated: {
    scale,
    openings: async () => (await import("./openings.json", { with: { type: "json" } })).default,
    movesLeft,
  },
  review: {
    reviewer: "master:nodes=100000",
    coach: async () => ({
      ...(await import("../mnk/coach.ts")).rowCoach(1),
      solvesHalfProofs: true,
    }),
  },
  tutor: async () => (await import("./tutor.ts")).tutor,
  load: async () => (await import("./engine.ts")).engine,
};
