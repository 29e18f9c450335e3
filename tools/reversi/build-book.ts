/**
 * Computes the Reversi opening book. It saves as it goes: run it again on the same file to carry on.
 * Usage: build-book.ts FILE [--positions N] [--depth N]
 */
import { existsSync } from "node:fs";
import { gunzip, gzip } from "../../ai/weights/gzip.ts";
import { Book } from "../../ai/reversi/book.ts";
import { Kernel } from "../../ai/reversi/kernel.ts";
import { model, weights } from "../../ai/reversi/learned.ts";
import { numberOption } from "../../app/cli/command.ts";
import { writeWhole } from "../../app/files/whole-file.ts";
import { OPENING_LINES } from "../../games/reversi/opening-names.ts";
import { count } from "../../words/text.ts";
import { runTool } from "../lib/tool.ts";
import { BookGrowth } from "./book-growth.ts";

/** Scores are backed up, and the next positions chosen, each time the book has grown by this share. */
const ROUND_SHARE = 0.06;

await runTool({
  operands: "FILE",
  options: {
    positions: numberOption(1, 1_000_000, "where to stop (default 20,000)"),
    depth: numberOption(1, 30, "of each search, for a new file (default 16)"),
  },
  async run([path], { positions = 20_000, depth = 16 }): Promise<void> {
    const earlier = existsSync(path)
      ? new Book(new TextDecoder().decode(await gunzip(Deno.readFileSync(path))))
      : undefined;
    const kernel = Kernel.create(weights, model);
    const lines = Object.values(OPENING_LINES);
    const growth = new BookGrowth(kernel, earlier?.depth ?? depth, lines, earlier);
    do {
      growth.grow(Math.min(Math.ceil(growth.size * ROUND_SHARE), positions - growth.size));
      writeWhole(path, await gzip(new TextEncoder().encode(growth.format())));
      console.log(count(growth.size, "position"));
    } while (growth.size < positions);
  },
});
