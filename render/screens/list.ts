/** The screen behind every menu and form: a column of rows, with something beside it. */
import type { Size } from "../../games/game.ts";
import { printable } from "../../games/text.ts";
import type { App, Screen } from "../app.ts";
import { type Canvas, centre } from "../draw/canvas.ts";
import { BACK_HINT, bodyOf, drawFooter, drawTitle, QUIT_HINT } from "../draw/chrome.ts";
import { bold, dim, type Line } from "../draw/style.ts";
import { clipped, fitted, textWidth } from "../draw/text.ts";
import { type Input, isKey, type KeyHint } from "../keys.ts";
import { glyph } from "../theme.ts";

export interface Row {
  readonly label: string;
  readonly value?: string;
  /** Shown below the list while the row is selected. */
  readonly note?: string;
  readonly startsGroup?: boolean;
  /** A key that activates the row from anywhere in the list. */
  readonly key?: string;
  /** Enter or a click. It may return a message, such as why nothing happened. */
  activate?(): string | void;
  /** Left and right. */
  cycle?(step: number): void;
  /** Enter starts typing a new value. */
  edit?(text: string): void;
  /** Enter waits for a key, and passes it on. It may return a message. */
  capture?(key: string): string | void;
  /** The Delete key, pressed twice. */
  remove?(): void;
  /** Draws beside the list while the row is selected. */
  preview?(canvas: Canvas): void;
}

export interface ListPlan {
  readonly title: string;
  /** Asked for afresh at each input and frame. */
  rows(): readonly Row[];
  /** Called whenever the screen comes into view. */
  shown?(): void;
  /** The list's width. What is left over goes to previews. */
  readonly width: number;
  /** Where values start. */
  readonly labelWidth?: number;
  readonly selected?: number;
  /** What to say when there are no rows. */
  readonly empty?: string;
  /** Drawn beside the rows that have no preview of their own. */
  preview?(canvas: Canvas): void;
  /** Set on the first screen, from which there is no going back. */
  readonly isHome?: boolean;
}

const MIN_SIZE = { width: 36, height: 10 };
const MIN_PREVIEW_WIDTH = 30;
const MAX_PREVIEW = { width: 84, height: 41 };
const MAX_TEXT_WIDTH = 20;
const PAGE = 10;
const STEPS: Readonly<Record<string, number>> = {
  wheelup: -1,
  wheeldown: 1,
  pageup: -PAGE,
  pagedown: PAGE,
  home: -Infinity,
  end: Infinity,
};

/** A row that steps through choices. */
export function choiceRow<Choice>(
  label: string,
  choices: readonly Choice[],
  current: Choice,
  describe: (choice: Choice) => string,
  choose: (choice: Choice) => void,
): Row {
  const value = describe(current);
  const index = Math.max(0, choices.map(describe).indexOf(value));
  return {
    label,
    value,
    cycle: (step) => choose(choices[(index + step + choices.length) % choices.length]),
  };
}

type Mode =
  | { readonly kind: "browsing" | "capturing" | "removing" }
  | { readonly kind: "typing"; readonly text: string };

const BROWSING: Mode = { kind: "browsing" };

export class ListScreen implements Screen {
  selected: number;
  #mode = BROWSING;
  #message: string | void = undefined;
  #scroll = 0;
  #isInView = false;

  constructor(readonly app: App, readonly plan: ListPlan) {
    this.selected = plan.selected ?? 0;
  }

  minimumSize(): Size {
    return MIN_SIZE;
  }

  handle(input: Input): boolean {
    const rows = this.#rows();
    const row: Row | undefined = rows[this.selected];
    const mode = this.#mode;
    if (!row || (input.kind === "hover" && mode !== BROWSING)) return false;
    this.#mode = BROWSING;
    this.#message = undefined;
    if (input.kind !== "key") {
      this.selected = Math.min(input.index, rows.length - 1);
      if (input.kind === "click") this.#activate(rows[this.selected]);
    } else if (mode !== BROWSING && input.key === "escape") return true;
    else if (mode.kind === "typing") this.#type(row, mode.text, input.key, input.text);
    else if (mode.kind === "capturing") this.#message = row.capture?.(input.key);
    else if (row.remove && isKey(input, "delete", "backspace")) {
      if (mode.kind === "removing") row.remove();
      else this.#mode = { kind: "removing" };
    } else return this.#browse(input, input.key, rows);
    return true;
  }

