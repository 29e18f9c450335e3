/** The way from the menu to a study that starts from no game. */
import { freshSeed } from "../../../ai/players/fresh-seed.ts";
import type { Setup } from "../../../games/game.ts";
import { MoveTree } from "../../../games/tree.ts";
import { checkSetup } from "../../../games/setup.ts";
import { readStart } from "../../../games/formats/start-text.ts";
import type { App, Screen } from "../app.ts";
import type { Entry } from "../../../render/view.ts";
import { ListScreen } from "../widgets/list.ts";
import { drawState } from "../widgets/preview.ts";
import { PromptScreen } from "../widgets/prompt.ts";
import { choiceRow, type Row } from "../widgets/rows.ts";
import { say, worded } from "../../../words/say.ts";
import { contestAround } from "../../../games/formats/filed-game.ts";
import { sharedGame } from "../shared-start.ts";
import { savedStudiesScreen } from "./saved-studies.ts";
import type { StudyOptions } from "./study.ts";
import { gameScreen, studyScreen } from "./open-study.ts";
import { shownVariant } from "../../../words/names.ts";
import { capitalised } from "../../../words/text.ts";

/** A board on which another position can be pasted. */
function freeBoard(app: App, entry: Entry, tree: MoveTree, routes: StudyOptions): Screen {
  const pastePosition = (): void =>
    app.open(positionPrompt(app, entry, tree.setup, routes, (board) => app.replace(board)));
  return studyScreen(app, entry, contestAround(tree), {
    ...routes,
    triesAt: tree.ply,
    // They share a key.
    playOn: undefined,
    pastePosition,
  });
}

function positionPrompt(
  app: App,
  entry: Entry,
  setup: Setup,
  routes: StudyOptions,
  show: (board: Screen) => void,
): Screen {
  const { game } = entry;
  return new PromptScreen(app, {
    title: say("study.analysisTitle", { game: game.title }),
    help: [say("study.pasteHelp")],
    accept: (text) =>
      sharedGame(app, text)?.then(([entry, contest]) =>
        show(gameScreen(app, entry, { contest }, routes.routesOf?.(entry) ?? {}))
      ) ??
        show(
          freeBoard(
            app,
            entry,
            readStart(game, { ...setup, position: undefined }, 0, text),
            routes,
          ),
        ),
  });
}

export function analysisMenu(
  app: App,
  games: readonly Entry[],
  routes: (entry: Entry) => StudyOptions,
): Screen {
  const entries = games.filter(({ roster, view }) => roster.review && !view.realTime);
  let entry = entries.find(({ game }) => game.id === app.settings.lastGame) ?? entries[0];
  let variant = entry.game.variants[0];
  const seed = freshSeed();
  const start = (): MoveTree =>
    new MoveTree(entry.game, checkSetup(entry.game, { variant: variant.name }), seed);
  const chooseGame = (chosen: Entry): void => {
    [entry, variant] = [chosen, chosen.game.variants[0]];
  };
  const gameRows = (): Row[] => {
    const { variants } = entry.game;
    const rulesRow = choiceRow(
      say("newGame.rules"),
      variants,
      variant,
      ({ name }) => capitalised(worded(shownVariant(name))),
      (chosen) => variant = chosen,
    );
    return [
      choiceRow(say("train.game"), entries, entry, ({ game }) => worded(game.title), chooseGame),
      ...variants.length > 1 ? [rulesRow] : [],
    ];
  };
  return new ListScreen(app, {
    title: say("study.menuTitle"),
    width: 34,
    labelWidth: 10,
    selected: gameRows().length,
    preview: (canvas) => drawState(canvas, entry, start().state, app.look),
    rows: () => [
      ...gameRows(),
      {
        label: say("study.fromStart"),
        note: say("study.fromStartNote"),
        startsGroup: true,
        activate: () => app.open(freeBoard(app, entry, start(), routes(entry))),
      },
      {
        label: say("study.fromPosition"),
        note: say("study.fromPositionNote"),
        activate: () =>
          app.open(
            positionPrompt(app, entry, start().setup, routes(entry), (board) => app.open(board)),
          ),
      },
      {
        label: say("study.saved"),
        note: say("study.savedNote"),
        activate: () => app.open(savedStudiesScreen(app, games, routes)),
      },
      ...!entry.game.stones ? [] : [{
        label: say("database.menuRow"),
        note: say("database.menuNote"),
        activate: () =>
          app.open(freeBoard(app, entry, start(), { ...routes(entry), showsDatabase: true })),
      }],
    ],
  });
}
