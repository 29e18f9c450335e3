/** Windows answers no question about its devices, such as `NUL`, so they are known by name. */
const WINDOWS_DEVICE = /^(nul|con|conout\$):?$|^[\\/]{2}\.[\\/](?![a-z]:)/i;

/** A stream is a pipe or a device: it can be written, but keeps nothing. */
export function kindOf(path: string): "file" | "folder" | "stream" | "absent" {
  if (Deno.build.os === "windows" && WINDOWS_DEVICE.test(path)) return "stream";
  try {
    const { isFile, isDirectory } = Deno.statSync(path);
    return isFile ? "file" : isDirectory ? "folder" : "stream";
  } catch {
    // If there is more to it, whoever opens the path is told.
    return "absent";
  }
}

export function exists(path: string): boolean {
  return kindOf(path) !== "absent";
}
