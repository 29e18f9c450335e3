/** Takes the README's pictures of the real program, in a pseudo-terminal. Needs rsvg-convert. */
import { parlor, scratchFolder } from "../../tests/support/cli.ts";
import { Pty } from "../../tests/support/pty.ts";
import { KEY, sleep } from "../../tests/support/screen.ts";
import { ROOT } from "../lib/route.ts";
import { execute } from "../release/build.ts";
import { type Palette, screenSvg } from "./svg.ts";

const DARK: Palette = { foreground: "#dcdcdc", background: "#16171b" };
const LIGHT: Palette = { foreground: "#222222", background: "#fafaf7" };
const ROOMY = { width: 100, height: 31 };
const SETTLE_MS = 700;

const scratch = scratchFolder();

async function save(name: string, game: Pty, palette: Palette = DARK): Promise<void> {
  await sleep(SETTLE_MS);
  await game.rows();
  Deno.writeTextFileSync(`${scratch}/${name}.svg`, screenSvg(game.emulator, palette));
  await execute("rsvg-convert", [
    "--output",
    `${ROOT}docs/pictures/${name}.png`,
    `${scratch}/${name}.svg`,
  ]);
}

/** Plays the hinted move until the screen shows `afterMove(moves)`. */
async function followHints(
  game: Pty,
  moves: number,
  afterMove: (move: number) => RegExp,
): Promise<void> {
  await game.shows("Esc");
  for (let move = 1; move <= moves; move++) {
    game.type("i");
    await game.shows("Hint: ");
    game.type(KEY.enter);
    await game.shows(afterMove(move));
  }
}

const PICTURES: Readonly<Record<string, (name: string) => Promise<void>>> = {
  async reversi(name) {
    await using game = new Pty([
      "play",
      "reversi",
      "--vs",
      "expert",
      "--seed",
      "2",
      "--no-animation",
    ], ROOMY);
    await followHints(game, 14, (move) => new RegExp(`${2 * move - 1}\\. [a-h][1-8] +[a-h][1-8]`));
    game.type("e", "m");
    await game.shows(/Eval .* [-+0]/);
    await save(name, game);
  },
  async lines(name) {
    await using game = new Pty([
      "play",
      "lines",
      "--variant",
      "lines98",
      "--seed",
      "6",
      "--no-animation",
    ]);
    await followHints(game, 16, (move) => new RegExp(`Moves +${move}\\b`));
    await save(name, game);
  },
  async tetris(name) {
    await using game = new Pty([
      "watch",
      "tetris",
      "master",
      "expert",
      "--variant",
      "modern",
      "--seed",
      "3",
    ]);
    await game.shows("Speed");
    game.type("++");
    await game.shows(/Rows [7-9]/);
    game.type("--", "p");
    await save(name, game);
  },
  async review(name) {
    const log = `${scratch}/game.jsonl`;
    await parlor([
      "bench",
      "reversi",
      "expert",
      "expert",
      "--games",
      "2",
      "--jobs",
      "1",
      "--seed",
      "5",
      "--out",
      log,
    ]);
    await using game = new Pty(["replay", log, "--game", "2", "--review"]);
    await game.shows("Turning points");
    game.type(KEY.down.repeat(4));
    await save(name, game);
  },
  async menu(name) {
    await using game = new Pty(["--theme", "light"]);
    await game.shows("Tetris");
    await save(name, game, LIGHT);
  },
};

Deno.mkdirSync(`${ROOT}docs/pictures`, { recursive: true });
for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(PICTURES)) {
  await PICTURES[name](name);
}
