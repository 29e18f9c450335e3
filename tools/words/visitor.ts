/** Walks through the screens in this process, and notes what each shows and what it loses. */
import { pathToFileURL } from "node:url";
import type { StartWorker, Thread } from "../../ai/workers/workers.ts";
import { CATALOGUE } from "../../app/catalogue.ts";
import type { Network } from "../../app/link/network.ts";
import type { Settings } from "../../app/profile/settings.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { App, type Screen } from "../../app/screens/app.ts";
import { homeScreen } from "../../app/screens/home/home.ts";
import { Navigator } from "../../app/screens/navigator.ts";
import { ListScreen } from "../../app/screens/widgets/list.ts";
import type { Row } from "../../app/screens/widgets/rows.ts";
import { Canvas, Frame } from "../../render/draw/canvas.ts";
import { spanOf } from "../../render/draw/text.ts";
import { frameText } from "../../render/terminal/ansi.ts";
import type { Console, ConsoleListener } from "../../render/terminal/console.ts";
import { InputDecoder } from "../../render/terminal/decoder.ts";
import { ENTRY, scratchFolder } from "../../tests/support/cli.ts";
import { sleep } from "../../tests/support/screen.ts";
import type { Message } from "../../words/message.ts";
import { say, worded } from "../../words/say.ts";
import { idleThread } from "../lib/headless.ts";

export interface Sight {
  readonly name: string;
  readonly text: string;
  /** Text that was cut short, fell off its area or was written over. */
  readonly losses: readonly string[];
  /** Set where only the selection or a value differs from the sight before. */
  readonly isVariation?: boolean;
}

export interface Visit {
  see(sight: Sight): void;
  readonly settings?: Partial<Settings>;
  /** Without workers, no bot, hint or review ever answers. */
  readonly hasWorkers?: boolean;
  readonly home?: string;
  readonly network?: Network;
}

const PATIENCE_MS = 8000;
const MAX_CHOICES = 12;
const CLIPPED = /(?<![.\d])\.\.(?!\.)|\d\.\.(?!\.)/;

/** Tells which screen it last drew. */
class WatchedApp extends App {
  drawn: Screen | undefined;
  readonly loads: Promise<unknown>[] = [];
  readonly #watched = new WeakSet<Screen>();

  override holdInput(loading: Promise<unknown>): Promise<void> {
    const held = super.holdInput(loading);
    this.loads.push(held);
    return held;
  }

