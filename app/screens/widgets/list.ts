/** The screen behind every menu and form: a column of rows, with something beside it. */
import type { Size } from "../../../games/game.ts";
import type { App, Screen } from "../app.ts";
import { type Canvas, centre } from "../../../render/draw/canvas.ts";
import {
  BACK_HINT,
  bodyOf,
  drawFooter,
  drawTitle,
  QUIT_HINT,
} from "../../../render/draw/chrome.ts";
import { bold, dim, type Line } from "../../../render/draw/style.ts";
import { clipped, extended } from "../../../render/draw/text.ts";
import { drawWordmark, wordmarkSize } from "../../../render/draw/wordmark.ts";
import { type Input, isKey, type KeyHint, scrollOf } from "../../../render/terminal/keys.ts";
import { ListFilter } from "./list-filter.ts";
import { columnHeight, drawColumn, type Row, widthsFor } from "./rows.ts";
import { say, worded } from "../../../words/say.ts";

export interface ListOptions {
  readonly title: string;
  /** Asked for afresh at each input and frame. */
  rows(): readonly Row[];
  /** Called whenever the screen comes into view. */
  shown?(): void;
  /** Called before each frame. It may open another screen in front of this one. */
  asks?(): void;
  /** Called when it is left for good. */
  closed?(): void;
  /** Lines above the rows of the first screen. */
  heading?(): readonly Line[];
  /** The list's least width. What is left over goes to previews. */
  readonly width: number;
  /** How wide it may grow in a large window. */
  readonly maxWidth?: number;
  /** Where values start, unless a label is longer. */
  readonly labelWidth?: number;
  readonly selected?: number;
  /** Adds a search, and a tab for each category. `rows` should keep its array while it can. */
  readonly isFiltered?: boolean;
  /** What to say when there are no rows. */
  readonly empty?: string;
  /** Drawn beside the rows that have no preview of their own. */
  preview?(canvas: Canvas): void;
  /** Takes pasted text that no row or search wants. */
  paste?(text: string): void;
  /** Set on the first screen, from which there is no going back. */
  readonly isHome?: boolean;
}

const MIN_SIZE = { width: 36, height: 10 };
const MIN_PREVIEW_WIDTH = 30;
const MAX_PREVIEW = { width: 84, height: 41 };
export const MAX_TEXT_WIDTH = 20;
/** A longer list is of the user's own things, and is not measured. */
const MAX_MEASURED_ROWS = 100;
/** A row grows no further for a name or a path. */
const MAX_FITTED = { width: 60, labelWidth: 36 };
const PAGE = 10;
const LIST_SHARE = 0.4;
const TAB_ROWS = 2;
const ROOMY_HEIGHT = 30;
const ROOMY_MARGIN = 3;

type Mode =
  | { readonly kind: "browsing" | "capturing" | "removing" }
  | { readonly kind: "typing"; readonly text: string };

const BROWSING: Mode = { kind: "browsing" };

export class ListScreen implements Screen {
  selected: number;
  #mode = BROWSING;
  #message: string | void = undefined;
  #scroll = 0;
  #width = 0;
  #labelWidth = 0;
  #isInView = false;
  readonly #filter: ListFilter | undefined;

  constructor(readonly app: App, readonly options: ListOptions) {
    this.selected = options.selected ?? 0;
    this.#filter = options.isFiltered ? new ListFilter() : undefined;
  }

  minimumSize(): Size {
    return MIN_SIZE;
  }

