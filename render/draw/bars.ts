/**
 * Upright bars as rows of glyphs, the top row first. `glyphs` run from an empty cell to a full one,
 * and a height counts the steps between them.
 */
export function barRows(heights: readonly number[], rows: number, glyphs: string): string[][] {
  const steps = glyphs.length - 1;
  return Array.from({ length: rows }, (_, row) => {
    const floor = (rows - 1 - row) * steps;
    return heights.map((height) => glyphs[Math.max(0, Math.min(steps, height - floor))]);
  });
}
