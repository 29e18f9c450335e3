import { Buffer } from "node:buffer";
import { printable } from "../../../words/text.ts";
import type { Traffic } from "../../protocols/child.ts";

/** What a worker needs to join a run's debug log. */
export interface DebugTarget {
  /** `-` for standard error. */
  readonly path: string;
  /** When the run began, as `Date.now` gave it. */
  readonly startedAt: number;
  /** Absent for a pipe or a device, which keeps nothing. */
  readonly limit?: DebugLimit;
}

/** A full file is moved aside, so that the latest lines are always kept. */
export interface DebugLimit {
  readonly maxBytes: number;
  readonly olderPath: string;
  /** The file's size, in memory that all jobs share. */
  readonly size: Int32Array;
}

/** One job's lines to and from engines. Each is appended at once, so a hang hides none. */
export class DebugLog {
  /** Counted from 1. Engines are first started before any game. */
  game: number | undefined;

  constructor(readonly target: DebugTarget, readonly job: number) {}

  write(label: string, direction: Traffic, line: string): void {
    const { path, startedAt, limit } = this.target;
    const seconds = ((Date.now() - startedAt) / 1000).toFixed(3);
    const text = printable(`${label} ${direction} ${line.replaceAll("\t", "    ")}`);
    const entry = `${seconds} job ${this.job + 1} game ${this.game ?? "-"} ${text}`;
    try {
      if (limit && !makeRoom(path, limit, Buffer.byteLength(entry) + 1)) return;
      if (path === "-") console.error("%s", entry);
      else Deno.writeTextFileSync(path, `${entry}\n`, { append: true });
    } catch {
      // A full disk must not be blamed on an engine, or cost the run its results.
    }
  }
}

/** The job whose line fills the file moves it. Should that fail, the file stops at twice the limit. */
function makeRoom(path: string, { maxBytes, olderPath, size }: DebugLimit, bytes: number): boolean {
  if (Atomics.load(size, 0) > 2 * maxBytes) return false;
  const before = Atomics.add(size, 0, bytes);
  if (before <= maxBytes && before + bytes > maxBytes) {
    Deno.renameSync(path, olderPath);
    Atomics.store(size, 0, bytes);
  }
  return true;
}
