/** Keeps two runs from writing one log. The system holds the lock, so it ends with the process. */
import { worded } from "../../../words/say.ts";
import { reasonOf } from "../../../ai/protocols/system-errors.ts";
import { InputError } from "../../../words/errors.ts";
import { printable } from "../../../words/text.ts";
import { warn } from "../../../render/terminal/output.ts";
import { cannotWrite } from "../../files/files.ts";
import { exists } from "../../../ai/protocols/path-kind.ts";

/** Deno 1.41 can only wait for a lock, so one that takes this long counts as another run's. */
const PATIENCE_MS = 1000;

/** Locks a log until Parlor exits. A file that is made for the lock goes then, if still empty. */
export async function lockLog(log: string): Promise<void> {
  const name = printable(log);
  // A lock on Windows shuts out readers too, so there it is on a file beside the log.
  const path = Deno.build.os === "windows" ? `${log}.lock` : log;
  const isNew = !exists(path);
  const file = await Deno.open(path, { append: true, create: true }).catch((error) => {
    throw new InputError(cannotWrite(log, error));
  });
  const locking = file.lock(true).catch((error) => {
    warn(`cannot lock ${name} (${worded(reasonOf(error))}), so start no other run on it`);
  });
  if (!await isPrompt(locking)) {
    throw new InputError(
      `another bench is writing ${name}. Wait for it to end, or give --out another file`,
    );
  }
  // The run that was waited for has removed its empty file.
  if (!exists(path)) return lockLog(log);
  addEventListener("unload", () => {
    if (isNew && exists(path) && file.statSync().size === 0) Deno.removeSync(path);
  });
}

function isPrompt(task: Promise<void>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    task.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}
