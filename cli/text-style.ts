import type { TextStyle } from "../render/reports/text.ts";
import type { Values } from "./command.ts";
import type { DISPLAY_OPTIONS } from "./options.ts";

/** How to print tables and graphs on standard output. */
export function textStyle(options: Values<typeof DISPLAY_OPTIONS>): TextStyle {
  const isPlain = Deno.noColor || options["no-color"] || options.theme === "mono";
  return { colour: !isPlain && Deno.stdout.isTerminal(), ascii: options.ascii ?? false };
}
