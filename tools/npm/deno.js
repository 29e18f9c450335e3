// Runs the pinned Deno on the npm route, first installing the packages if they are missing.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { launchDeno } from "./launch.js";

const root = new URL("../../", import.meta.url);
const MODULE_COMMANDS = ["run", "test", "check"];

if (!existsSync(new URL("node_modules/minimist", root))) {
  // The flags undo what npm passes down while it packs Parlor or installs it globally.
  const flags = "--include=dev --ignore-scripts --no-save --global=false --dry-run=false";
  execSync(`npm install ${flags} --loglevel=error`, {
    cwd: root,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

const [command, ...args] = process.argv.slice(2);
const importMap = `--import-map=${fileURLToPath(new URL("tools/npm-std/imports.json", root))}`;
launchDeno([
  command,
  ...(MODULE_COMMANDS.includes(command) ? ["--quiet", importMap] : []),
  ...args,
]);
