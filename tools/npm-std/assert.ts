import { ok, rejects, throws } from "node:assert/strict";

export {
  deepStrictEqual as assertEquals,
  match as assertMatch,
  notDeepStrictEqual as assertNotEquals,
  ok as assert,
} from "node:assert/strict";

type ErrorClass = abstract new (...args: never[]) => Error;

export function assertAlmostEquals(actual: number, expected: number, tolerance: number): void {
  ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ± ${tolerance}`);
}

export function assertStringIncludes(actual: string, expected: string): void {
  ok(actual.includes(expected), `expected "${expected}" in:\n${actual}`);
}

export function assertThrows(run: () => unknown, kind: ErrorClass, includes = ""): void {
  throws(run, (error) => error instanceof kind && error.message.includes(includes));
}

export function assertRejects(
  run: () => Promise<unknown>,
  kind: ErrorClass,
  includes = "",
): Promise<void> {
  return rejects(run, (error) => error instanceof kind && error.message.includes(includes));
}
