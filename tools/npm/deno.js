// Runs the pinned Deno on the npm route, first installing the packages if they are missing.
import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);
const MODULE_COMMANDS = ["run", "test", "check", "bundle"];

if (!existsSync(new URL("node_modules/minimist", root))) {
  execSync("npm ci --include=dev --ignore-scripts --global=false --loglevel=error", {
    cwd: root,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

const deno = createRequire(root)("deno/install_api.cjs").runInstall();
const [command, ...args] = process.argv.slice(2);
const importMap = `--import-map=${fileURLToPath(new URL("tools/npm-std/imports.json", root))}`;
const flags = MODULE_COMMANDS.includes(command) ? ["--quiet", importMap] : [];

// Ctrl+C reaches Deno too, which needs time to print its results and choose the exit status.
process.on("SIGINT", () => {});
const { status } = spawnSync(deno, [command, ...flags, ...args], { stdio: "inherit" });
process.exit(status ?? 1);
