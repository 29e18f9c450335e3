/** Everything that a worker can be asked to do. */
import { arenaJobs } from "../ai/arena/arena-jobs.ts";
import { reviewJobs } from "../ai/review.ts";
import { thinkingJobs } from "../ai/thinking-jobs.ts";
import { findEntry } from "./catalogue.ts";

export const JOBS = {
  ...thinkingJobs(findEntry),
  ...arenaJobs(findEntry),
  ...reviewJobs(findEntry),
};
