import { isWorker, setEntryModule } from "./ai/workers.ts";
import { runCommandLine } from "./cli/run.ts";
import { serveWorker } from "./cli/worker.ts";

setEntryModule(import.meta.url);
if (isWorker()) serveWorker();
else if (import.meta.main) Deno.exit(await runCommandLine(Deno.args));
