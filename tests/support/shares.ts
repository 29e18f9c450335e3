/**
 * Deno gives each test file a fresh isolate, which loads and warms up the program anew. That would
 * take a fifth of the suite's time, so the whole suite runs as the few files of `tests/suite`.
 */
import { readdirSync } from "node:fs";
import { basename } from "node:path";

const TESTS = new URL("../", import.meta.url);

/** Deals the test files out among the files of `tests/suite`, and imports this one's share. */
export async function importShare(ownUrl: string) {
  const shares = readdirSync(new URL("suite", TESTS)).filter((name) => /^\w.*\.ts$/.test(name))
    .sort();
  const own = shares.indexOf(basename(ownUrl));
  const files = readdirSync(TESTS, { recursive: true }).filter((path) => path.endsWith(".test.ts"));
  for (const [at, path] of files.sort().entries()) {
    if (at % shares.length === own) await import(new URL(path, TESTS).href);
  }
}
