/** The screen behind every menu and form: a column of rows, with something beside it. */
import type { Size } from "../../games/game.ts";
import { printable } from "../../games/text.ts";
import type { App, Screen } from "../app.ts";
import { type Canvas, centre } from "../draw/canvas.ts";
import { BACK_HINT, bodyOf, drawFooter, drawTitle, QUIT_HINT } from "../draw/chrome.ts";
import { bold, dim, type Line } from "../draw/style.ts";
import { textWidth } from "../draw/text.ts";
import { type Input, isKey, type KeyHint, scrollOf } from "../keys.ts";
import { drawColumn, type Row } from "./rows.ts";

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

type Mode =
  | { readonly kind: "browsing" | "capturing" | "removing" }
  | { readonly kind: "typing"; readonly text: string };

const BROWSING: Mode = { kind: "browsing" };

/** The text, and as much of the addition as a row has room for. */
function extended(text: string, addition: string): string {
  for (const character of printable(addition)) {
    const longer = text + character;
    if (textWidth(longer) > MAX_TEXT_WIDTH || longer.length > 4 * MAX_TEXT_WIDTH) break;
    text = longer;
  }
  return text;
}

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

  paste(text: string): void {
    if (this.#mode.kind !== "typing") return;
    this.#mode = {
      kind: "typing",
      text: extended(this.#mode.text, text.trim().replace(/\s+/g, " ")),
    };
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

  #browse(input: Input, key: string, rows: readonly Row[]): boolean {
    const { command } = input;
    const scroll = scrollOf(input, PAGE);
    const row = rows[this.selected];
    const keyed = rows.find((each) => each.key === key);
    if (keyed || command === "act") this.#activate(keyed ?? row);
    else if (command === "left" || command === "right") row.cycle?.(command === "left" ? -1 : 1);
    else if (command === "up" || command === "down") {
      this.selected = (this.selected + (command === "up" ? -1 : 1) + rows.length) % rows.length;
    } else if (scroll !== undefined) {
      this.selected = Math.max(0, Math.min(rows.length - 1, this.selected + scroll));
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
    const next = key === "backspace" ? [...text].slice(0, -1).join("") : extended(text, typed);
    this.#mode = { kind: "typing", text: next };
  }

  #drawRows(canvas: Canvas, rows: readonly Row[]): void {
    const { selected, plan: { labelWidth = 0 }, app: { look } } = this;
    const typed = this.#mode.kind === "typing" ? this.#mode.text : undefined;
    this.#scroll = drawColumn(canvas, { rows, selected, labelWidth, typed, look }, this.#scroll);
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
