/**
 * The one module that touches the user's data. Each game is a file of its own and scores are
 * derived from those, so two Parlors never need to write the same file, settings apart.
 */
import { basename, dirname, join } from "node:path";
import { InputError } from "../games/errors.ts";
import { type GameSummary, summaryOf } from "../games/game-summary.ts";
import { parseSavedGame, type SavedGame } from "../games/saved-game.ts";
import { printable } from "../games/text.ts";
import {
  DEFAULT_SETTINGS,
  parseSettings,
  type Settings,
  type SettingsChange,
} from "../render/settings.ts";
import type { Shelf, Store } from "../render/store.ts";
import { reasonOf } from "./files.ts";
import { writeWhole } from "./whole-file.ts";

const SETTINGS_FILE = "settings.json";
const UNFINISHED = "saves";
const FINISHED = "games";

export class DataFolder implements Store {
  readonly #warned = new Set<string>();
  #warnings: string[] = [];
  /** A finished game never changes, so each is read once. */
  readonly #finished = new Map<string, SavedGame | undefined>();

  constructor(
    readonly path: string,
  ) {}

  settings(): Settings {
    return this.#read(join(this.path, SETTINGS_FILE), parseSettings) ?? DEFAULT_SETTINGS;
  }

  changeSettings(change: SettingsChange): void {
    const file = join(this.path, SETTINGS_FILE);
    const current = this.settings();
    const isUnreadable = this.#warned.has(file);
    if (!isUnreadable) this.#write(file, { ...current, ...change(current) }, true);
  }

  save(game: SavedGame): boolean {
    const isOver = game.result !== undefined;
    const isSaved = this.#write(
      this.#gameFile(isOver ? FINISHED : UNFINISHED, game.id),
      game,
      isOver,
    );
    if (isSaved && isOver) this.discard(game.id);
    return isSaved;
  }

  discard(id: string): void {
    this.#remove(this.#gameFile(UNFINISHED, id));
  }

  summaries(shelf: Shelf): readonly GameSummary[] {
    return this[shelf]().map(summaryOf);
  }

  load(shelf: Shelf, id: string): SavedGame | undefined {
    return this.#readGame(this.#gameFile(shelf === "finished" ? FINISHED : UNFINISHED, id));
  }

  unfinished(): SavedGame[] {
    const finished = new Set(this.#filesIn(FINISHED));
    const games = this.#filesIn(UNFINISHED).flatMap((file) => this.#readGame(file) ?? []);
    // A kill can fall between writing the finished game and removing its save.
    return latestFirst(games.filter(({ id }) => !finished.has(this.#gameFile(FINISHED, id))));
  }

  finished(): SavedGame[] {
    return latestFirst(
      this.#filesIn(FINISHED).flatMap((file) => {
        if (!this.#finished.has(file)) this.#finished.set(file, this.#readGame(file));
        return this.#finished.get(file) ?? [];
      }),
    );
  }

  takeWarnings(): string[] {
    return this.#warnings.splice(0);
  }

  #gameFile(folder: string, id: string): string {
    return join(this.path, folder, `${id}.json`);
  }

  #filesIn(name: string): string[] {
    const folder = join(this.path, name);
    try {
      // A hidden file, such as the `._` twin that macOS leaves on a shared disk, is not a game.
      return [...Deno.readDirSync(folder)].filter((entry) => /^[^.].*\.json$/.test(entry.name))
        .map((entry) => join(folder, entry.name));
    } catch (error) {
      if (!isAbsent(error)) this.#warn(folder, `cannot read ${folder}: ${reasonOf(error)}`);
      return [];
    }
  }

  /** The file's name decides the id, so that a copied or renamed save is a game of its own. */
  #readGame(file: string): SavedGame | undefined {
    const game = this.#read(file, parseSavedGame);
    return game && { ...game, id: basename(file, ".json") };
  }

  #read<Content>(file: string, parse: (data: unknown) => Content): Content | undefined {
    try {
      return parse(JSON.parse(new TextDecoder().decode(Deno.readFileSync(file))));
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

  /** `flush` waits for the disk. */
  #write(file: string, content: unknown, flush: boolean): boolean {
    try {
      Deno.mkdirSync(dirname(file), { recursive: true });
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

function latestFirst(games: SavedGame[]): SavedGame[] {
  return games.sort((a, b) => b.date.localeCompare(a.date));
}
