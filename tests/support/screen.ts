import xterm from "@xterm/headless";
import { refuseUnworded } from "./worded.ts";

export const PATIENCE_MS = 30_000;

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  delete: "\x1b[3~",
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  ctrlC: "\x03",
};

export function click(x: number, y: number) {
  return `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
}

export function paste(text: string) {
  return `\x1b[200~${text}\x1b[201~`;
}

export function sleep(ms: number) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** A terminal emulator, which shows what a user would see. */
export class Screen {
  readonly emulator: InstanceType<typeof xterm.Terminal>;
  /** Everything that was written to it. */
  output = "";

  constructor(width = 80, height = 24) {
    this.emulator = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  }

  write(text: string) {
    this.output += text;
    this.emulator.write(text);
  }

  async rows() {
    // Half a frame is never looked at.
    do await new Promise<void>((resolve) => this.emulator.write("", resolve)); while (
      this.emulator.modes.synchronizedOutputMode
    );
    const { active } = this.emulator.buffer;
    const rows = Array.from(
      { length: this.emulator.rows },
      (_, y) => active.getLine(active.baseY + y)!.translateToString(true),
    );
    // Frames that nobody looked at count too.
    refuseUnworded([...rows, this.output].join("\n"));
    return rows;
  }

  async text() {
    return (await this.rows()).join("\n");
  }

  /** Waits until the screen shows this, and returns all that it shows. */
  async shows(expected: string | RegExp) {
    const deadline = performance.now() + PATIENCE_MS;
    while (true) {
      const text = await this.text();
      if (typeof expected === "string" ? text.includes(expected) : expected.test(text)) return text;
      if (performance.now() > deadline) {
        throw new Error(`the screen never showed ${expected}:\n${text}`);
      }
      await sleep(5);
    }
  }

  /** The column and row at which a text starts. */
  async find(text: string): Promise<[number, number]> {
    const rows = (await this.shows(text)).split("\n");
    const y = rows.findIndex((row) => row.includes(text));
    return [rows[y].indexOf(text), y];
  }

  /** The middle of a cell such as "d3", found by the labels of the leftmost board. */
  async cell(name: string): Promise<[number, number]> {
    const rows = (await this.shows(/ a +b +c/)).split("\n");
    const header = rows.find((row) => / a +b +c/.test(row))!;
    const left = header.search(/ a +b +c/);
    const label = new RegExp(`^ *${name.slice(1)}(\\D|$)`);
    const y = rows.findIndex((row, index) =>
      index > rows.indexOf(header) && label.test(row.slice(0, left + 1))
    );
    return [header.indexOf(` ${name[0]}`, left) + 1, y];
  }

  /** The three characters in the middle of a cell of an ASCII board. */
  async cellText(name: string) {
    const [x, y] = await this.cell(name);
    return (await this.rows())[y].slice(x - 1, x + 2);
  }

  /** Whether every mode that a full-screen program sets is off again. */
  async isRestored() {
    await this.rows();
    const { buffer, modes } = this.emulator;
    return buffer.active.type === "normal" && modes.mouseTrackingMode === "none" &&
      modes.wraparoundMode && !modes.sendFocusMode && !modes.bracketedPasteMode &&
      this.output.lastIndexOf("\x1b[?25h") > this.output.lastIndexOf("\x1b[?25l");
  }
}
