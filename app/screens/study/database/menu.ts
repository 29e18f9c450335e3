/** The database's own screen: its games, what they are narrowed to, and where they come from. */
import { basename } from "node:path";
import { parseDate } from "../../../../games/formats/game-filter.ts";
import { SEATS } from "../../../../games/game.ts";
import type { MoveTree } from "../../../../games/tree.ts";
import { say, worded } from "../../../../words/say.ts";
import { printable } from "../../../../words/text.ts";
import { type Database, OWN_GAMES } from "../../../database/database.ts";
import type { Explorer } from "../../../database/explorer.ts";
import { pathsMeant } from "../../../database/source-files.ts";
import type { Sources } from "../../../profile/sources.ts";
import type { App, Screen } from "../../app.ts";
import { ListScreen } from "../../widgets/list.ts";
import { PromptScreen } from "../../widgets/prompt.ts";
import { choiceRow, type Row } from "../../widgets/rows.ts";
import { databaseGamesScreen, type GameOpener } from "./games.ts";
import { progressTexts } from "./panel.ts";

/** A row whose value is typed on a screen of its own, where a refusal has room to explain. */
function askingRow(app: App, row: Row, help: string, accept: (text: string) => void): Row {
  const question = { title: row.label, help: [help], accept };
  return { ...row, activate: () => app.open(new PromptScreen(app, question)) };
}

function filterRows(app: App, explorer: Explorer, { game }: MoveTree): Row[] {
  const { filter, filter: { spellings, seat } } = explorer;
  const dateRow = (label: string, end: "since" | "until"): Row =>
    askingRow(
      app,
      { label, value: filter[end] ?? say("database.anyYear"), note: say("database.dateNote") },
      say("database.dateHelp"),
      (text) => explorer.narrow({ [end]: text === "" ? undefined : parseDate(text) }),
    );
  const player = {
    label: say("database.player"),
    value: spellings?.[0] ?? say("database.anybody"),
    note: say("database.playerNote"),
    startsGroup: true,
  };
  const colour = choiceRow(
    say("database.colour"),
    [undefined, ...SEATS],
    seat,
    (each) => each === undefined ? say("database.eitherColour") : worded(game.seats[each]),
    (chosen) => explorer.narrow({ seat: chosen }),
  );
  return [
    askingRow(app, player, say("database.playerHelp"), (text) => explorer.choosePlayer(text)),
    ...spellings ? [{ ...colour, note: say("database.colourNote") }] : [],
    dateRow(say("database.fromYear"), "since"),
    dateRow(say("database.toYear"), "until"),
  ];
}

function sourceRows(database: Database): Row[] {
  const describe = (source: string, isUsed: boolean, note: string): Partial<Row> => {
    const { games: count, faults, faults: [fault] } = database.stateOf(source);
    return {
      value: isUsed
        ? say(fault ? "database.faulty" : "search.games", { count })
        : say("database.unused"),
      note: faults.length > 1
        ? say("database.faults", { fault, count: faults.length })
        : fault ?? note,
    };
  };
  const change = (changed: (added: Sources["added"]) => Sources["added"]) => (): void =>
    void database.changeSources((sources) => ({ ...sources, added: changed(sources.added) }));
  const { usesOwnGames, added } = database.sources;
  return [
    {
      label: say("database.ownGames"),
      ...describe(OWN_GAMES, usesOwnGames, say("database.ownGamesNote")),
      startsGroup: true,
      cycle: () => database.changeSources((all) => ({ ...all, usesOwnGames: !usesOwnGames })),
    },
    ...added.map(({ path, isUsed }): Row => ({
      label: printable(basename(path) || path),
      ...describe(path, isUsed, printable(path)),
      cycle: change((all) => all.map((one) => one.path === path ? { path, isUsed: !isUsed } : one)),
      remove: change((all) => all.filter((one) => one.path !== path)),
    })),
  ];
}

export function databaseMenu(
  app: App,
  explorer: Explorer,
  board: MoveTree,
  screenOf: GameOpener,
): Screen {
  const { database } = explorer;
  return new ListScreen(app, {
    title: say("database.title"),
    width: 56,
    labelWidth: 24,
    rows() {
      database.keepUp();
      const [file, games] = progressTexts(database);
      return [
        {
          label: say("database.gamesHere"),
          value: say("search.games", { count: explorer.continuations(board).games }),
          note: say("database.gamesHereNote"),
          activate: () => app.open(databaseGamesScreen(app, explorer, board, screenOf)),
        },
        ...filterRows(app, explorer, board),
        ...sourceRows(database),
        askingRow(
          app,
          { label: say("database.add"), note: say("database.addNote") },
          say("database.addHelp"),
          // The prompt would hold every key until the files were read.
          (text) => void database.add(pathsMeant(text)),
        ),
        ...file ? [{ label: file, value: games, startsGroup: true }] : [],
      ];
    },
  });
}
