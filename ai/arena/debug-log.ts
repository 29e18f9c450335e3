import { appendFileSync } from "node:fs";
import { printable } from "../../games/text.ts";
import type { Direction } from "../protocols/child.ts";

const STANDARD_ERROR = 2;

/** What a worker needs to join a run's debug log. */
export interface DebugTarget {
  /** `-` for standard error. */
  readonly path: string;
  /** When the run began, as `Date.now` gave it. */
  readonly startedAt: number;
}

/** One job's lines to and from engines. Each is appended at once, so a hang hides none. */
export class DebugLog {
  /** Counted from 1. Engines are first started before any game. */
  game: number | undefined;

  constructor(readonly target: DebugTarget, readonly job: number) {}

  write(label: string, direction: Direction, line: string): void {
    const { path, startedAt } = this.target;
    const seconds = ((Date.now() - startedAt) / 1000).toFixed(3);
    const text = printable(`${label} ${direction} ${line.replaceAll("\t", "    ")}`);
    const entry = `${seconds} job ${this.job + 1} game ${this.game ?? "-"} ${text}\n`;
    try {
      appendFileSync(path === "-" ? STANDARD_ERROR : path, entry);
    } catch {
      // A full disk must not be blamed on an engine, or cost the run its results.
    }
  }
}