  draw(canvas: Canvas): void {
    const { plan, app } = this;
    const rows = this.#rows();
    const row: Row | undefined = rows[this.selected];
    const body = bodyOf(canvas);
    const hasPreviews = plan.preview !== undefined || rows.some(({ preview }) => preview);
    const spare = Math.min(body.width - plan.width - 2, MAX_PREVIEW.width);
    const previewWidth = hasPreviews && spare >= MIN_PREVIEW_WIDTH ? spare : 0;
    const area = body.centred({
      width: plan.width + previewWidth + 2,
      height: Math.min(body.height, MAX_PREVIEW.height),
    });
    drawTitle(
      canvas,
      app.look,
      plan.title,
      rows.length > body.height ? `${this.selected + 1} of ${rows.length}` : "",
    );
    if (row) this.#drawRows(area.region(1, 0, plan.width), rows);
    else body.writeCentred(centre(body.height, 1), [dim(plan.empty ?? "")]);
    if (previewWidth > 0) (row?.preview ?? plan.preview)?.(area.region(plan.width + 2, 0));
    drawFooter(canvas, app, this.#status(row), this.#hints(row));
  }

  rest(): void {
    this.#isInView = false;
  }

  #rows(): readonly Row[] {
    if (!this.#isInView) this.plan.shown?.();
    this.#isInView = true;
    const rows = this.plan.rows();
    this.selected = Math.max(0, Math.min(this.selected, rows.length - 1));
    return rows;
  }

  #browse({ command }: Input, key: string, rows: readonly Row[]): boolean {
    const row = rows[this.selected];
    const keyed = rows.find((each) => each.key === key);
    if (keyed || command === "act") this.#activate(keyed ?? row);
    else if (command === "left" || command === "right") row.cycle?.(command === "left" ? -1 : 1);
    else if (command === "up" || command === "down") {
      this.selected = (this.selected + (command === "up" ? -1 : 1) + rows.length) % rows.length;
    } else if (Object.hasOwn(STEPS, key)) {
      this.selected = Math.max(0, Math.min(rows.length - 1, this.selected + STEPS[key]));
    } else return false;
    return true;
  }

  #activate(row: Row): void {
    if (row.edit) this.#mode = { kind: "typing", text: "" };
    else if (row.capture) this.#mode = { kind: "capturing" };
    else if (row.activate) this.#message = row.activate();
    else row.cycle?.(1);
  }

  #type(row: Row, text: string, key: string, typed = ""): void {
    if (key === "enter") {
      if (text.trim() !== "") row.edit?.(text.trim());
      return;
    }
    const next = key === "backspace" ? [...text].slice(0, -1).join("") : text + printable(typed);
    this.#mode = {
      kind: "typing",
      text: textWidth(next) <= MAX_TEXT_WIDTH && next.length <= 4 * MAX_TEXT_WIDTH ? next : text,
    };
  }

  #drawRows(canvas: Canvas, rows: readonly Row[]): void {
    let next = 0;
    const offsets = rows.map((row, index) => (next += row.startsGroup && index > 0 ? 2 : 1) - 1);
    const at = offsets[this.selected];
    this.#scroll = Math.max(
      0,
      Math.min(this.#scroll, at, next - canvas.height),
      at - canvas.height + 1,
    );
    const top = centre(canvas.height, next) - this.#scroll;
    rows.forEach((row, index) => {
      const y = top + offsets[index];
      if (y < 0 || y >= canvas.height) return;
      const line = canvas.region(0, y, canvas.width, 1);
      line.write(0, 0, this.#rowLine(row, index === this.selected, canvas.width));
      line.target({ index });
      const arrowAt = 2 + (this.plan.labelWidth ?? 0);
      if (row.cycle && index === this.selected) line.region(arrowAt, 0, 2).target({ key: "left" });
    });
  }

  #rowLine(row: Row, isSelected: boolean, width: number): Line {
    const { look } = this.app;
    const style = isSelected ? { fg: look.theme.accent, bold: true } : {};
    const pointer = { ...style, text: isSelected ? glyph(look, "► ", "> ") : "  " };
    if (row.value === undefined) {
      return [pointer, { ...style, text: clipped(row.label, width - 2) }];
    }
    const labelWidth = this.plan.labelWidth ?? 0;
    const label = { ...style, text: `${fitted(row.label, labelWidth - 1)} ` };
    if (isSelected && this.#mode.kind === "typing") {
      return [pointer, label, bold(`  ${this.#mode.text}_`)];
    }
    const [before, after] = isSelected && row.cycle
      ? [glyph(look, "◄ ", "< "), glyph(look, " ►", " >")]
      : ["  ", ""];
    const value = clipped(row.value, width - labelWidth - (row.cycle ? 6 : 4));
    return [pointer, label, { ...style, text: before }, { text: value, bold: isSelected }, {
      ...style,
      text: after,
    }];
  }

  #status(row: Row | undefined): Line {
    const { accent, bad } = this.app.look.theme;
    if (this.#mode.kind === "typing") return [bold("Type, then press Enter.", accent)];
    if (this.#mode.kind === "capturing") return [bold("Press the new key.", accent)];
    if (this.#mode.kind === "removing") {
      return [bold("Press Del again to delete this for good.", bad)];
    }
    return this.#message ? [bold(this.#message.split("\n")[0], bad)] : [row?.note ?? ""];
  }

  #hints(row: Row | undefined): KeyHint[] {
    if (this.#mode !== BROWSING) return [{ keys: ["escape"], label: "cancel" }];
    return [
      ...(row ? [{ keys: ["up", "down"], label: "choose" }] : []),
      ...(row?.cycle ? [{ keys: ["left", "right"], label: "change" }] : []),
      ...(row?.activate || row?.edit || row?.capture
        ? [{ keys: ["enter"], label: row.activate ? "select" : "change" }]
        : []),
      ...(row?.remove ? [{ keys: ["delete"], label: "delete" }] : []),
      ...(this.plan.isHome ? [] : [BACK_HINT]),
      QUIT_HINT,
    ];
  }
}
