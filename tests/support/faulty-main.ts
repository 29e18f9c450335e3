/** Parlor with a view that throws as soon as a game is drawn. */
import { findEntry } from "../../cli/catalogue.ts";
import { runCommandLine } from "../../cli/run.ts";
import { startWorker } from "../../main.ts";

findEntry("tictactoe").view.keys = () => {
  throw new Error("the view broke");
};
Deno.exit(await runCommandLine([], { startWorker }));
