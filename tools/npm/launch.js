import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";

/**
 * Runs the Deno that npm installed, and ends as it does.
 * @param {string[]} args
 */
export function launchDeno(args) {
  const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  const child = spawn(deno, args, { stdio: "inherit" });
  // The terminal sends Ctrl+C to Deno as well, which needs time to print its results.
  process.on("SIGINT", () => {});
  for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
}
