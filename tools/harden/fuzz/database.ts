/** The database's index. A damaged one must be passed over, or still say what the games do. */
import { assert, assertEquals } from "@std/assert";
import { indexFile } from "../../../app/database/index-job.ts";
import { stamped } from "../../../app/database/source-files.ts";
import { type IndexedFile, layerOf, VolumeCache } from "../../../app/database/volume-cache.ts";
import { findEntry } from "../../../app/entries.ts";
import { formatTranscript } from "../../../games/formats/transcript.ts";
import { randomTree } from "../../../tests/support/games.ts";
import { mutatedBytes } from "./mutate.ts";
import type { Target } from "./trial.ts";

/** Enough for the index to be stored. */
const GAMES = 60;
const PLIES = 12;
const FIRST_STONES = 4;

function contentsOf({ volumes, fault }: IndexedFile): unknown {
  const read = volumes.map((volume) => ({
    ...volume,
    trails: Array.from(
      { length: PLIES + 1 },
      (_, ply) => layerOf(volume, FIRST_STONES + ply)?.join(),
    ),
  }));
  return { volumes: read, fault };
}

export async function databaseTargets(folder: string): Promise<Target[]> {
  const [path, cacheFolder] = [`${folder}/games.txt`, `${folder}/index`];
  const { game } = findEntry("reversi");
  const trees = Array.from({ length: GAMES }, (_, seed) => randomTree(game, seed, PLIES));
  Deno.writeTextFileSync(path, trees.map(({ moves }) => formatTranscript(game, moves)).join("\n"));
  const file = await stamped(path);
  await indexFile({ file, cacheFolder }, () => {});
  const cache = new VolumeCache(cacheFolder);
  const stored = await cache.read(file);
  assert(stored, "the index was not stored");
  const sound = contentsOf(stored);
  return [...Deno.readDirSync(cacheFolder)].map(({ name }) => name).sort().map((name) => {
    const entry = `${cacheFolder}/${name}`;
    const whole = Deno.readFileSync(entry);
    return {
      name,
      async attempt(random, note) {
        const damaged = mutatedBytes(whole, random);
        note(damaged.join());
        Deno.writeFileSync(entry, damaged);
        try {
          const read = await cache.read(file);
          if (read) assertEquals(contentsOf(read), sound);
        } finally {
          Deno.writeFileSync(entry, whole);
        }
      },
    };
  });
}
