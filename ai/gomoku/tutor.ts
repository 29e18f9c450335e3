import type { GomokuState } from "../../games/gomoku/rules.ts";
import { tutor as rowsTutor } from "../mnk/tutor.ts";
import type { Tutor } from "../training/tutor.ts";
import { LESSONS } from "./lessons.ts";

/** The search hands back only states that this game made. */
export const tutor = { ...rowsTutor, lessons: LESSONS } as Tutor<GomokuState, number>;
