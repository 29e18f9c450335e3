import type { Size } from "../../games/game.ts";
import type { TerminalEvent } from "./decoder.ts";

export interface ConsoleListener {
  receive(events: readonly TerminalEvent[]): void;
  /** The size has changed, or the screen's contents are lost. */
  repaint(): void;
  /** The process is about to stop or end. */
  interrupted(): void;
}

/** What the screens need of a terminal. Tests stand an emulator behind it. */
export interface Console {
  readonly size: Size;
  readonly reportsReleases: boolean;
  open(listener: ConsoleListener): void;
  write(text: string): void;
  /** Ctrl+Z. */
  suspend(): void;
  close(): void;
}
