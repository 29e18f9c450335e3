/** The data folder's files. Each is damaged in turn, and the screens that use it are then opened. */
import { assert, assertEquals } from "@std/assert";
import { cpSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { DataFolder } from "../../../app/profile/store/data-folder.ts";
import { InputError } from "../../../words/errors.ts";
import type { Random } from "../../../games/math/random.ts";
import { KEY } from "../../../tests/support/screen.ts";
import { ROOT } from "../../lib/route.ts";
import { Headless, idleThread } from "../../lib/headless.ts";
import { mutatedBytes, textTarget } from "./mutate.ts";
import { fixtures } from "./samples.ts";
import { checkWhole, type Target } from "./trial.ts";

/** No sample has this id, or it would rightly be taken for a copy of the sound game. */
const GAME_ID = "sound";
const KEYS = [KEY.enter, KEY.enter, KEY.down, KEY.down, KEY.right, KEY.left, KEY.end];
const GAMES = fixtures(/(?:^data-v\d+\/\w+\/|^saved-game).*\.json$/).map((text) => text.trim());
const encoder = new TextEncoder();
const SOUND_GAME = encoder.encode(
  JSON.stringify({ ...JSON.parse(fixtures(/20261225-102028-0d16138e/)[0]), id: GAME_ID }),
);

/** The rows that lead from the menu to a screen. */
type Way = readonly string[];

const CONTINUE = ["More", "Continue"];
const PAST_GAMES = ["More", "Past games"];
const SCORES = ["More", "Scores"];
const SETTINGS = ["More", "Settings"];
const ANALYSIS = ["More", "Analysis board"];
const STUDIES = [...ANALYSIS, "Saved studies"];

/** Opens a screen and presses a few keys there. */
async function visit(home: string, way: Way, input: string, random: Random): Promise<void> {
  using screen = new Headless(new DataFolder(home), idleThread);
  await screen.choose(...way);
  await screen.type(KEY.enter, ...Array.from({ length: 4 }, () => random.pick(KEYS)));
  checkWhole(screen.output, input);
}

function put(path: string, bytes: Uint8Array): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeFileSync(path, bytes);
}

export function storedTargets(folder: string): Target[] {
  const home = `${folder}/home`;
  const fileTarget = (file: string, samples: readonly string[], ways: readonly Way[]): Target =>
    textTarget(
      file,
      samples.map((text) => JSON.stringify(JSON.parse(text))),
      async (text, random) => {
        rmSync(home, { recursive: true, force: true });
        put(`${home}/games/${GAME_ID}.json`, SOUND_GAME);
        put(`${home}/${file}`, encoder.encode(text));
        const store = new DataFolder(home);
        const listed = store.summaries("finished").length + store.summaries("unfinished").length +
          store.studies().length;
        store.settings();
        store.training();
        store.sources();
        const [refusal] = store.takeWarnings();
        assert(refusal || listed === (file.includes("/") ? 2 : 1), "a file was dropped");
        if (!refusal || random.below(8) === 0) await visit(home, random.pick(ways), text, random);
        if (!refusal) return;
        assertEquals(Deno.readFileSync(`${home}/${file}`), encoder.encode(text));
        throw new InputError(refusal);
      },
    );
  const index = Deno.readFileSync(`${ROOT}tests/fixtures/game-index-v2.txt`);
  const indexed = `${folder}/indexed`;
  cpSync(`${ROOT}tests/fixtures/data-v1`, indexed, { recursive: true });
  const summaries = new DataFolder(indexed).summaries("finished");
  return [
    fileTarget("saves/a.json", GAMES, [CONTINUE]),
    fileTarget("games/a.json", GAMES, [PAST_GAMES, SCORES, ["Train"], ["Reversi"]]),
    fileTarget("settings.json", fixtures(/settings.*\.json$/), [["Today"], SETTINGS, ["Tetris"]]),
    fileTarget("training.json", fixtures(/^training.*\.json$/), [["Train"], SCORES]),
    fileTarget("studies/a.json", fixtures(/^study.*\.json$/), [STUDIES]),
    fileTarget("database.json", fixtures(/^database.*\.json$/), [ANALYSIS]),
    {
      name: "the index",
      attempt(random) {
        put(`${indexed}/index/games.txt`, mutatedBytes(index, random));
        assertEquals(new DataFolder(indexed).summaries("finished"), summaries);
      },
    },
  ];
}