  handle(input: Input): boolean {
    const rows = this.#rows();
    const row: Row | undefined = rows[this.selected];
    const mode = this.#mode;
    if (mode === BROWSING && this.#filter?.handle(input)) {
      this.#keepSelection(row);
      return true;
    }
    // One Esc too many on the way back must not end the program.
    if (this.options.isHome && isKey(input, "escape")) return true;
    if (!row || (input.kind === "hover" && (mode !== BROWSING || input.index < 0))) return false;
    this.#mode = BROWSING;
    this.#message = undefined;
    if (input.kind !== "key") {
      if (input.index < 0) return true;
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

  paste(pasted: string): void {
    const text = pasted.trim().replace(/\s+/g, " ");
    if (this.#mode.kind === "typing") {
      this.#mode = { kind: "typing", text: extended(this.#mode.text, text, MAX_TEXT_WIDTH) };
    } else if (this.#filter && this.#mode === BROWSING) {
      const row = this.#rows()[this.selected];
      this.#filter.type(text);
      this.#keepSelection(row);
    } else this.options.paste?.(text);
  }

  draw(canvas: Canvas): void {
    const { options, app } = this;
    const rows = this.#rows();
    const row: Row | undefined = rows[this.selected];
    const tabRows = this.#filter?.hasTabs ? TAB_ROWS : 0;
    // In a low window the tabs keep to the list's side, since a preview needs the whole height.
    const rowsAcross = canvas.height >= ROOMY_HEIGHT ? tabRows : 0;
    const body = bodyOf(canvas).region(0, rowsAcross);
    const share = Math.min(Math.floor(body.width * LIST_SHARE), options.maxWidth ?? 0);
    const least = this.#widthFor(rows, body.width - 2);
    const width = Math.max(least, share);
    const hasPreviews = options.preview !== undefined || rows.some(({ preview }) => preview);
    const spare = Math.min(body.width - width - 2, MAX_PREVIEW.width);
    const previewWidth = hasPreviews && spare >= MIN_PREVIEW_WIDTH ? spare : 0;
    const area = body.centred({
      width: width + previewWidth + 2,
      height: Math.min(body.height, MAX_PREVIEW.height),
    });
    const margin = width > least ? ROOMY_MARGIN : 0;
    const isCounted = row && (this.#filter || rows.length > body.height);
    const place = isCounted
      ? say("widgets.place", { row: this.selected + 1, rows: rows.length })
      : "";
    drawTitle(canvas, app.look, options.title, place);
    const list = area.region(1, 0, width);
    if (tabRows > 0) this.#filter?.drawTabs(rowsAcross > 0 ? bodyOf(canvas) : list, app.look);
    const empty = this.#filter?.isSearching ? say("widgets.noMatch") : options.empty ?? "";
    if (options.isHome) this.#drawRows(this.#underWordmark(body, list, rows), rows);
    else if (row) this.#drawRows(list.region(0, tabRows - rowsAcross), rows);
    else body.writeCentred(centre(body.height, 1), [dim(empty)]);
    if (previewWidth > 0) {
      (row?.preview ?? options.preview)?.(
        area.region(width + 2 + margin, 0, previewWidth - 2 * margin),
      );
    }
    drawFooter(canvas, app, this.#status(row, canvas.width), this.#hints(row));
  }

  rest(): void {
    this.#isInView = false;
  }

  update(): undefined {
    this.options.asks?.();
  }

  close(): void {
    this.options.closed?.();
  }

  #rows(): readonly Row[] {
    if (!this.#isInView) this.options.shown?.();
    this.#isInView = true;
    const all = this.options.rows();
    const rows = this.#filter?.apply(all) ?? all;
    this.selected = Math.max(0, Math.min(this.selected, rows.length - 1));
    return rows;
  }

  /** The list grows to fit its texts and never shrinks, so that it stands still as values change. */
  #widthFor(rows: readonly Row[], room: number): number {
    const { width, labelWidth = 0 } = this.options;
    const needed = widthsFor(rows.length > MAX_MEASURED_ROWS ? [] : rows, labelWidth);
    const longest = Math.min(needed.labelWidth, MAX_FITTED.labelWidth, Math.floor(room / 2));
    this.#labelWidth = Math.max(labelWidth, longest);
    this.#width = Math.max(this.#width, Math.min(needed.width, MAX_FITTED.width));
    return Math.max(width, Math.min(this.#width, room));
  }

  /** After the filter has changed: stays on a row that is still listed, or else goes to the top. */
  #keepSelection(row: Row | undefined): void {
    this.#message = undefined;
    this.selected = Math.max(0, this.#rows().findIndex((each) => each === row));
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
    else if (row.activate) {
      // A function that is typed as giving nothing may still give something, such as a promise.
      const said = row.activate();
      if (typeof said === "string") this.#message = said;
    } else row.cycle?.(1);
  }

  #type(row: Row, text: string, key: string, typed = ""): void {
    if (key === "enter") {
      if (text.trim() !== "") row.edit?.(text.trim());
      return;
    }
    const next = key === "backspace"
      ? [...text].slice(0, -1).join("")
      : extended(text, typed, MAX_TEXT_WIDTH);
    this.#mode = { kind: "typing", text: next };
  }

  /** Draws the name over the whole screen or over the rows, given room. Returns the rows' place. */
  #underWordmark(body: Canvas, list: Canvas, rows: readonly Row[]): Canvas {
    const { look } = this.app;
    const [small, large] = [1, 2].map(wordmarkSize);
    const above = centre(body.height, list.height);
    const heading = this.options.heading?.() ?? [];
    const height = heading.length + columnHeight(rows, list);
    if (height > list.height) return list;
    const isLarge = look.painted && above > large.height && body.width >= large.width;
    const isSmall = look.painted && !isLarge && small.height + 1 + height <= list.height;
    const top = isSmall ? small.height + 1 : 0;
    const block = list.centred({ width: list.width, height: top + height });
    if (isLarge) drawWordmark(body.region(0, 0, body.width, above).centred(large), 2, look);
    if (isSmall) drawWordmark(block.region(2, 0), 1, look);
    block.region(0, top).writeLines(heading);
    return block.region(0, top + heading.length);
  }

  #drawRows(canvas: Canvas, rows: readonly Row[]): void {
    const { selected, app: { look } } = this;
    const typed = this.#mode.kind === "typing" ? this.#mode.text : undefined;
    const column = {
      rows,
      selected,
      labelWidth: this.#labelWidth,
      typed,
      look,
      startsAtTop: this.options.isFiltered,
    };
    this.#scroll = drawColumn(canvas, column, this.#scroll);
  }

  #status(row: Row | undefined, width: number): Line {
    const { accent, bad } = this.app.look.theme;
    if (this.#mode.kind === "typing") return [bold(say("widgets.typing"), accent)];
    if (this.#mode.kind === "capturing") return [bold(say("widgets.capturing"), accent)];
    if (this.#mode.kind === "removing") {
      return [bold(say("widgets.removing"), bad)];
    }
    if (this.#message) return [bold(this.#message.split("\n")[0], bad)];
    return this.#filter?.isSearching
      ? this.#filter.searchLine(this.app.look)
      : [clipped(worded(row?.note ?? ""), width)];
  }

  #hints(row: Row | undefined): KeyHint[] {
    if (this.#mode !== BROWSING) return [{ keys: ["escape"], label: say("widgets.cancel") }];
    const exits = this.#filter?.isSearching
      ? [{ keys: ["escape"], label: say("widgets.endSearch") }]
      : [...(this.options.isHome ? [] : [BACK_HINT]), QUIT_HINT];
    return [
      ...(row ? [{ keys: ["up", "down"], label: say("widgets.choose") }] : []),
      ...(row?.cycle ? [{ keys: ["left", "right"], label: say("widgets.change") }] : []),
      ...this.#filter?.hints ?? [],
      ...(row?.activate || row?.edit || row?.capture
        ? [{ keys: ["enter"], label: say(row.activate ? "widgets.select" : "widgets.edit") }]
        : []),
      ...(row?.remove ? [{ keys: ["delete"], label: say("widgets.delete") }] : []),
      ...exits,
    ];
  }
}
