import { resolve } from "node:path";
import { kindOf } from "../../ai/protocols/path-kind.ts";

/** Sees through links, and through letter case where the file system ignores it. */
export function realPath(path: string): string {
  return kindOf(path) === "file" ? Deno.realPathSync(path) : resolve(path);
}
