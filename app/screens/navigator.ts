/** Where each screen leads. Screens are handed these routes, and so need not know each other. */
import { contestOf, type GameRecord } from "../../games/record.ts";
import type { GameFacts, GameSummary } from "../profile/game-summary.ts";
import type { SavedGame } from "../profile/saved-game.ts";
import type { App, Screen } from "./app.ts";
import { type GameActivity, planOfGame } from "../play/game/game.ts";
import {
  asDaily,
  checkPlan,
  contestFor,
  type GamePlan,
  isWatched,
  nextPlan,
  programsOf,
  resumedPlan,
  sharesKeyboard,
  withStartLevel,
} from "../play/game/game-plan.ts";
import { Series } from "../play/game/series.ts";
import type { Entry } from "../../render/view.ts";
import { consentScreen } from "./play/consent.ts";
import { ReleasesScreen, speedScreen, TitleScreen } from "./home/lobby.ts";
import type { LinkRoutes } from "./link/link-routes.ts";
import { PlayScreen } from "./play/play.ts";
import { gameScreen } from "./study/open-study.ts";
import type { StudyOptions } from "./study/study.ts";
import { type Contestant, person } from "../../games/contest/terms.ts";
import type { Listing } from "../listing.ts";
import { isSamePerson } from "../profile/people.ts";
import { updatedGlance } from "../profile/scores/standings.ts";
import { isStandIn } from "../profile/settings.ts";
import type { Knowledge } from "./home/knowledge.ts";
import { moreScreen } from "./home/more.ts";
import { opponentsScreen } from "./home/opponents.ts";
import { todayScreen } from "./home/today.ts";
import { askName, makeChange } from "./people/naming.ts";
import { peopleScreen } from "./people/people.ts";
import { continueScreen, openStored, pastGamesScreen } from "./records/saved-games.ts";
import { scoresScreen } from "./records/scores.ts";
import { settingsScreen } from "./settings/settings.ts";
import { setupScreen } from "./setup/setup.ts";
import { pastingInto } from "./shared-start.ts";
import { analysisMenu } from "./study/analysis-menu.ts";
import { WaitingScreen } from "./widgets/waiting.ts";
import type { FiledGame } from "../../games/formats/filed-game.ts";
import { say, worded } from "../../words/say.ts";
import { firstLessonScreen, isNewTo } from "../training/first-lesson.ts";
import { trainingActions } from "../training/from-study.ts";
import { rememberReview, reviseReview } from "../training/reviewed.ts";
import { preludeOf } from "../play/prelude.ts";
import { toClipboard } from "../../render/terminal/clipboard.ts";
import { message } from "../../words/message.ts";
import { GUEST } from "../profile/person-change.ts";

export class Navigator {
  /** The latest game, which waits while the user is in the menus. */
  current: PlayScreen | undefined;

  /** Set from the start of a game that came by no setup until it is on the table. */
  #offersLesson = false;
  /** The person's name in their last games over a link. It is Host or Guest if neither had one. */
  #linkName: string | undefined;

  /** Here, so that the menu has it at hand once a game can have been played. */
  readonly updatedGlance = updatedGlance;

  constructor(readonly app: App) {
    // The game on the table would be saved under the old name. Its save has the new one.
    app.personChanged = ({ from }): void => {
      if (this.#isAtTable(from)) this.current = undefined;
    };
  }

  get game(): GameActivity | undefined {
    return this.current?.session.activity as GameActivity | undefined;
  }

  setUp(entry: Entry, from?: GameRecord): void {
    const join = (): void => this.join();
    this.app.open(setupScreen(this.app, entry, (plan) => this.start(plan), from, join));
  }

  /** Asks for a friend's invitation, with what was pasted already filled in. */
  join(text?: string): void {
    this.#overLink((routes) => routes.askForInvitation(text));
  }

  /** Nothing of the network is loaded before this. */
  async linkRoutes(): Promise<LinkRoutes> {
    const { LinkRoutes } = await import("./link/link-routes.ts");
    return LinkRoutes.load(this.app, {
      replay: (entry, game, options) => this.replay(entry, game, options),
      playedAs: (name) => this.#linkName = name,
    });
  }

  waiting(): GameSummary[] {
    return this.app.store.summaries("unfinished").filter(({ id }) => !this.game?.keeper?.owns(id));
  }

  gameActions(): (() => void) | undefined {
    const { current } = this;
    return current && (() => {
      this.returnToGame();
      current.showActions();
    });
  }

  /** One that cannot be resumed is left to the list, which can say why, and delete it. */
  takeUp(listed: Listing, left: GameSummary | undefined): void {
    this.app.withGames([listed], ([entry]) => {
      const resume = (entry: Entry, saved: SavedGame): void => this.resume(entry, saved);
      if (!left || openStored(this.app, "unfinished", entry, left.id, resume)) {
        this.listWaiting(this.waiting());
      }
    });
  }

  showToday(known: Knowledge): void {
    const { app } = this;
    this.#openForAll(() =>
      todayScreen(app, known, {
        start: (plan) => this.start(plan),
        train: (entry, name) =>
          app.holdInput(
            import("../training/menu.ts").then(({ openExercise }) =>
              openExercise(app, entry, name)
            ),
          ),
      })
    );
  }

