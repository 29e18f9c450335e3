import { kindOf } from "../../ai/protocols/path-kind.ts";

const PERMISSION_BITS = 0o777;

/**
 * Writes beside a file and renames, so that a full disk or a kill leaves the old contents or the
 * new, never a part. `flush` waits for the disk, which guards against a power cut too. An old
 * file keeps its permissions, and a new one gets `mode`.
 */
export function writeWhole(
  path: string,
  contents: string | Uint8Array,
  flush = true,
  mode?: number,
): void {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  const kind = kindOf(path);
  // A pipe or a device has nothing to lose, and must not be replaced. Windows cannot empty one.
  if (kind === "stream" || kind === "folder") {
    return Deno.writeFileSync(path, bytes, { append: true });
  }
  const old = kind === "file" ? Deno.statSync(path) : undefined;
  const target = old ? Deno.realPathSync(path) : path;
  const draft = `${target}.${Deno.pid}.tmp`;
  try {
    Deno.writeFileSync(draft, bytes, old?.mode ? { mode: old.mode & PERMISSION_BITS } : { mode });
    if (flush) flushToDisk(draft, { write: true });
    Deno.renameSync(draft, target);
  } catch (error) {
    // A failure to clean up must not hide why the write failed.
    if (kindOf(draft) === "file") Deno.removeSync(draft);
    throw error;
  }
}

/** As `writeWhole`, but throws if the name is taken. A failure leaves the name free for a retry. */
export function writeNew(path: string, text: string): void {
  Deno.openSync(path, { write: true, createNew: true }).close();
  try {
    writeWhole(path, text);
  } catch (error) {
    Deno.removeSync(path);
    throw error;
  }
}

/**
 * As `writeWhole` and `flushFolder`, but other work goes on while it waits for the disk. The file
 * is left as it is unless the contents are still wanted by then. Only one such write to a file may
 * be under way.
 */
export async function writeWholeSoon(
  folder: string,
  path: string,
  text: string,
  mode: number,
  isWanted: () => boolean,
): Promise<void> {
  const draft = `${path}.${Deno.pid}.soon.tmp`;
  try {
    await Deno.writeTextFile(draft, text, { mode });
    await flushSoon(draft, { write: true });
    if (!isWanted()) return;
    Deno.renameSync(draft, path);
    await flushSoon(folder, { read: true }).catch(() => {});
  } finally {
    if (kindOf(draft) === "file") Deno.removeSync(draft);
  }
}

/** Until this is done, a power cut may undo the renaming of a file. Windows has no way to do it. */
export function flushFolder(folder: string): void {
  try {
    flushToDisk(folder, { read: true });
  } catch {
    // The file itself is whole either way.
  }
}

async function flushSoon(path: string, access: Deno.OpenOptions): Promise<void> {
  const file = await Deno.open(path, access);
  await file.sync().finally(() => file.close());
}

function flushToDisk(path: string, access: Deno.OpenOptions): void {
  const file = Deno.openSync(path, access);
  try {
    file.syncSync();
  } finally {
    file.close();
  }
}
