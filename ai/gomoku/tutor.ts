import type { MnkState } from "../../games/mnk/rules.ts";
import { tutor as rowsTutor } from "../mnk/tutor.ts";
import type { Tutor } from "../training/tutor.ts";
import { LESSONS } from "./lessons.ts";

export const tutor: Tutor<MnkState, number> = { ...rowsTutor, lessons: LESSONS };
