/** How flags, settings and the terminal together decide what things look like. */
import supportsColor from "supports-color";
import { Canvas, Frame } from "../render/draw/canvas.ts";
import { dim, type Line } from "../render/draw/style.ts";
import { lineWidth } from "../render/draw/text.ts";
import type { TextStyle } from "../render/reports/text.ts";
import type { Settings } from "../render/settings.ts";
import { frameText } from "../render/terminal/ansi.ts";
import type { ColourDepth } from "../render/terminal/colour-codes.ts";
import { type Look, lookOf } from "../render/theme.ts";
import type { Entry } from "../render/view.ts";
import type { Values } from "./command.ts";
import { DataFolder } from "./data-folder.ts";
import type { DISPLAY_OPTIONS } from "./options.ts";

export type DisplayOptions = Values<typeof DISPLAY_OPTIONS>;

const PRINTED_BOARD_ROOM = { width: 78, height: 21 };

export function colourDepth(options: DisplayOptions): ColourDepth {
  if (options["no-color"] || options.theme === "mono" || Deno.noColor || !supportsColor.stdout) {
    return 0;
  }
  return supportsColor.stdout.level;
}

export function overridesFrom(
  { ascii, theme, "no-animation": isStill }: DisplayOptions,
): Partial<Settings> {
  return { ...(ascii && { ascii }), ...(theme && { theme }), ...(isStill && { animation: false }) };
}

function printed(frame: Frame, depth: ColourDepth): string {
  return frameText(frame, depth > 0 ? depth : undefined);
}

function printedLook(options: DisplayOptions): Look {
  return lookOf(
    { ...new DataFolder().settings(), ...overridesFrom(options) },
    colourDepth(options),
  );
}

/** How to print tables and graphs. */
export function textStyle(options: DisplayOptions): TextStyle {
  const { depth, ascii } = printedLook(options);
  return { colour: depth > 0, ascii };
}

/** A board to print in the user's theme, above the figures of a one-player game. */
export function boardText({ view }: Entry, state: unknown, options: DisplayOptions): string {
  const look = printedLook(options);
  const scene = { state, cursor: view.cursor(state), isControlled: false, look };
  const { width, height } = view.size(state, PRINTED_BOARD_ROOM, look);
  const frame = new Frame(width, height);
  view.draw(new Canvas(frame), scene);
  const facts = view.facts?.(scene).flatMap(({ label, value }) => [dim(`  ${label} `), ...value]);
  return printed(frame, look.depth) + (facts ? `\n${linesText([facts], options)}` : "");
}

export function linesText(lines: readonly Line[], options: DisplayOptions): string {
  const frame = new Frame(Math.max(...lines.map(lineWidth)), lines.length);
  new Canvas(frame).writeLines(lines);
  return printed(frame, printedLook(options).depth);
}
