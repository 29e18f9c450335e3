/** The one place that names the games. Everything else is handed an entry. */
import type { Playable } from "../ai/bot.ts";
import { linesRoster } from "../ai/lines/roster.ts";
import { mnkRoster } from "../ai/mnk/roster.ts";
import { reversiRoster } from "../ai/reversi/roster.ts";
import { tetrisRoster } from "../ai/tetris/roster.ts";
import { unknownChoice } from "../games/errors.ts";
import { lines } from "../games/lines/rules.ts";
import { threeInARow, ticTacToe } from "../games/mnk/rules.ts";
import { othelloFormats } from "../games/reversi/formats/formats.ts";
import { reversi } from "../games/reversi/rules.ts";
import { tetris } from "../games/tetris/rules.ts";

export const CATALOGUE: readonly Playable[] = [
  { game: ticTacToe, roster: mnkRoster },
  { game: threeInARow, roster: mnkRoster },
  { game: reversi, roster: reversiRoster, formats: othelloFormats },
  { game: lines, roster: linesRoster },
  { game: tetris, roster: tetrisRoster },
];

export function findEntry(name: string): Playable {
  const wanted = name.toLowerCase();
  const entry = CATALOGUE.find(({ game }) => game.id === wanted || game.aliases.includes(wanted));
  if (entry) return entry;
  throw unknownChoice("game", name, CATALOGUE.map(({ game }) => game.id));
}
