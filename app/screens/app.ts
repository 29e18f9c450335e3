/** The event loop: a stack of screens, of which the top one is given input and drawn. */
import { Thinker } from "../../ai/workers/thinker.ts";
import type { StartWorker } from "../../ai/workers/workers.ts";
import type { Size } from "../../games/game.ts";
import { Canvas, Frame } from "../../render/draw/canvas.ts";
import { drawTooSmall, drawWarnings } from "../../render/draw/notices.ts";
import { isLight } from "../../render/draw/style.ts";
import { commandOf, type Input, isKey } from "../../render/terminal/keys.ts";
import type { Settings, SettingsChange } from "../profile/settings.ts";
import { isSamePerson } from "../profile/people.ts";
import { type PersonChange, type PersonSteps, settingsAfter } from "../profile/person-change.ts";
import type { Store } from "../profile/store.ts";
import { CLEAR_SCREEN, difference } from "../../render/terminal/ansi.ts";
import { chosenDepth, type ColourDepth } from "../../render/terminal/colour-codes.ts";
import type { Console } from "../../render/terminal/console.ts";
import { keyPress, type TerminalEvent } from "../../render/terminal/decoder.ts";
import { MAX_PASTE_LENGTH } from "../../render/terminal/paste.ts";
import { type Look, lookOf } from "../../render/draw/theme.ts";
import type { Entry } from "../../render/view.ts";
import type { Network } from "../link/network.ts";
import type { Listing } from "../listing.ts";
import { say } from "../../words/say.ts";

export interface Screen {
  /** The least room that it can be used in. */
  minimumSize(): Size;
  draw(canvas: Canvas, now: number): void;
  /** Returns whether the input was used. If not, Esc goes back and the quit key quits. */
  handle(input: Input, now: number): boolean;
  /** Takes pasted text, which may hold line breaks and controls. Without this it is ignored. */
  paste?(text: string, now: number): void;
  /** Lets time pass. Returns how soon to be called again; undefined if only input can change it. */
  update?(now: number): number | undefined;
  /** The screen has been covered, left or stopped: clocks and searches should rest. */
  rest?(): void;
  /**
   * The screen has been left: its workers and programs should end. It may be opened again.
   * Parlor does not exit before a promise that this returns has settled.
   */
  close?(): unknown;
  /** Whether it wants to hear of keys being let go. */
  readonly wantsReleases?: boolean;
  /** The terminal's window has lost the keyboard. */
  loseFocus?(): void;
}

export interface AppOptions {
  readonly console: Console;
  readonly store: Store;
  readonly catalogue: readonly Listing[];
  readonly startWorker: StartWorker;
  /** Loads the network, for playing a friend. Without it there is none. */
  readonly loadNetwork?: () => Promise<Network>;
  /** What the terminal seems to have. The settings can overrule it. */
  readonly depth: ColourDepth;
  /** Settings that flags decide for this run. */
  readonly overrides: Partial<Settings>;
}

export type Ending = "quit" | "interrupted";

/** A warning stays at least this long, so that a stream of key presses cannot sweep it away. */
const WARNING_MS = 3000;
/** How often to try again to save what the disk has refused. */
const SAVE_AGAIN_MS = 1000;
const BELL = "\x07";

export class App {
  readonly console: Console;
  readonly store: Store;
  readonly catalogue: readonly Listing[];
  /** Analysis has a worker of its own, so that a hint never waits for an opponent. */
  readonly analyst: Thinker;
  /** So have puzzles, so that judging a move never waits for the next one to be made. */
  readonly composer: Thinker;
  readonly startWorker: StartWorker;
  readonly loadNetwork: AppOptions["loadNetwork"];
  /** Told of a person who has been renamed, merged or deleted. */
  personChanged: ((change: PersonChange) => void) | undefined;
  readonly #depth: ColourDepth;
  readonly #screens: Screen[] = [];
  #settings: Settings;
  /** When the names in the settings were last brought up to date. */
  #namedAt = Date.now();
  #look: Look | undefined;
  #isOnLight = false;
  #shown = new Frame(0, 0);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;
  #warnings: string[] = [];
  #warnedAt = 0;
  /** How many loads the input in `#held` is waiting for. */
  #loads = 0;
  readonly #held: TerminalEvent[] = [];
  #finish: ((ending: Promise<Ending>) => void) | undefined;

