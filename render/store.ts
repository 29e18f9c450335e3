import type { SavedGame } from "../games/saved-game.ts";
import type { Settings, SettingsChange } from "./settings.ts";

/** What Parlor keeps between runs. Nothing here throws: trouble becomes a warning. */
export interface Store {
  settings(): Settings;
  changeSettings(change: SettingsChange): void;
  /** Keeps a game under its id, among the finished once it has a result. False if it could not. */
  save(game: SavedGame): boolean;
  /** Removes an unfinished game. */
  discard(id: string): void;
  /** Both lists have the latest game first. */
  unfinished(): SavedGame[];
  finished(): SavedGame[];
  /** The warnings that have arisen since the last call. Each is given once. */
  takeWarnings(): string[];
}
