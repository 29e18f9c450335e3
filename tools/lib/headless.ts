import { assert } from "@std/assert";
import type { StartWorker } from "../../ai/workers/workers.ts";
import { CATALOGUE } from "../../app/catalogue.ts";
import "../../app/entries.ts";
import { App } from "../../app/screens/app.ts";
import { homeScreen } from "../../app/screens/home/home.ts";
import { ListScreen } from "../../app/screens/widgets/list.ts";
import { Navigator } from "../../app/screens/navigator.ts";
import type { Store } from "../../app/profile/store.ts";
import type { Console, ConsoleListener } from "../../render/terminal/console.ts";
import { InputDecoder } from "../../render/terminal/decoder.ts";
import { KEY, sleep } from "../../tests/support/screen.ts";

const KEPT_CHARACTERS = 2 ** 17;

/** A worker that never answers. */
export const idleThread: StartWorker = () => ({
  onmessage: null,
  onerror: null,
  terminate() {},
  postMessage() {},
});

/** The screens with no terminal behind them, which is much cheaper than the tests' emulator. */
export class Headless implements Console {
  readonly size = { width: 80, height: 24 };
  readonly reportsReleases = false;
  readonly navigator: Navigator;
  /** The latest of what has been written. */
  output = "";
  #listener: ConsoleListener | undefined;

  constructor(store: Store, startWorker: StartWorker) {
    const options = { store, startWorker, catalogue: CATALOGUE, overrides: {} };
    const app = new App({ ...options, console: this, depth: 3 });
    this.navigator = new Navigator(app);
    app.open(homeScreen(app, this.navigator));
    app.run();
  }

  open(listener: ConsoleListener): void {
    this.#listener = listener;
  }

  write(text: string): void {
    this.output = (this.output.length > KEPT_CHARACTERS ? "" : this.output) + text;
  }

  suspend(): void {}

  close(): void {}

  /** Goes from list to list, each time by the first row that starts with the label. */
  async choose(...labels: readonly string[]): Promise<void> {
    for (const label of labels) {
      const { top } = this.navigator.app;
      assert(top instanceof ListScreen, `no list offers ${label}`);
      top.selected = top.options.rows().findIndex((row) => row.label.startsWith(label));
      assert(top.selected >= 0, `no row is called ${label}`);
      await this.type(KEY.enter);
    }
  }

  async type(...keys: string[]): Promise<void> {
    for (const key of keys) {
      this.#listener?.receive(new InputDecoder().push(new TextEncoder().encode(key)));
      await sleep(0);
    }
  }

  [Symbol.dispose](): void {
    this.navigator.app.end("quit");
  }
}