  constructor(
    { console, store, catalogue, startWorker, loadNetwork, depth, overrides }: AppOptions,
  ) {
    this.loadNetwork = loadNetwork;
    this.console = console;
    this.store = store;
    this.catalogue = catalogue;
    this.startWorker = startWorker;
    this.analyst = new Thinker(startWorker);
    this.composer = new Thinker(startWorker);
    this.#depth = depth;
    this.#settings = { ...store.settings(), ...overrides };
  }

  get settings(): Settings {
    return this.#settings;
  }

  get look(): Look {
    const depth = chosenDepth(this.#settings.colours, this.#depth);
    return this.#look ??= lookOf(this.#settings, depth, this.#isOnLight);
  }

  /** The place in the catalogue of the game that the menu last started, or else of the first. */
  get lastPlayed(): number {
    return Math.max(0, this.catalogue.findIndex(({ id }) => id === this.#settings.lastGame));
  }

  /** The warnings that the user has not yet dismissed. */
  get unreadWarnings(): readonly string[] {
    return [...this.#warnings, ...this.store.takeWarnings()];
  }

  changeSettings(change: SettingsChange): void {
    const { depth } = this.look;
    this.#settings = { ...this.#settings, ...change(this.#settings) };
    this.#look = undefined;
    this.store.changeSettings(change);
    // A cell that keeps its colour would keep the old codes for it.
    if (this.#finish && this.look.depth !== depth) this.#repaint();
  }

  /** Undefined if the store cannot make the change. */
  beginPersonChange(change: PersonChange): PersonSteps | undefined {
    const steps = this.store.beginPersonChange(change);
    if (!steps) return undefined;
    this.#settings = { ...this.#settings, ...settingsAfter(this.#settings, change) };
    this.#namedAt = Date.now();
    this.personChanged?.(change);
    return steps;
  }

  /** Shows the screens that have been opened until the user leaves. */
  run(): Promise<Ending> {
    return new Promise((resolve) => {
      this.#finish = resolve;
      this.console.open({
        receive: (events) => this.#receive(events),
        repaint: () => this.#repaint(),
        interrupted: () => {
          this.top?.rest?.();
          this.store.saveHeld();
        },
      });
      this.#repaint();
    });
  }

  /** Hands over these games, at once if they are loaded. Otherwise input waits until they are. */
  withGames(listings: readonly Listing[], use: (entries: Entry[]) => void): void {
    const loaded = listings.flatMap(({ loaded }) => loaded ?? []);
    if (loaded.length === listings.length) use(loaded);
    else this.holdInput(Promise.all(listings.map(({ load }) => load())).then(use));
  }

  /** What is typed until `loading` is done waits for it, in order. */
  async holdInput(loading: Promise<unknown>): Promise<void> {
    this.#loads++;
    await loading;
    this.#loads--;
    this.#receive(this.#held.splice(0));
  }

  open(screen: Screen): void {
    this.top?.rest?.();
    this.#screens.push(screen);
  }

  /** Opens a screen with nothing but the first between it and the way out. */
  openFromHome(screen: Screen): void {
    this.top?.rest?.();
    for (const left of this.#screens.splice(1, Infinity, screen)) {
      if (left !== screen) left.close?.();
    }
  }

  /** Opens a screen in place of the one on top. */
  replace(screen: Screen): void {
    this.back();
    this.open(screen);
  }

  back(): void {
    if (this.#screens.length <= 1) return this.end("quit");
    this.top?.rest?.();
    this.#screens.pop()?.close?.();
  }

  backToHome(): void {
    while (this.#screens.length > 1) this.back();
  }

  end(ending: Ending): void {
    this.top?.rest?.();
    this.store.saveHeld();
    if (this.store.isHolding) this.#warnings.push(say("notice.notSaved"));
    clearTimeout(this.#saveTimer);
    clearTimeout(this.#timer);
    const closing = Promise.all(this.#screens.map((screen) => screen.close?.()));
    this.analyst.close();
    this.composer.close();
    this.console.close();
    this.#finish?.(closing.then(() => ending));
    this.#finish = undefined;
  }

  /** Hands an input to the screen that is now on top. */
  forward(input: Input): void {
    this.#dispatch(input, performance.now());
  }

  ringBell(): void {
    if (this.#settings.bell) this.console.write(BELL);
  }

  /** Brings the screen up to date. Called after input, and by whatever an answer arrives at. */
  refresh(): void {
    const screen = this.top;
    if (!this.#finish || !screen) return;
    // Deno 2 loads its timers at their first use, which would hold up the first frame.
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    const now = performance.now();
    const frame = new Frame(this.#shown.width, this.#shown.height);
    const canvas = new Canvas(frame);
    if (this.#fits(screen)) {
      const delay = screen.update?.(now);
      if (screen !== this.top) return this.refresh();
      if (delay !== undefined) this.#timer = setTimeout(() => this.refresh(), delay);
      screen.draw(canvas, now);
    } else {
      screen.rest?.();
      drawTooSmall(canvas, screen.minimumSize());
    }
    if (this.store.isHolding) {
      this.#saveTimer ??= setTimeout(() => this.#saveAgain(), SAVE_AGAIN_MS);
    }
    this.#warn(this.store.takeWarnings(), now);
    drawWarnings(canvas, this.#warnings, this.look);
    const output = difference(this.#shown, frame, this.look.depth);
    this.#shown = frame;
    if (output !== "") this.console.write(output);
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  #fits(screen: Screen): boolean {
    const { width, height } = screen.minimumSize();
    return this.#shown.width >= width && this.#shown.height >= height;
  }

  #repaint(): void {
    const { width, height } = this.console.size;
    this.#shown = new Frame(width, height);
    this.console.write(CLEAR_SCREEN);
    this.refresh();
  }

  #saveAgain(): void {
    this.#saveTimer = undefined;
    this.store.saveHeld();
    this.refresh();
  }

  #warn(fresh: readonly string[], now: number): void {
    if (fresh.length > 0) [this.#warnings, this.#warnedAt] = [[...this.#warnings, ...fresh], now];
  }

  /** Another Parlor may have renamed, merged or deleted the people at this keyboard. */
  #followNames(): void {
    const { name, secondName } = this.#settings;
    const changes = [name, secondName].flatMap((each) =>
      this.store.changeOf(each, this.#namedAt) ?? []
    );
    // One who has taken the other's old name must not be renamed along with them.
    if (isSamePerson(changes[0]?.to ?? "", secondName)) changes.reverse();
    for (const change of changes) {
      this.#settings = { ...this.#settings, ...settingsAfter(this.#settings, change) };
      this.#namedAt = Date.now();
    }
  }

  #receive(events: readonly TerminalEvent[]): void {
    this.#followNames();
    for (const event of events) {
      if (!this.#finish) return;
      if (event.kind === "background") {
        [this.#isOnLight, this.#look] = [isLight(event.colour), undefined];
      }
      if (this.#loads > 0) {
        this.#held.push(event);
        continue;
      }
      if (event.kind === "focus-lost") this.top?.loseFocus?.();
      if (event.kind === "paste") this.#paste(event.text);
      if (event.kind === "paste-too-long") {
        this.#warn([say("notice.pasteTooLong", { count: MAX_PASTE_LENGTH })], performance.now());
      }
      const input = this.#inputOf(event);
      if (input) this.#dispatch(input, performance.now());
      // A clicked hint is a key that is let go at once.
      if (event.kind === "click" && input?.kind === "key") {
        this.#dispatch({ ...input, phase: "release" }, performance.now());
      }
    }
    this.refresh();
  }

  #paste(text: string): void {
    const screen = this.top;
    if (screen && this.#fits(screen)) screen.paste?.(text, performance.now());
  }

  #inputOf(event: TerminalEvent): Input | undefined {
    if (event.kind === "key") {
      return { ...event, command: commandOf(event.key, this.#settings.keys) };
    }
    if (event.kind !== "click" && event.kind !== "hover") return undefined;
    const target = this.#shown.targetAt(event.x, event.y);
    if (target && "index" in target) return { kind: event.kind, index: target.index };
    if (!target || event.kind !== "click") return undefined;
    const command = commandOf(target.key, this.#settings.keys);
    return { ...keyPress(target.key), command, isClicked: true };
  }

  #dispatch(input: Input, now: number): void {
    const screen = this.top;
    if (!screen) return;
    if (input.kind === "key" && input.phase === "release") {
      if (screen.wantsReleases) screen.handle(input, now);
      return;
    }
    if (isKey(input, "ctrl+c")) return this.end("interrupted");
    if (isKey(input, "ctrl+z")) return this.console.suspend();
    if (isKey(input, "ctrl+l")) return this.#repaint();
    if (input.kind !== "hover" && now - this.#warnedAt > WARNING_MS) this.#warnings = [];
    const fits = this.#fits(screen);
    if (fits && screen.handle(input, now)) return;
    if (input.command === "quit") this.end("quit");
    else if (isKey(input, "escape")) this.back();
  }
}
