import { assertEquals, assertRejects } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import fc from "fast-check";
import { LineReader, TooMuchInput } from "../../../ai/protocols/line-reader.ts";

function readerOf(text: string, chunkSize: number) {
  const bytes = new TextEncoder().encode(text);
  return new LineReader(
    new ReadableStream({
      start(stream) {
        for (let at = 0; at < bytes.length; at += chunkSize) {
          stream.enqueue(bytes.slice(at, at + chunkSize));
        }
        stream.close();
      },
    }),
  );
}

describe("LineReader", () => {
  it("gives the same lines however the bytes are cut up", async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 30 }), async (chunkSize) => {
        const reader = readerOf("\uFEFFé一\r\n\nlast", chunkSize);
        const lines = [];
        for (let line; (line = await reader.next()) !== undefined;) lines.push(line);
        assertEquals([lines, reader.wholeLineBytes], [["é一", "", "last"], 11]);
      }),
      { seed: 1 },
    );
  });

  it("stops at its allowance, even within a line", async () => {
    const reader = readerOf("x".repeat(100), 10);
    reader.allowance = 50;
    await assertRejects(() => reader.next(), TooMuchInput);
  });
});
