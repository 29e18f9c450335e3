/** OSC 52, which asks the terminal to set the clipboard. It gives no answer, and may refuse. */
export function toClipboard(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return `\x1b]52;c;${btoa(String.fromCharCode(...bytes))}\x1b\\`;
}
