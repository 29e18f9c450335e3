import { InputError } from "../../games/errors.ts";
import type { Match } from "../../games/match.ts";
import { openingName } from "../../games/named-openings.ts";
import { PlayerSearch } from "../../games/player-names.ts";
import { PositionSearch, type Sighting, tallyNextMoves } from "../../games/position-search.ts";
import { describeSetup } from "../../games/setup.ts";
import { count, printableJson } from "../../games/text.ts";
import { LineBuffer } from "../../render/line-buffer.ts";
import { printLine, writeOut } from "../../render/output.ts";
import { Progress } from "../../render/progress.ts";
import {
  formatListedGame,
  formatNextMoves,
  formatPlayerRecord,
  type Listing,
  listingOf,
} from "../../render/reports/game-list.ts";
import { defineCommand, EXIT, type Values } from "../command.ts";
import { textStyle } from "../display.ts";
import { inputName } from "../files.ts";
import { forEachGameOfFiles, PLAYER_OPTION } from "../game-files.ts";
import { DISPLAY_OPTIONS, JSON_OPTION } from "../options.ts";
import { matchFrom, POSITION_OPTIONS } from "../position.ts";

const GAMES_PER_WRITE = 1000;

interface Found extends Listing, Partial<Sighting> {
  readonly file: string;
  readonly game: number;
}

/** The position is read by the rules of the first kind of game in the files that it suits. */
class Sought {
  search?: PositionSearch;
  refusal?: InputError;
  #kind?: string;
  readonly #refusedKinds = new Set<string>();

  constructor(readonly text: Values<typeof POSITION_OPTIONS>) {}

  find(match: Match): Sighting | undefined {
    const kind = `${match.game.id} ${describeSetup(match.setup)}`;
    if (!this.search && !this.#refusedKinds.has(kind)) this.#read(match, kind);
    return kind === this.#kind ? this.search!.find(match) : undefined;
  }

  #read({ game, setup }: Match, kind: string): void {
    try {
      if (!game.isStoneGame) {
        const reason = game.deal ? ": deals differ" : "";
        throw new InputError(`${game.title} games cannot be searched by position${reason}`);
      }
      const { moves, position } = this.text;
      this.search = new PositionSearch(matchFrom(game, { ...setup, moves, position }));
      this.#kind = kind;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#refusedKinds.add(kind);
      this.refusal ??= error;
    }
  }
}

/** In pieces, since a whole database as one text would double the memory. */
function printFoundJson(games: readonly Found[]): void {
  writeOut('{"games":[');
  for (let at = 0; at < games.length; at += GAMES_PER_WRITE) {
    const entries = games.slice(at, at + GAMES_PER_WRITE).map((found) => {
      const { file, game, players, event = null, date = null, scores } = found;
      return printableJson({ file, game, players, event, date, scores });
    });
    writeOut((at > 0 ? "," : "") + entries.join());
  }
  printLine(`],"next":${printableJson(tallyNextMoves(games))}}`);
}

function printList(games: readonly Found[], namesFiles: boolean): void {
  const output = new LineBuffer();
  games.forEach((found, at) => {
    if (namesFiles && found.file !== games[at - 1]?.file) output.add(inputName(found.file));
    output.add(formatListedGame(found.game, found));
  });
  if (games.length > 0) output.add("");
  output.flush();
}

function describeSightings({ target }: PositionSearch, found: number): string {
  const turn = target.game.turn(target.state);
  const opening = openingName(target);
  const reached = `${count(found, "game")} reached this position`;
  const side = turn.kind === "seat" && found > 0 && target.game.seats[turn.seat];
  return `${reached}${opening ? ` (${opening})` : ""}.${side ? ` The results are ${side}'s.` : ""}`;
}

export const gamesCommand = defineCommand({
  name: "games",
  summary: "search files of games by player or by position, and show what was played next",
  operands: "FILE...",
  options: { ...PLAYER_OPTION, ...POSITION_OPTIONS, ...DISPLAY_OPTIONS, ...JSON_OPTION },
  examples: ["games *.wtb --player Tamenori", "games *.wtb --moves f5d6c3d3c4"],
  async run(paths, options) {
    const isByPosition = (options.moves ?? options.position) !== undefined;
    const player = options.player === undefined ? undefined : new PlayerSearch(options.player);
    const sought = new Sought(options);
    let games: Found[] = [];
    const { hasBadFile } = await forEachGameOfFiles(paths, (filed, file) => {
      if (player && filed.players.filter((name) => player.couldMean(name)).length === 0) return;
      const sighting = sought.find(filed.match);
      if (!sighting && isByPosition) return;
      const { players, event, date, scores, moveCount, forfeit } = listingOf(filed);
      const { seat, next } = sighting ?? {};
      const game = filed.number;
      games.push({ file, game, players, event, date, scores, moveCount, forfeit, seat, next });
    }, new Progress());
    const spellings = player?.spellings();
    if (isByPosition && !sought.search) throw sought.refusal!;
    if (spellings) {
      games = games.filter(({ players }) => players.some((name) => spellings.includes(name)));
    }
    if (options.json) printFoundJson(games);
    else {
      printList(games, paths.length > 1);
      if (spellings) printLine(formatPlayerRecord(spellings, games));
      else if (!isByPosition) printLine(count(games.length, "game"));
      if (isByPosition) {
        const next = tallyNextMoves(games);
        printLine(describeSightings(sought.search!, games.length));
        if (next.length > 0) printLine(formatNextMoves(next, textStyle(options)));
      }
    }
    return hasBadFile ? EXIT.badInput : EXIT.done;
  },
});
