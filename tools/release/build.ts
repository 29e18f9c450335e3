/** The two steps from source to binary: one bundle, which is then compiled for each target. */
import { rmSync } from "node:fs";
import { ROOT, ROUTE } from "../lib/route.ts";

const TARGETS = {
  "linux-x64": "x86_64-unknown-linux-gnu",
  "linux-arm64": "aarch64-unknown-linux-gnu",
  "macos-x64": "x86_64-apple-darwin",
  "macos-arm64": "aarch64-apple-darwin",
  "windows-x64": "x86_64-pc-windows-msvc",
} as const;

export type Target = keyof typeof TARGETS;
export const TARGET_NAMES = Object.keys(TARGETS) as Target[];

/**
 * With any less, Deno 2 refuses /dev/stdin and every file on a Windows network share. Leave to run
 * outside engines already amounts to everything.
 */
const PERMISSIONS = "--allow-all";

const BUNDLE_FOLDER = `${ROOT}dist/bundle`;
const LIBRARY_FOLDER = `${ROOT}dist/library`;

export async function execute(
  program: string,
  args: readonly string[],
  options: Deno.CommandOptions = {},
): Promise<void> {
  const { success } = await new Deno.Command(program, { args: [...args], ...options }).spawn()
    .status;
  if (!success) throw new Error(`${program} ${args[0]} failed`);
}

/** What is imported lazily becomes a chunk of its own, so that start-up does not parse the weights. */
async function bundleInto(folder: string, ...args: string[]): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const flags = ["--quiet", ROUTE, "--code-splitting", "--outdir", folder];
  await execute(Deno.execPath(), ["bundle", ...flags, ...args], { cwd: ROOT });
}

export async function bundle(): Promise<string> {
  await bundleInto(BUNDLE_FOLDER, "--minify", "main.ts");
  return `${BUNDLE_FOLDER}/main.js`;
}

/** Neither Node nor Deno runs TypeScript from an installed package. */
export async function bundleLibrary(): Promise<void> {
  await bundleInto(LIBRARY_FOLDER, "mod.ts");
}

export interface Compilation {
  readonly out: string;
  readonly target?: Target;
  /** A Deno 1 executable, which can be its own runtime where Deno 2's cannot be downloaded. */
  readonly using?: string;
}

/** Deno 1.41's symbols take 41 MB. On macOS, stripping would break its signature. */
async function runtimeOf(deno: string): Promise<string> {
  if (Deno.build.os !== "linux") return deno;
  const stripped = `${ROOT}dist/stripped-runtime`;
  await execute("strip", ["-o", stripped, deno]);
  return stripped;
}

export async function compile(script: string, { out, target, using }: Compilation): Promise<void> {
  const flags = ["--quiet", "--no-check", "--no-config", PERMISSIONS, "--output", out];
  // Otherwise Deno 2 finds package.json and embeds all of node_modules.
  const env = { DENO_NO_PACKAGE_JSON: "1", ...(using && { DENORT_BIN: await runtimeOf(using) }) };
  const targetFlags = target ? ["--target", TARGETS[target]] : [];
  // Deno 1.41 counts flushing a file to disk as unstable.
  const olderFlags = using ? ["--unstable-fs"] : [];
  const args = ["compile", ...flags, ...targetFlags, ...olderFlags, script];
  await execute(using ?? Deno.execPath(), args, { env });
}

export function binaryName(isWindows: boolean): string {
  return isWindows ? "parlor.exe" : "parlor";
}

export function binaryPath(target: Target): string {
  return `${ROOT}dist/${target}/${binaryName(target.startsWith("windows"))}`;
}
