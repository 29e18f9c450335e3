import { pathToFileURL } from "node:url";
import { CATALOGUE } from "../../app/catalogue.ts";
import { findEntry } from "../../app/entries.ts";
import type { Network } from "../../app/link/network.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { App } from "../../app/screens/app.ts";
import { homeScreen } from "../../app/screens/home/home.ts";
import { Navigator } from "../../app/screens/navigator.ts";
import { type GamePlan, resumedPlan } from "../../app/play/game/game-plan.ts";
import type { Settings } from "../../app/profile/settings.ts";
import type { ColourDepth } from "../../render/terminal/colour-codes.ts";
import type { Console, ConsoleListener } from "../../render/terminal/console.ts";
import { InputDecoder } from "../../render/terminal/decoder.ts";
import { ENTRY, scratchFolder } from "./cli.ts";
import { click, Screen } from "./screen.ts";

interface Options {
  width?: number;
  height?: number;
  home?: string;
  depth?: ColourDepth;
  settings?: Partial<Settings>;
  reportsReleases?: boolean;
  network?: Network;
}

export const ANN = { kind: "person", name: "Ann" };
export const BEN = { kind: "person", name: "Ben" };
export const bot = (text: string) => ({ kind: "bot", name: text, spec: text });

/** The part of a plan for a game in which the players have made these moves. */
export const underWay = (moves: string) => ({ opening: moves.split(" "), preset: 0 });

/** The plan that takes up Ann's saved game, which has no moves unless `saved` gives some. */
export function resumedTetris(variant: string, saved: object) {
  const usual = { id: "old", game: "tetris", seed: 1, players: ["Ann"], bots: [null], moves: [] };
  return resumedPlan(findEntry("tetris"), { ...usual, variant, ...saved });
}

/** All the screens, in this process, on an emulated terminal. They are in ASCII unless told. */
export class TestApp extends Screen implements Console {
  readonly app: App;
  readonly store: DataFolder;
  readonly navigator: Navigator;
  readonly reportsReleases: boolean;
  hasEnded = false;
  readonly #decoder = new InputDecoder();
  #listener!: ConsoleListener;

  constructor(
    {
      width,
      height,
      home = scratchFolder(),
      depth = 3,
      settings,
      reportsReleases = false,
      network,
    }: Options = {},
  ) {
    super(width, height);
    this.reportsReleases = reportsReleases;
    this.store = new DataFolder(home);
    const overrides = { ascii: true, animation: false, hasAskedName: true, ...settings };
    this.app = new App({
      startWorker: () => new Worker(pathToFileURL(ENTRY), { type: "module" }),
      console: this,
      store: this.store,
      loadNetwork: network && (() => Promise.resolve(network)),
      catalogue: CATALOGUE,
      depth,
      overrides,
    });
    this.navigator = new Navigator(this.app);
    this.app.open(homeScreen(this.app, this.navigator));
    this.app.run();
  }

  get size() {
    return { width: this.emulator.cols, height: this.emulator.rows };
  }

  get session() {
    return this.navigator.current!.session;
  }

  open(listener: ConsoleListener) {
    this.#listener = listener;
  }

  suspend() {
    this.#listener.interrupted();
    this.#listener.repaint();
  }

  close() {
    this.hasEnded = true;
  }

  start(game: string, plan: Partial<GamePlan> = {}) {
    const entry = findEntry(game);
    const players = [ANN, BEN].slice(0, entry.game.seats.length);
    this.navigator.start({
      entry,
      setup: { variant: entry.game.variants[0].name },
      seed: 1,
      players,
      ...plan,
    });
    this.app.refresh();
    return this;
  }

  /** Each key arrives in a read of its own. */
  type(...keys: string[]) {
    for (const key of keys) {
      this.#listener.receive([
        ...this.#decoder.push(new TextEncoder().encode(key)),
        ...this.#decoder.flush(),
      ]);
    }
  }

  async clickCells(...names: string[]) {
    for (const name of names) this.type(click(...await this.cell(name)));
  }

  async clickText(text: string) {
    this.type(click(...await this.find(text)));
  }

  /** From the menu, opens a row of its second page. */
  async more(text: string) {
    await this.clickText("More");
    await this.clickText(text);
  }

  resize(width: number, height: number) {
    this.emulator.resize(width, height);
    this.#listener.repaint();
  }

  async [Symbol.asyncDispose]() {
    this.app.end("quit");
    await this.rows();
    this.emulator.dispose();
  }
}
