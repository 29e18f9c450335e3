/**
 * The one module that touches the user's data. Each game is a file of its own and scores are
 * derived from those, so two Parlors never need to write the same file, settings and training apart.
 */
import { reasonOf } from "../ai/system-errors.ts";
import { InputError } from "../games/errors.ts";
import { type GameSummary, summaryOf } from "../games/game-summary.ts";
import { NO_TRAINING, parseTraining, type Training } from "../games/progress.ts";
import { parseSavedGame, type SavedGame } from "../games/saved-game.ts";
import { printable } from "../games/text.ts";
import {
  DEFAULT_SETTINGS,
  parseSettings,
  type Settings,
  type SettingsChange,
} from "../render/settings.ts";
import type { Shelf, Store } from "../render/store.ts";
import { isUtf16, NOT_UTF8 } from "./encoding.ts";
import { join, SEPARATOR } from "./data-path.ts";
import { GameIndex, type IndexEntry, stampOf } from "./game-index.ts";
import { writeWhole } from "./whole-file.ts";

const SETTINGS_FILE = "settings.json";
const TRAINING_FILE = "training.json";
const ENDING = ".json";
const UTF8 = new TextDecoder();

export class DataFolder implements Store {
  readonly #warned = new Set<string>();
  #warnings: string[] = [];
  #hasCheckedFinished = false;
  readonly #folders: Readonly<Record<Shelf, string>>;
  readonly #indexes: Readonly<Record<Shelf, GameIndex>>;

  constructor(
    readonly path: string,
  ) {
    this.#folders = { unfinished: join(path, "saves"), finished: join(path, "games") };
    this.#indexes = {
      unfinished: new GameIndex(join(path, "index"), "saves"),
      finished: new GameIndex(join(path, "index"), "games"),
    };
  }

  settings(): Settings {
    return this.#read(join(this.path, SETTINGS_FILE), parseSettings) ?? DEFAULT_SETTINGS;
  }

  changeSettings(change: SettingsChange): void {
    const current = this.settings();
    this.#rewrite(SETTINGS_FILE, { ...current, ...change(current) });
  }

  training(): Training {
    return this.#read(join(this.path, TRAINING_FILE), parseTraining) ?? NO_TRAINING;
  }

  changeTraining(change: (current: Training) => Training): void {
    this.#rewrite(TRAINING_FILE, change(this.training()));
  }

  save(game: SavedGame): boolean {
    const isOver = game.result !== undefined;
    const isSaved = this.#write(
      this.#gameFile(isOver ? "finished" : "unfinished", game.id),
      game,
      isOver,
    );
    if (isSaved && isOver) this.discard(game.id);
    return isSaved;
  }

  discard(id: string): void {
    this.#remove(this.#gameFile("unfinished", id));
  }

  summaries(shelf: Shelf): readonly GameSummary[] {
    const summaries = this.#indexes[shelf].update(
      this.#idsOn(shelf),
      (id, known) => this.#entry(shelf, id, known),
    );
    this.#hasCheckedFinished ||= shelf === "finished";
    // A kill can fall between writing the finished game and removing its save.
    const over = new Set(
      shelf === "unfinished" && summaries.length > 0 ? this.#idsOn("finished") : [],
    );
    return summaries.filter(({ id }) => !over.has(id)).map((summary) => ({
      summary,
      time: Date.parse(summary.date),
    }))
      .sort((a, b) => b.time - a.time || (a.summary.id < b.summary.id ? 1 : -1))
      .map(({ summary }) => summary);
  }

  /** The file's name decides the id, so that a copied or renamed save is a game of its own. */
  load(shelf: Shelf, id: string): SavedGame | undefined {
    const game = this.#read(this.#gameFile(shelf, id), parseSavedGame);
    return game && { ...game, id };
  }

  takeWarnings(): string[] {
    return this.#warnings.splice(0);
  }

  #gameFile(shelf: Shelf, id: string): string {
    return join(this.#folders[shelf], id + ENDING);
  }

  #idsOn(shelf: Shelf): string[] {
    const folder = this.#folders[shelf];
    try {
      // A hidden file, such as the `._` twin that macOS leaves on a shared disk, is not a game.
      return [...Deno.readDirSync(folder)]
        .filter(({ name }) => name.endsWith(ENDING) && !name.startsWith("."))
        .map(({ name }) => name.slice(0, -ENDING.length));
    } catch (error) {
      if (!isAbsent(error)) this.#warn(folder, `cannot read ${folder}: ${reasonOf(error)}`);
      return [];
    }
  }

  #entry(shelf: Shelf, id: string, known: IndexEntry | undefined): IndexEntry | undefined {
    // Parlor never rewrites a finished game, so one look at it lasts for the run.
    if (known && shelf === "finished" && this.#hasCheckedFinished) return known;
    const file = this.#gameFile(shelf, id);
    return this.#orWarn(file, () => {
      // Taken first, so that a change during the reading shows next time.
      const stamp = stampOf(Deno.statSync(file));
      if (known?.stamp === stamp) return known;
      const data = readJson(file);
      parseSavedGame(data);
      // From the file as it is, so that the index keeps what only a newer Parlor knows of.
      return { stamp, summary: summaryOf({ ...data as SavedGame, id }) };
    });
  }

  #read<Content>(file: string, parse: (data: unknown) => Content): Content | undefined {
    return this.#orWarn(file, () => parse(readJson(file)));
  }

  #orWarn<Content>(file: string, read: () => Content): Content | undefined {
    try {
      return read();
    } catch (error) {
      if (isAbsent(error)) return undefined;
      const reason = error instanceof SyntaxError
        ? "damaged"
        : error instanceof InputError
        ? error.message
        : reasonOf(error);
      this.#warn(file, `${file}: ${reason}. It is kept as it is, and not used.`);
      return undefined;
    }
  }

  /** A file that could not be read is left as it is. */
  #rewrite(name: string, content: unknown): void {
    const file = join(this.path, name);
    if (!this.#warned.has(file)) this.#write(file, content, true);
  }

  /** `flush` waits for the disk. */
  #write(file: string, content: unknown, flush: boolean): boolean {
    try {
      Deno.mkdirSync(file.slice(0, file.lastIndexOf(SEPARATOR) + 1), { recursive: true });
      writeWhole(file, `${JSON.stringify(content)}\n`, flush);
      return true;
    } catch (error) {
      this.#warnUnwritable(error);
      return false;
    }
  }

  #remove(file: string): void {
    try {
      Deno.removeSync(file);
    } catch (error) {
      if (!isAbsent(error)) this.#warnUnwritable(error);
    }
  }

  #warnUnwritable(error: unknown): void {
    this.#warn(
      this.path,
      `cannot save in ${this.path}: ${reasonOf(error)}. The game goes on without saving.`,
    );
  }

  #warn(subject: string, message: string): void {
    if (!this.#warned.has(subject)) this.#warnings.push(printable(message));
    this.#warned.add(subject);
  }
}

function isAbsent(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory;
}

function readJson(file: string): unknown {
  const text = UTF8.decode(Deno.readFileSync(file));
  if (isUtf16(text)) throw new InputError(NOT_UTF8);
  return JSON.parse(text);
}
