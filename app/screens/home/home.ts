import { usualSetup } from "../../../games/setup.ts";
import type { App, Screen } from "../app.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { bold, type Line } from "../../../render/draw/style.ts";
import { clipped, textWidth } from "../../../render/draw/text.ts";
import type { Entry } from "../../../render/view.ts";
import { ListScreen } from "../widgets/list.ts";
import type { Row } from "../widgets/rows.ts";
import type { Navigator } from "../navigator.ts";
import { Knowledge } from "./knowledge.ts";
import { drawConcealed, drawSample, drawState, storedPreview } from "../widgets/preview.ts";
import { dayText, drawDay } from "./today-card.ts";
import { nameText, say, worded } from "../../../words/say.ts";
import type { Listing } from "../../listing.ts";
import { shownBot } from "../../../words/names.ts";
import { localDay } from "../../../words/times.ts";

const WIDTH = 28;

type Preview = (canvas: Canvas) => void;

class Home {
  readonly screen: ListScreen;
  readonly #known: Knowledge;
  readonly #leftPreview: ReturnType<typeof storedPreview>;
  #shownGame: Navigator["current"];
  #hasBeenShown = false;
  /** Whether the last rows had a game to go back to at their head. */
  #hadLead = false;

  constructor(readonly app: App, public navigator?: Navigator) {
    this.#known = new Knowledge(app, () => this.navigator);
    this.#leftPreview = storedPreview(app, "unfinished");
    this.screen = new ListScreen(app, {
      title: "",
      width: WIDTH,
      labelWidth: 16,
      isHome: true,
      paste: (text) =>
        /:\s*\w+\s*\//.test(text) && this.#route((navigator) => navigator.join(text))(),
      // A blank line keeps the lead's place, so that no row moves if one turns up.
      heading: () => [this.#greeting(), [], ...this.#hadLead ? [] : [[]]],
      preview: (canvas) => this.#sample(app.catalogue[app.lastPlayed])(canvas),
      asks: () => this.navigator?.askName(),
      shown: () => this.#shown(),
      closed: () => this.#known.keep(),
      rows: () => this.#rows(),
    });
  }

  #shown(): void {
    const { app, navigator } = this;
    const { name } = this.#known.glance;
    // At start-up the rows go out first. The preview and the day's news follow at once.
    if (navigator) this.#known.learn();
    else {
      queueMicrotask(() => {
        this.#known.learn();
        app.refresh();
      });
    }
    const isNews = !this.#hasBeenShown || this.#shownGame !== navigator?.current ||
      name !== app.settings.name;
    [this.#hasBeenShown, this.#shownGame] = [true, navigator?.current];
    if (!isNews) return;
    this.#hadLead = this.#lead() !== undefined;
    this.screen.selected = this.#likeliest();
  }

  /** The row for the game that was left, or else for a new day, or else for the last game. */
  #likeliest(): number {
    const { left, lastFinished } = this.#known.glance;
    const game = this.navigator?.game;
    const today = Number(this.#hadLead);
    if (game ? !game.isOver : left && left.date > (lastFinished ?? "")) return 0;
    const isNewDay = lastFinished && localDay(new Date(lastFinished)) !== localDay(new Date());
    if (isNewDay && !game) return today;
    const played = this.app.catalogue.findIndex(({ id }) => id === game?.plan.entry.game.id);
    return today + 1 + (played < 0 ? this.app.lastPlayed : played);
  }

  #greeting(): Line {
    const { settings: { name }, look: { theme } } = this.app;
    const days = this.#known.day?.streak;
    const streak = days ? say("home.streak", { days: String(days) }) : "";
    const shown = clipped(nameText(name), WIDTH - 3 - textWidth(streak));
    const gap = " ".repeat(WIDTH - 2 - textWidth(shown + streak));
    return ["  ", bold(shown), gap, { text: streak, fg: theme.good }];
  }

