/** Where each screen leads. Screens are handed these routes, and so need not know each other. */
import type { Match } from "../../games/match.ts";
import { type GameRecord, matchOf } from "../../games/record.ts";
import type { SavedGame } from "../../games/saved-game.ts";
import type { App } from "../app.ts";
import { checkPlan, type GamePlan, isWatched, nextPlan, resumedPlan } from "../session/plan.ts";
import { Series } from "../session/series.ts";
import { Session } from "../session/session.ts";
import type { Entry } from "../view.ts";
import { speedScreen, TitleScreen } from "./lobby.ts";
import { PlayScreen } from "./play.ts";
import { ReplayScreen } from "./replay.ts";
import { setupScreen } from "./setup.ts";

export class Navigator {
  /** The latest game, which waits while the user is in the menus. */
  current: PlayScreen | undefined;

  constructor(readonly app: App) {}

  setUp(entry: Entry, from?: GameRecord): void {
    this.app.open(setupScreen(this.app, entry, (plan) => this.start(plan), from));
  }

  /** Starts a game, by way of its title and choice of speed if it has them. */
  start(plan: GamePlan): void {
    const { realTime } = checkPlan(plan).entry.view;
    const series = new Series();
    if (!realTime?.speedLabels(plan.setup) || isWatched(plan)) return this.#play(plan, series);
    const proceed = (): void =>
      plan.speed ? this.#play(plan, series) : this.#chooseSpeed(plan, series);
    if (this.app.look.animated) this.app.openFromHome(new TitleScreen(this.app, realTime, proceed));
    else proceed();
  }

  resume(entry: Entry, saved: SavedGame): void {
    this.#play(resumedPlan(entry, saved), new Series());
  }

  returnToGame(): void {
    if (this.current) this.app.openFromHome(this.current);
  }

  replay(entry: Entry, match: Match, players: readonly string[], startsReview = false): void {
    const playOn = (from: GameRecord): void => this.setUp(entry, from);
    this.app.open(new ReplayScreen(this.app, { entry, match, players, startsReview, playOn }));
  }

  #play(plan: GamePlan, series: Series): void {
    const { entry } = plan;
    const session = new Session(plan, this.app.store);
    series.add(session);
    this.current = new PlayScreen(this.app, session, {
      matchScore: () => series.score(plan.players),
      another: () => this.#play(nextPlan(plan), series),
      review: (record) => this.replay(entry, matchOf(entry.game, record), record.players, true),
      leave: () =>
        plan.speed && !isWatched(plan)
          ? this.#chooseSpeed(nextPlan(plan), series, !session.result)
          : this.app.back(),
    });
    this.returnToGame();
  }

  #chooseSpeed(plan: GamePlan, series: Series, canResume = false): void {
    const { game, view: { realTime } } = plan.entry;
    const labels = realTime?.speedLabels(plan.setup);
    if (!realTime || !labels) return this.app.back();
    this.app.openFromHome(speedScreen(this.app, {
      title: game.title,
      realTime,
      labels,
      start: (speed) => this.#play({ ...plan, speed }, series),
      resume: canResume ? () => this.returnToGame() : undefined,
    }));
  }
}
