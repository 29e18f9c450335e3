import type { GameSummary } from "../../games/game-summary.ts";
import { matchOf } from "../../games/record.ts";
import type { SavedGame } from "../../games/saved-game.ts";
import { usualSetup } from "../../games/setup.ts";
import { count } from "../../games/text.ts";
import type { Screen } from "../app.ts";
import type { Canvas } from "../draw/canvas.ts";
import type { Entry } from "../view.ts";
import { ListScreen } from "./list.ts";
import type { Row } from "./rows.ts";
import type { Navigator } from "./navigator.ts";
import { drawSample, drawState } from "./preview.ts";
import {
  continueScreen,
  pastGamesScreen,
  type StoredPreview,
  storedPreview,
} from "./saved-games.ts";
import { scoresScreen } from "./scores.ts";
import { settingsScreen } from "./settings.ts";
import { analysisMenu } from "./study.ts";
import { WaitingScreen } from "./waiting.ts";

/** The menu that Parlor opens on, and that every game returns to. */
export function homeScreen(navigator: Navigator): Screen {
  const { app } = navigator;
  const sample = (entry: Entry) => (canvas: Canvas): void =>
    drawSample(canvas, entry, usualSetup(entry.game), app.look);
  let waiting: readonly GameSummary[] = [];
  const waitingPreview = storedPreview(app, "unfinished");
  let shownGame = navigator.current;

  const screen: ListScreen = new ListScreen(app, {
    title: "",
    width: 24,
    isHome: true,
    selected: app.catalogue.indexOf(app.lastEntry),
    preview: (canvas) => sample(app.lastEntry)(canvas),
    shown(): void {
      waiting = app.store.summaries("unfinished").filter(({ id }) =>
        !navigator.game?.keeper?.owns(id)
      );
      if (shownGame !== navigator.current) screen.selected = 0;
      shownGame = navigator.current;
    },
    rows: () => [
      ...currentGameRows(navigator),
      ...app.catalogue.map((entry, index) => ({
        label: entry.game.title,
        note: entry.view.tagline,
        startsGroup: index === 0,
        preview: sample(entry),
        activate: () => navigator.setUp(entry),
      })),
      ...otherRows(navigator, waiting, waitingPreview),
    ],
  });
  return screen;
}

function currentGameRows(navigator: Navigator): Row[] {
  const { app, current } = navigator;
  if (!current) return [];
  const { entry, state } = current.session.boards[0];
  const preview = (canvas: Canvas): void => drawState(canvas, entry, state, app.look);
  const showActions = (): void => {
    navigator.returnToGame();
    current.showActions();
  };
  return [
    { label: "Back to the game", preview, activate: () => navigator.returnToGame() },
    {
      label: "Game actions",
      note: "What the game's letter keys do, as a menu.",
      preview,
      activate: showActions,
    },
  ];
}

function otherRows(
  navigator: Navigator,
  waiting: readonly GameSummary[],
  preview: StoredPreview,
): Row[] {
  const { app } = navigator;
  const latest = app.catalogue.find(({ game }) => game.id === waiting[0]?.game);
  const replay = (entry: Entry, saved: SavedGame): void =>
    navigator.replay(entry, matchOf(entry.game, saved), saved.players, {
      preset: saved.preset,
      stored: { ...saved },
    });
  return [
    {
      label: waiting.length > 0 ? `Continue (${waiting.length})` : "Continue",
      note: `${count(waiting.length, "unfinished game")}. Games are saved as you play.`,
      startsGroup: true,
      preview: latest && ((canvas) => preview(canvas, latest, waiting[0])),
      activate: () =>
        app.open(continueScreen(app, waiting, (entry, saved) => navigator.resume(entry, saved))),
    },
    {
      label: "Past games",
      note: "Replay and review your finished games.",
      activate: () => app.open(pastGamesScreen(app, replay)),
    },
    {
      label: "Train",
      note: "First lessons, puzzles, openings and your own mistakes.",
      activate: () =>
        app.open(
          new WaitingScreen(app, {
            title: "Train",
            prepare: async () => (await import("../training/menu.ts")).trainingMenu(app),
          }),
        ),
    },
    {
      label: "Analysis board",
      note: "Try moves in any position, with every move scored.",
      activate: () => app.open(analysisMenu(app)),
    },
    {
      label: "Scores",
      note: "High scores, daily streaks, and your record against each opponent.",
      activate: () => app.open(scoresScreen(app)),
    },
    {
      label: "Settings",
      note: "Name, theme, colours, animation and keys.",
      activate: () => app.open(settingsScreen(app)),
    },
    { label: "Quit", activate: () => app.end("quit") },
  ];
}
