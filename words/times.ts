/** Times and days in figures. A language changes only the decimal mark. */
import { decimalText } from "./say.ts";

/** "1:05", or "1:05.32" with hundredths. */
export function clockTime(ms: number, hundredths = false): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  return `${Math.floor(ms / 60_000)}:${twoDigits(ms / 1000 % 60)}${
    hundredths ? decimalText(`.${twoDigits(ms / 10 % 100)}`) : ""
  }`;
}

/** "2026-03-14", in the user's time zone. */
export function localDay(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().split("T")[0];
}

/** "-1.25", in seconds. */
export function gapText(ms: number): string {
  return (ms < 0 ? "-" : "+") + decimalText((Math.abs(ms) / 1000).toFixed(2));
}
