import { isWorker, serveJobs, setEntryModule } from "./ai/workers.ts";
import { runCommandLine } from "./cli/run.ts";

setEntryModule(import.meta.url);
if (isWorker()) serveJobs(import("./cli/jobs.ts").then(({ JOBS }) => JOBS));
else if (import.meta.main) runCommandLine(Deno.args).then(Deno.exit);
