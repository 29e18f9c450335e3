/**
 * The user's data on disk. Each game is a file of its own and scores are
 * derived from those, so two Parlors never need to write the same file, settings and training apart.
 */
import { type GameSummary, playedAt, summaryOf } from "../game-summary.ts";
import { NO_TRAINING, parseTraining, type Training } from "../training.ts";
import { parseSavedGame, type SavedGame } from "../saved-game.ts";
import { parseSavedStudy, type SavedStudy } from "../saved-study.ts";
import { type Glance, parseGlance } from "../glance.ts";
import { gamesOfPerson } from "../people.ts";
import {
  type ChangeJournal,
  gameAfter,
  JOURNAL_VERSION,
  parseJournal,
  type PersonChange,
  type PersonSteps,
  settingsAfter,
  studyAfter,
  takeAllSteps,
  trainingAfter,
} from "../person-change.ts";
import { kindOf } from "../../../ai/protocols/path-kind.ts";
import {
  DEFAULT_SETTINGS,
  parseSettings,
  type Settings,
  type SettingsChange,
} from "../settings.ts";
import { NO_SOURCES, parseSources, type Sources } from "../sources.ts";
import type { Shelf, Store } from "../store.ts";
import { join } from "./data-path.ts";
import { GameIndex, type IndexEntry, stampOf, writeCache } from "./game-index.ts";
import { ENDING, JsonFiles, readJson } from "./json-files.ts";
import { SharedFile } from "./shared-file.ts";
import { RecentChanges } from "./recent-changes.ts";
import { flushFolder } from "../../files/whole-file.ts";

const OWNER_ONLY = 0o600;
const GLANCE_FILE = "menu.json";

type Folder = Shelf | "studies" | "links";

export class DataFolder implements Store {
  /** The games that are still to be written, by id, each with the save that it takes over from. */
  readonly #held = new Map<string, { readonly game: SavedGame; readonly replaces?: string }>();
  readonly #heldStudies = new Map<
    string,
    { readonly study: SavedStudy; readonly replaces?: string }
  >();
  readonly #files: JsonFiles;
  readonly #settings: SharedFile<Settings>;
  readonly #training: SharedFile<Training>;
  readonly #sources: SharedFile<Sources>;
  readonly #recentChanges: RecentChanges;
  #hasCheckedFinished = false;
  readonly #folders: Readonly<Record<Folder, string>>;
  readonly #indexes: Readonly<Record<Shelf, GameIndex>>;

