/** Shells on Windows leave `*` and `?` to the program. */
import { basename, dirname, join } from "node:path";
import { exists } from "../../ai/protocols/path-kind.ts";

export function hasWildcard(path: string): boolean {
  return /[*?]/.test(path);
}

/** The files that a path stands for, in order. As in a Unix shell, with no match it is itself. */
export function expandWildcards(path: string): string[] {
  const matches = hasWildcard(path) ? matchesOf(path) : [];
  return matches.length > 0 ? matches : [path];
}

function matchesOf(path: string): string[] {
  if (exists(path)) return [path];
  if (!hasWildcard(path) || dirname(path) === path) return [];
  const pattern = patternOf(basename(path));
  return matchesOf(dirname(path)).flatMap((folder) =>
    namesIn(folder).filter((name) => pattern.test(name)).sort().map((name) => join(folder, name))
  );
}

function patternOf(name: string): RegExp {
  const source = name.replace(/[$()+.[\\\]^{|}]/g, "\\$&").replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const unlessHidden = name.startsWith(".") ? "" : "(?!\\.)";
  return new RegExp(`^${unlessHidden}${source}$`, Deno.build.os === "windows" ? "isu" : "su");
}

function namesIn(folder: string): string[] {
  try {
    return [...Deno.readDirSync(folder)].map(({ name }) => name);
  } catch {
    // A wildcard in a folder's place matches files too.
    return [];
  }
}