  #rows(): Row[] {
    const { app } = this;
    const { day } = this.#known;
    const lead = this.#lead();
    // The cursor stays on its row when the lead comes or goes.
    this.screen.selected += Number(lead !== undefined) - Number(this.#hadLead);
    this.#hadLead = lead !== undefined;
    return [
      ...lead ? [lead] : [],
      {
        label: say("today.title"),
        aside: day ? dayText(day) : "",
        note: say("home.todayNote"),
        preview: (canvas) => day && drawDay(canvas, app, day),
        activate: this.#route((navigator) => navigator.showToday(this.#known)),
      },
      ...app.catalogue.map((listed, index) => this.#gameRow(listed, index)),
      {
        label: say("opponents.title"),
        aside: this.#nextOpponent(),
        note: say("home.opponentsNote"),
        startsGroup: true,
        activate: this.#route((navigator) => navigator.showOpponents()),
      },
      {
        label: say("train.title"),
        note: say("home.trainNote"),
        activate: this.#route((navigator) => navigator.train()),
      },
      {
        label: say("home.more"),
        note: say("home.moreNote"),
        activate: this.#route((navigator) => navigator.showMore()),
      },
    ];
  }

  #nextOpponent(): string {
    const name = this.#known.glance.games[this.app.catalogue[this.app.lastPlayed].id]?.next;
    return name ? say("home.nextOpponent", { name: shownBot(name) }) : "";
  }

  #gameRow(listed: Listing, index: number): Row {
    const rating = this.#known.glance.games[listed.id]?.rating;
    return {
      label: worded(listed.title),
      aside: rating === undefined ? "" : say("home.rating", { rating: String(rating) }),
      note: worded(listed.tagline),
      startsGroup: index === 0,
      preview: this.#sample(listed),
      activate: this.#route((navigator) =>
        this.app.withGames([listed], ([entry]) => navigator.setUp(entry))
      ),
    };
  }

  /** The game on the table, unless it is over and another waits, or else the one that was left. */
  #lead(): Row | undefined {
    const { app, navigator } = this;
    const listed = app.catalogue.find(({ id }) => id === this.#known.glance.left?.game);
    if (navigator?.current && !(listed && navigator.game?.isOver)) {
      const { session } = navigator.current;
      const { entry, state } = session.table.boards[0];
      return {
        label: say("home.backToGame"),
        preview: (canvas) =>
          session.isConcealed ? drawConcealed(canvas) : drawState(canvas, entry, state, app.look),
        activate: () => navigator.returnToGame(),
      };
    }
    const { left } = this.#known;
    return listed && {
      label: say("home.continueGame", { game: listed.title }),
      note: say("home.continueGameNote"),
      preview: this.#preview(listed, (canvas, entry) => {
        if (left) this.#leftPreview(canvas, entry, left);
      }),
      activate: this.#route((navigator) => navigator.takeUp(listed, this.#known.left)),
    };
  }

  /** Makes a row's action from one that needs the navigator. */
  #route(follow: (navigator: Navigator) => void): () => void {
    return () => {
      if (this.navigator) return follow(this.navigator);
      this.app.holdInput(
        import("../navigator.ts").then(({ Navigator }) =>
          follow(this.navigator = new Navigator(this.app))
        ),
      );
    };
  }

  #sample(listed: Listing): Preview {
    return this.#preview(
      listed,
      (canvas, entry) => drawSample(canvas, entry, usualSetup(entry.game), this.app.look),
    );
  }

  /** Stays empty until its game is loaded, which drawing it brings about. */
  #preview(listed: Listing, draw: (canvas: Canvas, entry: Entry) => void): Preview {
    return (canvas) => {
      if (listed.loaded) draw(canvas, listed.loaded);
      else queueMicrotask(() => listed.load().then(() => this.app.refresh()));
    };
  }
}

/**
 * The menu that Parlor opens on, and that every game returns to. Without a navigator it loads one,
 * and with it every other screen, when a row is first chosen.
 */
export function homeScreen(app: App, navigator?: Navigator): Screen {
  return new Home(app, navigator).screen;
}