  override open(screen: Screen): void {
    super.open(this.#watch(screen));
  }

  override openFromHome(screen: Screen): void {
    super.openFromHome(this.#watch(screen));
  }

  #watch(screen: Screen): Screen {
    if (this.#watched.has(screen)) return screen;
    this.#watched.add(screen);
    const draw = screen.draw.bind(screen);
    screen.draw = (canvas, now) => {
      this.drawn = screen;
      draw(canvas, now);
    };
    return screen;
  }
}

/** Every text that `draw` tries to write. */
function writtenBy(draw: () => void): string[] {
  const { write } = Canvas.prototype;
  const written: string[] = [];
  Canvas.prototype.write = function (x, y, line): number {
    written.push(line.map((part) => spanOf(part).text).join("").trim());
    return write.call(this, x, y, line);
  };
  try {
    draw();
  } finally {
    Canvas.prototype.write = write;
  }
  return written;
}

export class Visitor implements Console {
  readonly size = { width: 80, height: 24 };
  readonly reportsReleases = true;
  readonly app: WatchedApp;
  readonly navigator: Navigator;
  #listener: ConsoleListener | undefined;
  readonly #asked = new Map<Thread, number>();

  constructor(readonly visit: Visit) {
    const { home = scratchFolder(), settings, hasWorkers, network } = visit;
    this.app = new WatchedApp({
      console: this,
      store: new DataFolder(home),
      catalogue: CATALOGUE,
      startWorker: hasWorkers ? this.#startWorker : idleThread,
      loadNetwork: network && (() => Promise.resolve(network)),
      depth: 3,
      overrides: { animation: false, ...settings },
    });
    this.navigator = new Navigator(this.app);
    this.app.open(homeScreen(this.app, this.navigator));
    this.app.run();
  }

  open(listener: ConsoleListener): void {
    this.#listener = listener;
  }

  write(): void {}

  suspend(): void {}

  close(): void {}

  get list(): ListScreen | undefined {
    return this.app.drawn instanceof ListScreen ? this.app.drawn : undefined;
  }

  /** Notes the screen as it is now, and returns its text. */
  look(name: string, isVariation = false): string {
    if (!isVariation) this.app.refresh();
    const frame = new Frame(this.size.width, this.size.height);
    const written = writtenBy(() => this.app.drawn!.draw(new Canvas(frame), performance.now()));
    const text = frameText(frame);
    // A board that needs every row may cover the title and its aside, and a page may scroll.
    const title = written.findIndex((line) =>
      line.startsWith("Parlor ·") || line.startsWith("Parlor /")
    );
    if (title > 0 && !text.startsWith(" Parlor")) written.splice(title - 1, 2);
    const scrolls = text.includes(say("widgets.more"));
    const losses = written.filter((line) =>
      /\p{L}{2}|\p{sc=Han}/u.test(line) &&
      (CLIPPED.test(line) || (!scrolls && !text.includes(line)))
    );
    const { width, height } = this.app.drawn!.minimumSize();
    if (width > frame.width || height > frame.height) losses.push(`needs ${width}x${height}`);
    this.visit.see({ name, text, losses, isVariation });
    return text;
  }

  /** Types, and waits for what that sets going. */
  async type(...keys: string[]): Promise<void> {
    for (const key of keys) {
      const decoder = new InputDecoder();
      this.#listener?.receive([...decoder.push(new TextEncoder().encode(key)), ...decoder.flush()]);
    }
    await this.settle();
  }

  async settle(): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    await sleep(0);
    await Promise.all(this.app.loads);
    while ([...this.#asked.values()].some((count) => count > 0) && performance.now() < deadline) {
      await sleep(20);
    }
    this.app.refresh();
  }

  /** Chooses the row of a list that has this label. */
  async choose(label: Message): Promise<void> {
    const list = this.list;
    const at = list?.options.rows().findIndex((row) => row.label.startsWith(worded(label))) ?? -1;
    if (!list || at < 0) throw new Error(`no row is ${label.id}:\n${this.look("lost")}`);
    list.selected = at;
    await this.type("\r");
  }

  /** Looks at a screen and, if it is a list, at each of its rows with each of its values. */
  browse(name: string): void {
    this.look(name);
    const list = this.list;
    if (!list) return;
    const rows = (): readonly Row[] => list.options.rows();
    const { selected } = list;
    for (const { label, value: first } of rows()) {
      const row = (): Row | undefined => rows().find((each) => each.label === label);
      for (let turn = 0; turn < MAX_CHOICES && row(); turn++) {
        list.selected = rows().findIndex((each) => each.label === label);
        this.look(name, true);
        if (!row()?.cycle || label === say("settings.language")) break;
        row()?.cycle?.(1);
        if (row()?.value === first) break;
      }
    }
    list.selected = selected;
  }

  [Symbol.dispose](): void {
    this.app.end("quit");
  }

  /** A real worker, whose unanswered questions are counted. */
  readonly #startWorker: StartWorker = () => {
    const worker = new Worker(pathToFileURL(ENTRY), { type: "module" });
    const count = (step: number): void =>
      void this.#asked.set(thread, (this.#asked.get(thread) ?? 0) + step);
    const thread: Thread = {
      onmessage: null,
      onerror: null,
      postMessage(request): void {
        count(1);
        worker.postMessage(request);
      },
      terminate: () => {
        this.#asked.delete(thread);
        worker.terminate();
      },
    };
    worker.onmessage = (event) => {
      if (event.data.kind !== "update") count(-1);
      thread.onmessage?.(event);
    };
    return thread;
  };
}
