/** The rows of a menu or form, and how a column of them looks. */
import { type Canvas, centre } from "../draw/canvas.ts";
import { bold, type Line } from "../draw/style.ts";
import { clipped, fitted } from "../draw/text.ts";
import { glyph, type Look } from "../theme.ts";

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

export interface Column {
  readonly rows: readonly Row[];
  readonly selected: number;
  /** Where values start. */
  readonly labelWidth: number;
  /** What has been typed into the selected row, while it is being edited. */
  readonly typed?: string;
  readonly look: Look;
}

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

function rowLine(
  { rows, selected, labelWidth, typed, look }: Column,
  index: number,
  width: number,
): Line {
  const [row, isSelected] = [rows[index], index === selected];
  const style = isSelected ? { fg: look.theme.accent, bold: true } : {};
  const pointer = isSelected ? glyph(look, "► ", "> ") : "  ";
  if (row.value === undefined) return [{ ...style, text: pointer + clipped(row.label, width - 2) }];
  const label = { ...style, text: `${pointer}${fitted(row.label, labelWidth - 1)} ` };
  if (isSelected && typed !== undefined) return [label, bold(`  ${typed}_`)];
  const [before, after] = isSelected && row.cycle
    ? [glyph(look, "◄ ", "< "), glyph(look, " ►", " >")]
    : ["  ", ""];
  const value = {
    text: clipped(row.value, width - labelWidth - (row.cycle ? 6 : 4)),
    bold: isSelected,
  };
  return [label, { ...style, text: before }, value, { ...style, text: after }];
}

/** Scrolls as little as it must to show the selected row, and returns the new scroll. */
export function drawColumn(canvas: Canvas, column: Column, lastScroll: number): number {
  const { rows, selected, labelWidth } = column;
  let height = 0;
  const offsets = rows.map((row, index) => (height += row.startsGroup && index > 0 ? 2 : 1) - 1);
  const at = offsets[selected];
  const scroll = Math.max(
    0,
    Math.min(lastScroll, at, height - canvas.height),
    at - canvas.height + 1,
  );
  const top = centre(canvas.height, height) - scroll;
  rows.forEach((row, index) => {
    const y = top + offsets[index];
    if (y < 0 || y >= canvas.height) return;
    const line = canvas.region(0, y, canvas.width, 1);
    line.write(0, 0, rowLine(column, index, canvas.width));
    line.target({ index });
    if (row.cycle && index === selected) line.region(2 + labelWidth, 0, 2).target({ key: "left" });
  });
  return scroll;
}
