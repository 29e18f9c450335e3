/** The second page of the menu: what is not wanted every day. */
import { usualSetup } from "../../../games/setup.ts";
import type { Entry } from "../../../render/view.ts";
import { type Message, message } from "../../../words/message.ts";
import { say, worded } from "../../../words/say.ts";
import type { GameSummary } from "../../profile/game-summary.ts";
import type { App, Screen } from "../app.ts";
import { ListScreen } from "../widgets/list.ts";
import type { Row } from "../widgets/rows.ts";
import { drawSample } from "../widgets/preview.ts";

export interface MoreRoutes {
  /** The saves, without that of the game on the table. */
  waiting(): readonly GameSummary[];
  /** Undefined unless a game is on the table. */
  gameActions(): (() => void) | undefined;
  listWaiting(games: readonly GameSummary[]): void;
  listPastGames(): void;
  showScores(): void;
  analyse(): void;
  showPeople(): void;
  showSettings(): void;
}

export function moreScreen(app: App, sampled: Entry, routes: MoreRoutes): Screen {
  let waiting: readonly GameSummary[] = [];
  const row = (label: Message, note: Message, activate: () => void): Row => ({
    label: worded(label),
    note,
    activate,
  });
  return new ListScreen(app, {
    // The language can change behind it, in Settings.
    get title(): string {
      return say("home.more");
    },
    width: 28,
    shown: () => waiting = routes.waiting(),
    preview: (canvas) => drawSample(canvas, sampled, usualSetup(sampled.game), app.look),
    rows(): Row[] {
      const [count, showActions] = [waiting.length, routes.gameActions()];
      return [
        row(
          message("savedGames.past"),
          message("home.pastGamesNote"),
          () => routes.listPastGames(),
        ),
        {
          label: count > 0 ? say("home.continueCount", { count }) : say("savedGames.continue"),
          note: message("home.continueNote", { count }),
          activate: () => routes.listWaiting(waiting),
        },
        row(message("scores.title"), message("home.scoresNote"), () => routes.showScores()),
        row(message("study.menuTitle"), message("home.analysisNote"), () => routes.analyse()),
        ...showActions
          ? [row(message("home.actions"), message("home.actionsNote"), showActions)]
          : [],
        {
          ...row(message("people.title"), message("home.peopleNote"), () => routes.showPeople()),
          startsGroup: true,
        },
        row(message("settings.title"), message("home.settingsNote"), () => routes.showSettings()),
        { label: say("home.quit"), activate: () => app.end("quit") },
      ];
    },
  });
}