  showOpponents(): void {
    this.#openForAll((entries) => opponentsScreen(this.app, entries, (plan) => this.start(plan)));
  }

  showMore(): void {
    const { app } = this;
    app.withGames(
      [app.catalogue[app.lastPlayed]],
      ([entry]) => app.open(moreScreen(app, entry, this)),
    );
  }

  showPeople(): void {
    this.app.open(peopleScreen(this.app));
  }

  /** After the first game of someone who has no name yet, asks for one. Returns whether it did. */
  askName(proceed: (name: string) => void = () => {}): boolean {
    const { name, hasAskedName } = this.app.settings;
    const hasPlayed = this.#linkName || this.game?.isOver && this.#isAtTable(name);
    if (hasAskedName || !isStandIn(name) || !hasPlayed) return false;
    const ask = (): void => askName(this.app, proceed);
    const from = this.#linkName ?? name;
    this.#linkName = undefined;
    if (from === name) ask();
    else makeChange(this.app, { from, to: name }, ask);
    return true;
  }

  listWaiting(games: readonly GameSummary[]): void {
    this.#openForAll(() =>
      continueScreen(this.app, games, (entry, saved) => this.resume(entry, saved))
    );
  }

  listPastGames(): void {
    this.#openForAll(() =>
      pastGamesScreen(
        this.app,
        (entry, saved) =>
          this.replay(entry, { contest: contestOf(entry.game, saved), id: saved.id }),
      )
    );
  }

  train(): void {
    const { app } = this;
    app.open(
      new WaitingScreen(app, {
        title: say("train.title"),
        prepare: async () => (await import("../training/menu.ts")).trainingMenu(app),
      }),
    );
  }

  analyse(): void {
    this.#openForAll((entries) =>
      analysisMenu(this.app, entries, (entry) => this.#studyRoutes(entry))
    );
  }

  showScores(): void {
    this.#openForAll((entries) => scoresScreen(this.app, entries));
  }

  showSettings(): void {
    this.#openForAll((entries) => settingsScreen(this.app, entries));
  }

  /** Starts a game, by way of its title and choice of speed if it has them. */
  start(plan: GamePlan): void {
    const { arcade } = checkPlan(plan).entry.view;
    if (this.#lacksReleases(plan)) return this.#awaitReleases(plan, () => this.start(plan));
    const series = new Series();
    if (!arcade?.speedLabels(plan.setup) || isWatched(plan)) return this.#play(plan, series);
    const proceed = (): void =>
      plan.speed ? this.#play(plan, series) : this.#chooseSpeed(plan, series);
    if (this.app.look.animated) this.app.openFromHome(new TitleScreen(this.app, arcade, proceed));
    else proceed();
  }

  /** For a game from the command line, which has passed no setup to offer the first lesson. */
  startDirectly(plan: GamePlan): void {
    const { id } = plan.entry.game;
    this.#offersLesson = isNewTo(this.app, id) && !this.waiting().some(({ game }) => game === id);
    this.start(plan);
  }

  /** A save can come from anyone, so a program that it names is never started unasked. */
  resume(entry: Entry, saved: SavedGame): void {
    if (saved.linked) return this.#overLink((routes) => routes.takeUp(saved.id));
    const plan = resumedPlan(entry, saved);
    const programs = programsOf(plan);
    const play = (): void => this.#play(plan, new Series());
    if (programs.length === 0) return play();
    this.app.open(consentScreen(this.app, programs, play));
  }

  returnToGame(): void {
    if (this.current) this.app.openFromHome(this.current);
  }

  /** The study moves the contest's boards, so a game that is still on screen must give a copy. */
  replay(entry: Entry, filed: FiledGame, options: StudyOptions = {}): void {
    const { app } = this;
    app.open(gameScreen(app, entry, filed, { ...options, ...this.#studyRoutes(entry) }));
  }

  #studyRoutes(entry: Entry): StudyOptions {
    const { store } = this.app;
    const ownGame = (gameId?: string): GameFacts | undefined =>
      gameId ? store.summaries("finished").find(({ id }) => id === gameId) : undefined;
    return {
      playOn: (from) => this.setUp(entry, from),
      training: (study, keeper, tell) => trainingActions(this.app, study, keeper, tell),
      routesOf: (other) => this.#studyRoutes(other),
      onReviewed({ moves }, { gameId }): void {
        const own = ownGame(gameId);
        if (own) rememberReview(store, own, moves);
      },
      onDeepened: (review, ply, { gameId }) => reviseReview(store, review, ply, ownGame(gameId)),
    };
  }

  /** Opens a screen that spans the games, once they are all loaded. */
  #openForAll(screenOf: (entries: readonly Entry[]) => Screen): void {
    this.app.withGames(this.app.catalogue, (entries) => this.app.open(screenOf(entries)));
  }

  #overLink(follow: (routes: LinkRoutes) => void): void {
    this.app.holdInput(this.linkRoutes().then((routes) => routes.orExplain(follow)));
  }

  #isAtTable(person: string): boolean {
    const contestants = this.current?.session.table.contest.terms.contestants ?? [];
    return contestants.some(({ kind, name }) => kind === "person" && isSamePerson(name, person));
  }

  #lacksReleases(plan: GamePlan): boolean {
    return sharesKeyboard(plan) && !this.app.console.reportsReleases;
  }

  #awaitReleases(plan: GamePlan, proceed: () => void): void {
    // A bad start is refused now, while the caller can still say so.
    contestFor(plan, this.app.store);
    this.app.open(new ReleasesScreen(this.app, proceed));
  }

  #play(wanted: GamePlan, series: Series): void {
    const { app } = this;
    if (wanted.friend) return this.#overLink((routes) => routes.host(wanted));
    if (wanted.hasPrelude && !wanted.opening) {
      const prelude = preludeOf(wanted.entry)!.plan(wanted, (agreed) => this.#play(agreed, series));
      app.openFromHome(new PlayScreen(app, prelude));
      this.current = undefined;
      return;
    }
    if (this.#lacksReleases(wanted)) {
      return this.#awaitReleases(wanted, () => this.#play(wanted, series));
    }
    const plan = withStartLevel(wanted, app.settings.startLevel);
    const { entry } = plan;
    const chooseSpeed = (): void => this.#chooseSpeed(nextPlan(plan), series, this.game);
    const learn = (): void =>
      app.open(firstLessonScreen(app, entry, { label: say("firstLesson.backToGame") }));
    this.current = new PlayScreen(
      app,
      planOfGame(plan, series, {
        play: (next) => this.#restart(next, series),
        learn,
        copy: (text) => app.console.write(toClipboard(worded(text))),
        review: (saved, startsWith) =>
          this.replay(entry, { contest: contestOf(entry.game, saved), id: saved.id }, {
            startsWith,
          }),
        leave: plan.speed && !isWatched(plan)
          ? { label: message("home.leaveForSpeed"), run: chooseSpeed }
          : { label: message("home.leaveForMenu"), run: () => app.back() },
      }),
      pastingInto(app, plan, (next, caveat) => {
        this.#restart(next, series);
        if (caveat) this.current?.session.table.tell({ text: caveat });
      }),
    );
    if (this.#offersLesson && !isWatched(plan)) this.current.offeredLesson = learn;
    this.#offersLesson = false;
    this.returnToGame();
  }

  #restart(asked: GamePlan, series: Series): void {
    const { name: old } = this.app.settings;
    // Taking a name closes the game.
    const keeper = this.game?.keeper;
    const playAs = (name: string): void => {
      const renamed = new Map<Contestant, Contestant>();
      for (const each of asked.players.filter(({ kind }) => kind === "person")) {
        const change = keeper?.changeOf(each.name);
        const now = each.name === old && name !== old ? name : change && (change.to ?? GUEST);
        if (now) renamed.set(each, person(now));
      }
      const current = (each: Contestant): Contestant => renamed.get(each) ?? each;
      series.rename(current);
      this.#play({ ...asked, players: asked.players.map(current) }, series);
    };
    keeper?.giveUp();
    if (!this.askName(playAs)) playAs(old);
  }

  /** `left` is the game that the player left to come here. */
  #chooseSpeed(plan: GamePlan, series: Series, left?: GameActivity): void {
    const { game, view: { arcade } } = plan.entry;
    const labels = arcade?.speedLabels(plan.setup);
    if (!arcade || !labels) return this.app.back();
    this.app.openFromHome(speedScreen(this.app, {
      title: worded(game.title),
      arcade,
      labels,
      start: (speed) => {
        const next = { ...(left?.plan.daily ? asDaily(plan) : plan), speed };
        if (left) this.#restart(next, series);
        else this.#play(next, series);
      },
      resume: left && !left.isOver ? () => this.returnToGame() : undefined,
    }));
  }
}