  constructor(readonly path: string) {
    const files = this.#files = new JsonFiles(path);
    this.#settings = new SharedFile(files, "settings.json", parseSettings, DEFAULT_SETTINGS);
    this.#training = new SharedFile(files, "training.json", parseTraining, NO_TRAINING);
    this.#sources = new SharedFile(files, "database.json", parseSources, NO_SOURCES);
    this.#recentChanges = new RecentChanges(join(path, "index"));
    this.#folders = {
      unfinished: join(path, "saves"),
      finished: join(path, "games"),
      studies: join(path, "studies"),
      links: join(path, "links"),
    };
    this.#indexes = {
      unfinished: new GameIndex(join(path, "index"), "saves"),
      finished: new GameIndex(join(path, "index"), "games"),
    };
  }

  get isHolding(): boolean {
    return this.#held.size + this.#heldStudies.size > 0 ||
      [this.#settings, this.#training, this.#sources]
        .some(({ isHolding }) => isHolding);
  }

  settings(): Settings {
    return this.#settings.current();
  }

  changeSettings(change: SettingsChange): void {
    this.#settings.change((current) => ({ ...current, ...change(current) }));
  }

  training(): Training {
    return this.#training.current();
  }

  changeTraining(change: (current: Training) => Training): void {
    this.#training.change(change);
  }

  sources(): Sources {
    return this.#sources.current();
  }

  changeSources(change: (current: Sources) => Sources): void {
    this.#sources.change(change);
  }

  save(game: SavedGame, replaces?: string): void {
    this.#held.set(game.id, { game, replaces });
    this.#release(game.id);
  }

  isHeld(id: string): boolean {
    return this.#held.has(id) || this.#heldStudies.has(id);
  }

  saveHeld(): void {
    for (const id of [...this.#held.keys()]) if (this.isHeld(id)) this.#release(id);
    for (const { study, replaces } of [...this.#heldStudies.values()]) {
      this.saveStudy(study, replaces);
    }
    this.#settings.saveHeld();
    this.#training.saveHeld();
    this.#sources.saveHeld();
  }

  discard(id: string): void {
    const held = this.#held.get(id);
    if (held && shelfOf(held.game) === "unfinished") {
      this.#held.delete(id);
      if (held.replaces !== undefined) this.discard(held.replaces);
    }
    this.#files.remove(this.#gameFile("unfinished", id));
    this.#files.remove(this.#gameFile("links", id));
  }

  summaries(shelf: Shelf): readonly GameSummary[] {
    const entries = this.#entries(shelf);
    const held = [...this.#held.values()];
    const summaries = [
      ...(shelf === "finished" ? withoutCopies(entries) : entries).map(({ summary }) => summary)
        .filter(({ id }) => !this.#held.has(id)),
      ...held.flatMap(({ game }) => shelfOf(game) === shelf ? summaryOf(game) : []),
    ];
    // A kill can fall between writing the finished game and removing its save.
    const gone = new Set(
      shelf === "unfinished" && summaries.length > 0
        ? [...this.#idsOn("finished"), ...held.flatMap(({ replaces }) => replaces ?? [])]
        : [],
    );
    const now = Date.now();
    return summaries.filter(({ id }) => !gone.has(id))
      .map((summary) => ({ summary, time: playedAt(summary, now) }))
      .sort((a, b) => b.time - a.time || (a.summary.id < b.summary.id ? 1 : -1))
      .map(({ summary }) => summary);
  }

  finishedFiles(): string[] {
    return this.summaries("finished").filter(({ players, rival }) => players.length > 1 && !rival)
      .map(({ id }) => this.#gameFile("finished", id));
  }

  /** The file's name decides the id, so that a copied or renamed save is a game of its own. */
  load(shelf: Shelf, id: string): SavedGame | undefined {
    const held = this.#held.get(id)?.game;
    if (held) return shelfOf(held) === shelf ? held : undefined;
    const game = this.#files.read(this.#gameFile(shelf, id), parseSavedGame);
    return game && { ...game, id };
  }

  saveStudy(study: SavedStudy, replaces?: string): void {
    this.#heldStudies.set(study.id, { study, replaces });
    // The file that it replaces may be the only copy of much work, so the new one is flushed first.
    const isOnlyCopy = replaces !== undefined && this.#idsOn("studies").includes(replaces);
    if (!this.#files.write(this.#gameFile("studies", study.id), study, isOnlyCopy)) return;
    this.#heldStudies.delete(study.id);
    if (replaces !== undefined) this.discardStudy(replaces);
  }

  studies(): SavedStudy[] {
    const held = [...this.#heldStudies.values()];
    const outdated = new Set(held.flatMap(({ study, replaces }) => [study.id, replaces]));
    const stored = this.#idsOn("studies").flatMap((id) => {
      const study = this.#files.read(this.#gameFile("studies", id), parseSavedStudy);
      return study && !outdated.has(id) ? { ...study, id } : [];
    });
    const replaced = new Set(held.map(({ replaces }) => replaces));
    return [...held.map(({ study }) => study).filter(({ id }) => !replaced.has(id)), ...stored]
      .sort((a, b) => Date.parse(b.changed) - Date.parse(a.changed));
  }

  discardStudy(id: string): void {
    const replaces = this.#heldStudies.get(id)?.replaces;
    this.#heldStudies.delete(id);
    if (replaces !== undefined) this.discardStudy(replaces);
    this.#files.remove(this.#gameFile("studies", id));
  }

  saveLink(id: string, save: object): boolean {
    const isWritten = this.#files.write(this.#gameFile("links", id), save, true, OWNER_ONLY);
    flushFolder(this.#folders.links);
    return isWritten;
  }

  saveLinkSoon(id: string, save: object, isWanted: () => boolean): Promise<boolean> {
    return this.#files.writeSoon(this.#gameFile("links", id), save, OWNER_ONLY, isWanted);
  }

  loadLink<Save>(id: string, parse: (data: unknown) => Save): Save | undefined {
    return this.#files.read(this.#gameFile("links", id), parse);
  }

  beginPersonChange(change: PersonChange): PersonSteps | undefined {
    this.saveHeld();
    if (this.isHolding || !this.#canReadPeople() || !this.finishPersonChange()) return undefined;
    this.#hasCheckedFinished = false;
    // A sync's copies too, or they would come to light under the old name.
    const idsOf = (shelf: Shelf): string[] =>
      gamesOfPerson(this.#entries(shelf).map(({ summary }) => summary), change.from).map(({ id }) =>
        id
      );
    const journal: ChangeJournal = {
      version: JOURNAL_VERSION,
      ...change,
      finished: idsOf("finished"),
      unfinished: idsOf("unfinished"),
      studies: this.studies().filter((study) => studyAfter(study, change) !== study)
        .map(({ id }) => id),
    };
    if (!this.#files.write(this.#journalFile, journal, true)) return undefined;
    this.#recentChanges.add(change);
    return this.#carryOut(journal);
  }

  changeOf(name: string, since: number): PersonChange | undefined {
    const change = this.#recentChanges.of(name, since);
    if (change) this.#hasCheckedFinished = false;
    return change;
  }

  /** Completes a change that was cut short. Returns whether none is left undone. */
  finishPersonChange(): boolean {
    if (kindOf(this.#journalFile) !== "file") return true;
    const journal = this.#files.read(this.#journalFile, parseJournal);
    return journal !== undefined && takeAllSteps(this.#carryOut(journal));
  }

  finishedStamp(): string {
    const held = [...this.#held.values()].flatMap(({ game }) => game.result ? game.id : []);
    const folder = this.#folders.finished;
    const stamp = kindOf(folder) === "folder" ? stampOf(Deno.statSync(folder)) : [];
    return [stamp, held].flat().join(" ");
  }

  glance(): Glance | undefined {
    try {
      return parseGlance(readJson(join(this.path, "index", GLANCE_FILE)));
    } catch {
      // Absent or damaged: it is worked out again.
      return undefined;
    }
  }

  keepGlance(glance: Glance): void {
    writeCache(join(this.path, "index"), GLANCE_FILE, `${JSON.stringify(glance)}\n`);
  }

  takeWarnings(): string[] {
    return this.#files.takeWarnings();
  }

  get #journalFile(): string {
    return join(this.path, "person-change.json");
  }

  /** A change that could not reach these two would part people from their training. */
  #canReadPeople(): boolean {
    return [this.#settings.stored(), this.#training.stored()].every(Boolean);
  }

  /** The journal goes last, so that whatever stops this leaves it to be done again. */
  *#carryOut(journal: ChangeJournal): PersonSteps {
    if (!journal.hasOnlyGamesLeft) {
      if (!this.#canReadPeople()) return false;
      this.changeTraining((training) => trainingAfter(training, journal));
      this.changeSettings((settings) => settingsAfter(settings, journal));
      const rest = { ...journal, hasOnlyGamesLeft: true };
      if (this.isHolding || !this.#files.write(this.#journalFile, rest, true)) return false;
    }
    const steps = [
      ...(["unfinished", "finished"] as const)
        .flatMap((shelf) => journal[shelf].map((id) => () => this.#changeGame(shelf, id, journal))),
      ...journal.studies.map((id) => () => this.#changeStudy(id, journal)),
    ];
    let isDone = true;
    for (const [done, step] of steps.entries()) {
      yield { done, total: steps.length };
      if (!step()) isDone = false;
      this.#hasCheckedFinished = false;
    }
    return isDone && this.#files.remove(this.#journalFile);
  }

  #changeStudy(id: string, change: PersonChange): boolean {
    const file = this.#gameFile("studies", id);
    const study = this.#files.read(file, (data) => parseSavedStudy(data) && data as SavedStudy);
    const after = study && studyAfter(study, change);
    return after === study || this.#files.write(file, after, true);
  }

  #changeGame(shelf: Shelf, id: string, change: PersonChange): boolean {
    const file = this.#gameFile(shelf, id);
    // The file as it is, so that it keeps what only a newer Parlor knows of.
    const game = this.#files.read(file, (data) => parseSavedGame(data) && data as SavedGame);
    if (!game) return true;
    const after = gameAfter(game, change);
    return after
      ? after === game || this.#files.write(file, after, true)
      : this.#files.remove(file);
  }

  #entries(shelf: Shelf): IndexEntry[] {
    const entries = this.#indexes[shelf].update(
      this.#idsOn(shelf),
      (id, known) => this.#entry(shelf, id, known),
    );
    this.#hasCheckedFinished ||= shelf === "finished";
    return entries;
  }

  /** Writes a held game, if it can. */
  #release(id: string): void {
    const { game, replaces } = this.#held.get(id)!;
    const isOver = game.result !== undefined;
    if (!this.#files.write(this.#gameFile(shelfOf(game), id), game, isOver)) return;
    this.#held.delete(id);
    if (isOver) this.discard(id);
    if (replaces !== undefined) this.discard(replaces);
  }

  #gameFile(shelf: Folder, id: string): string {
    return join(this.#folders[shelf], id + ENDING);
  }

  #idsOn(shelf: Folder): string[] {
    return this.#files.idsIn(this.#folders[shelf]);
  }

  #entry(shelf: Shelf, id: string, known: IndexEntry | undefined): IndexEntry | undefined {
    // Only a change of person rewrites a finished game, so one look at it lasts until then.
    if (known && shelf === "finished" && this.#hasCheckedFinished) return known;
    const file = this.#gameFile(shelf, id);
    return this.#files.orWarn(file, () => {
      // Taken first, so that a change during the reading shows next time.
      const stamp = stampOf(Deno.statSync(file));
      if (known?.stamp === stamp) return known;
      const data = readJson(file);
      const { id: inside } = parseSavedGame(data);
      // From the file as it is, so that the index keeps what only a newer Parlor knows of.
      const summary = summaryOf({ ...data as SavedGame, id });
      return { stamp, summary, ...(inside !== id && { copyOf: inside }) };
    });
  }
}

function shelfOf({ result }: SavedGame): Shelf {
  return result ? "finished" : "unfinished";
}

/** Of several files with one game, as a sync leaves them, the original or else the first by name. */
function withoutCopies(entries: readonly IndexEntry[]): IndexEntry[] {
  const kept = new Map<string, IndexEntry>();
  for (const entry of entries) {
    const { copyOf, summary: { id, date } } = entry;
    const key = `${copyOf ?? id} ${date}`;
    const other = kept.get(key);
    if (!other || !copyOf || other.copyOf && id < other.summary.id) kept.set(key, entry);
  }
  return [...kept.values()];
}
