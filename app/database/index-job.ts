/** Reading a file into volumes, which a worker does so that the screen stays quick. */
import { InputError } from "../../words/errors.ts";
import { forEachGameIn } from "../files/game-files.ts";
import { openSource } from "../files/game-source.ts";
import type { StampedFile } from "./source-files.ts";
import { type Volume, VolumeWriter } from "./volume.ts";
import { VolumeCache } from "./volume-cache.ts";
import type { Words } from "../../words/message.ts";

/** Returns what is wrong with the file, if anything. The games that could be read still count. */
export async function indexFile(
  { file, cacheFolder }: { readonly file: StampedFile; readonly cacheFolder?: string },
  report: (volume: Volume) => void,
): Promise<Words | undefined> {
  let cache = cacheFolder === undefined ? undefined : new VolumeCache(cacheFolder);
  let count = 0;
  const writer = new VolumeWriter((volume) => {
    const stored = cache?.write(file, count++, volume);
    if (!stored) cache = undefined;
    report(stored ?? { ...volume, trails: volume.trails.slice() });
  });
  let fault: Words | undefined;
  try {
    const source = await openSource(file.path, (text) => fault ??= text);
    await forEachGameIn(source, undefined, (game) => writer.add(game.number, game));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    fault = error.words;
  }
  writer.finish();
  cache?.finish(file, count, fault);
  return fault;
}
