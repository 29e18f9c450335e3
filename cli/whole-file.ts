import { existsSync } from "node:fs";

const PERMISSION_BITS = 0o777;

/**
 * Writes beside a file and renames, so that a full disk or a kill leaves the old contents or the
 * new, never a part. `flush` waits for the disk, which guards against a power cut too.
 */
export function writeWhole(path: string, contents: string | Uint8Array, flush = true): void {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  const old = existsSync(path) ? Deno.statSync(path) : undefined;
  // A pipe or a device has nothing to lose, and must not be replaced.
  if (old && !old.isFile) return Deno.writeFileSync(path, bytes);
  const target = old ? Deno.realPathSync(path) : path;
  const draft = `${target}.${Deno.pid}.tmp`;
  try {
    Deno.writeFileSync(draft, bytes, old?.mode ? { mode: old.mode & PERMISSION_BITS } : {});
    if (flush) flushToDisk(draft);
    Deno.renameSync(draft, target);
  } catch (error) {
    // A failure to clean up must not hide why the write failed.
    if (existsSync(draft) && Deno.statSync(draft).isFile) Deno.removeSync(draft);
    throw error;
  }
}

function flushToDisk(path: string): void {
  const file = Deno.openSync(path, { write: true });
  try {
    file.syncSync();
  } finally {
    file.close();
  }
}
