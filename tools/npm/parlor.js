#!/usr/bin/env node
// The `parlor` command of the npm package: the bundle, on the Deno that npm installed beside it.
import process from "node:process";
import { fileURLToPath } from "node:url";
import { launchDeno } from "./launch.js";

const bundle = fileURLToPath(new URL("../../dist/bundle/main.js", import.meta.url));

launchDeno([
  "run",
  "--quiet",
  "--no-config",
  "--node-modules-dir=none",
  "--allow-all",
  bundle,
  ...process.argv.slice(2),
]);
