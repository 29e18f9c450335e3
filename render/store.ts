import type { GameSummary } from "../games/game-summary.ts";
import type { Training } from "../games/progress.ts";
import type { SavedGame } from "../games/saved-game.ts";
import type { Settings, SettingsChange } from "./settings.ts";

export type Shelf = "unfinished" | "finished";

/** What Parlor keeps between runs. Nothing here throws: trouble becomes a warning. */
export interface Store {
  settings(): Settings;
  changeSettings(change: SettingsChange): void;
  training(): Training;
  /** `change` is given the training as it is on disk, where another Parlor may write. */
  changeTraining(change: (current: Training) => Training): void;
  /** Keeps a game under its id, among the finished once it has a result. False if it could not. */
  save(game: SavedGame): boolean;
  /** Removes an unfinished game. */
  discard(id: string): void;
  /** Latest first. Quick enough for opening a screen or ending a game, but not for every frame. */
  summaries(shelf: Shelf): readonly GameSummary[];
  /** The whole of a game. Undefined if it has gone since it was listed. */
  load(shelf: Shelf, id: string): SavedGame | undefined;
  /** The warnings that have arisen since the last call. Each is given once. */
  takeWarnings(): string[];
}
