/** What a log keeps of an outside bot: enough to know it again, and nothing that is private. */
import { createHash } from "node:crypto";
import { basename, delimiter, resolve } from "node:path";
import type { BotFile } from "../../../ai/arena/settings.ts";
import type { OutsideSpec } from "../../../ai/protocols/outside-spec.ts";
import { kindOf } from "../../../ai/protocols/path-kind.ts";

const COMMAND = /([:,]\s*cmd\s*=)(?!sha256:[\da-f]{64}$)(.*)/is;
const PROGRAM_ENDINGS = Deno.build.os === "windows" ? [".exe", ""] : [""];

/** A command can hold a secret. */
export function withoutCommand(spec: string): string {
  return spec.replace(COMMAND, (_, key, command) => key + hiddenCommand(command));
}

/** A command as a log hides it. One that is hidden already stays as it is. */
export function hiddenCommand(command: string): string {
  if (/^sha256:[\da-f]{64}$/.test(command)) return command;
  return `sha256:${createHash("sha256").update(command).digest("hex")}`;
}

/** Whatever may name a file: each word, and each part of `--net=a.bin` or of a quoted command. */
export function fileWords({ command }: OutsideSpec): string[] {
  return [...new Set([...command, ...command.slice(1).flatMap((word) => word.split(/[\s=,;]+/))])];
}

export async function filesOf(spec: OutsideSpec): Promise<BotFile[]> {
  const [program] = spec.command;
  const isOnPath = basename(program) === program;
  const files: BotFile[] = [];
  for (const [place, word] of fileWords(spec).entries()) {
    const folders = place === 0 && isOnPath ? (Deno.env.get("PATH") ?? "").split(delimiter) : [""];
    const endings = place === 0 ? PROGRAM_ENDINGS : [""];
    const path = folders
      .flatMap((folder) => endings.map((ending) => resolve(spec.dir ?? "", folder, word + ending)))
      .find((path) => kindOf(path) === "file");
    // A program may be allowed to run and not to be read.
    const sha256 = path && await hashOf(path).catch(() => undefined);
    if (sha256) files.push({ place, sha256 });
  }
  const hasRunner = isOnPath && files.length > 1;
  return files.map((file) => hasRunner && file.place === 0 ? { ...file, isRunner: true } : file);
}

/** A file that was not there at first is one that the bot has written since. */
export function changedFiles(logged: readonly BotFile[], present: readonly BotFile[]): BotFile[] {
  return logged.filter(({ place, sha256 }) =>
    present.find((file) => file.place === place)?.sha256 !== sha256
  );
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of (await Deno.open(path)).readable) hash.update(chunk);
  return hash.digest("hex");
}
