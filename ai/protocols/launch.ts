/** Starts outside programs in such a way that none outlives Parlor. */
import { message, type Words } from "../../words/message.ts";
import { basename, resolve } from "node:path";
import { InputError } from "../../words/errors.ts";
import { printable } from "../../words/text.ts";
import { reasonOf } from "./system-errors.ts";
import type { OutsideSpec } from "./outside-spec.ts";
import { killIn, type ProcessSlot, signalGroup, spawnInto } from "./process-table.ts";
import { exists } from "./path-kind.ts";

export interface Launched {
  readonly process: Deno.ChildProcess;
  /** Reaches the program and whatever it started, unless it has been killed. */
  signal(signal: Deno.Signal): void;
  /** Ends the program and whatever it started. */
  kill(): Promise<void>;
}

/** A detached child leads a process group: Ctrl+C passes it by, and its own children die with it. */
const HAS_GROUPS = Deno.build.os !== "windows";
/** Waits for its input to close, which happens however Parlor ends, `kill -9` included. */
const WATCHDOG_SCRIPT = 'read -r _; kill -s KILL -- "-$0" "$0"';

/** Throws an `InputError` if the program cannot be run. */
export function launch(spec: OutsideSpec, slot: ProcessSlot): Launched {
  const process = spawn(spec, slot);
  const watchdog = HAS_GROUPS ? watchOver(process.pid) : undefined;
  let isKilled = false;
  /** Only once, since the slot may then hold another program. */
  const killNow = (): void => {
    if (!isKilled) killIn(slot);
    isKilled = true;
    removeEventListener("unload", killNow);
  };
  addEventListener("unload", killNow);
  return {
    process,
    signal(signal) {
      if (!isKilled) signalGroup(process.pid, signal);
    },
    async kill() {
      killNow();
      await Promise.allSettled([watchdog?.stdin.close(), watchdog?.status, process.status]);
    },
  };
}

function spawn(
  { command: [program, ...args], dir }: OutsideSpec,
  slot: ProcessSlot,
): Deno.ChildProcess {
  const path = basename(program) === program ? program : resolve(dir ?? "", program);
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  try {
    return spawnInto(
      slot,
      new Deno.Command(path, { args, cwd: dir, detached: HAS_GROUPS, ...pipes }),
    );
  } catch (error) {
    const cause = causeOf(error, path, dir);
    throw new InputError(message("bot.cannotStart", { program: printable(program), cause }));
  }
}

function causeOf(error: unknown, path: string, dir = "."): Words {
  if (!exists(dir)) return message("bot.noFolder", { folder: printable(dir) });
  const shown = { path: printable(path) };
  const isThere = exists(resolve(dir, path));
  if (error instanceof Deno.errors.NotFound && basename(path) === path) {
    return isThere ? message("bot.notOnPathButHere", shown) : message("bot.notOnPath");
  }
  if (error instanceof Deno.errors.NotFound && !isThere) return message("bot.notFound", shown);
  return reasonOf(error);
}

function watchOver(pid: number): Deno.ChildProcess {
  return new Deno.Command("/bin/sh", {
    args: ["-c", WATCHDOG_SCRIPT, String(pid)],
    detached: true,
    stdin: "piped",
    stdout: "null",
    stderr: "null",
  }).spawn();
}
