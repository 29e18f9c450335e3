import { arenaJobs } from "../ai/arena/arena-jobs.ts";
import { reviewJobs } from "../ai/review.ts";
import { thinkingJobs } from "../ai/thinking-jobs.ts";
import { serveJobs } from "../ai/workers.ts";
import { findEntry } from "./catalogue.ts";

export function serveWorker(): void {
  serveJobs({ ...thinkingJobs(findEntry), ...arenaJobs(findEntry), ...reviewJobs(findEntry) });
}
