/** The ways into a game with a friend, and on from it. Loading this is what loads the network. */
import type { FiledGame } from "../../../games/formats/filed-game.ts";
import { contestOf } from "../../../games/record.ts";
import { paragraph } from "../../../render/draw/text.ts";
import type { Entry } from "../../../render/view.ts";
import { asSentence, InputError } from "../../../words/errors.ts";
import { message } from "../../../words/message.ts";
import { say, worded } from "../../../words/say.ts";
import { type Invitation, parseInvitation } from "../../link/invitation.ts";
import { type LinkGames, loadLinkGames, proposalOf } from "../../link/ledger/proposals.ts";
import { type Listening, Rendezvous, type Venue } from "../../link/rendezvous.ts";
import type { Network } from "../../link/network.ts";
import { type GamePlan, withStartLevel } from "../../play/game/game-plan.ts";
import type { App } from "../app.ts";
import { speedScreen } from "../home/lobby.ts";
import { setupScreen } from "../setup/setup.ts";
import type { StudyOptions } from "../study/study.ts";
import { ListScreen } from "../widgets/list.ts";
import { PromptScreen } from "../widgets/prompt.ts";
import { TextScreen } from "../widgets/text.ts";
import { LinkScreen } from "./link-screen.ts";
import { gamesOfPerson } from "../../profile/people.ts";
import { storedGames } from "../../profile/everyone.ts";
import type { Link } from "../../link/link.ts";

export interface LinkOwner {
  replay(entry: Entry, game: FiledGame, options: StudyOptions): void;
  /** Told, as the usual person leaves a link, the name under which they finished games there. */
  playedAs(name: string): void;
}

const EXAMPLE = "192.168.1.20:7275/4N7Q-D2XK-9HMC-5TRW";

export class LinkRoutes {
  static async load(app: App, owner: LinkOwner): Promise<LinkRoutes> {
    const entries = await Promise.all(app.catalogue.map(({ load }) => load()));
    return new LinkRoutes(app, await loadLinkGames(entries), await app.loadNetwork?.(), owner);
  }

  constructor(
    readonly app: App,
    readonly games: LinkGames,
    readonly network: Network | undefined,
    readonly owner: LinkOwner,
  ) {}

  /** Each route throws an `InputError` if it leads nowhere. This shows that on a page. */
  orExplain(follow: (routes: LinkRoutes) => void): void {
    try {
      follow(this);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const text = worded(asSentence(error.message));
      this.app.open(new TextScreen(this.app, say("link.title"), (width) => paragraph(text, width)));
    }
  }

  host(plan: GamePlan): void {
    this.#withSpeed(plan, (whole) => this.#open(Rendezvous.host(this.#venue, whole)));
  }

  join(invitation: Invitation, name = this.app.settings.name): void {
    this.#open(Rendezvous.join(this.#venue, invitation, name), false);
  }

  takeUp(id: string, listening?: Listening): void {
    this.#open(Rendezvous.takeUp(this.#venue, id, listening));
  }

  askForInvitation(text?: string): void {
    this.app.open(
      new PromptScreen(this.app, {
        title: say("link.title"),
        help: [say("link.pasteHelp"), say("link.pasteExample", { example: EXAMPLE })],
        text,
        accept: (typed) => {
          const invitation = parseInvitation(typed);
          // A call that fails leads back here, so that a slip can be put right.
          this.askForInvitation(typed);
          this.orExplain(() => this.join(invitation));
        },
      }),
    );
  }

  get #venue(): Venue {
    const { network, games, app: { store } } = this;
    if (!network) throw new InputError(message("link.noNetwork"));
    return { network, games, store };
  }

  #open(rendezvous: Rendezvous, isFromHome = true): void {
    const { app } = this;
    const screen: LinkScreen = new LinkScreen(app, rendezvous, {
      review: (saved, startsWith) => {
        const { entry } = this.games.get(saved.game)!;
        this.owner.replay(entry, { contest: contestOf(entry.game, saved), id: saved.id }, {
          startsWith,
        });
      },
      chooseGame: () => this.#chooseGame(screen),
      leave: () => {
        const name = this.#ownName(rendezvous.link);
        if (name) this.owner.playedAs(name);
        app.openFromHome(screen);
        app.back();
      },
    });
    if (isFromHome) app.openFromHome(screen);
    else app.open(screen);
  }

  /** Undefined if giving its games away would take a friend's too, or part them from a rematch. */
  #ownName({ ledger, end, keeper, options: { id, save } }: Link): string | undefined {
    const { store, settings } = this.app;
    if (!keeper.finished || !ledger.round?.isFinal || save.name !== settings.name) return undefined;
    const name = ledger.names[end];
    const isOwn = name === save.name ||
      gamesOfPerson(storedGames(store), name).every((game) => game.id.startsWith(id));
    return isOwn ? name : undefined;
  }

  #chooseGame(screen: LinkScreen): void {
    const { app } = this;
    const { link } = screen.rendezvous;
    const offer = (plan: GamePlan): void => {
      if (!link.offer("play", proposalOf(plan, link.end)) && link.round?.isFinal) {
        throw new InputError(message("link.unplayable"));
      }
      app.openFromHome(screen);
    };
    const start = (plan: GamePlan): void => this.orExplain(() => this.#withSpeed(plan, offer));
    const rows = [...this.games.values()].map(({ entry }) => ({
      label: worded(entry.game.title),
      note: entry.tagline,
      activate: () => app.open(setupScreen(app, entry, start, undefined, "linked")),
    }));
    app.open(new ListScreen(app, { title: say("link.chooseGame"), width: 24, rows: () => rows }));
  }

  /** Asks for the speed, where the game has a choice of one and none was made. */
  #withSpeed(wanted: GamePlan, proceed: (plan: GamePlan) => void): void {
    const { app } = this;
    if (!wanted.friend) throw new InputError(message("link.unplayable"));
    const plan = withStartLevel(wanted, app.settings.startLevel);
    const { game, view: { arcade } } = plan.entry;
    const labels = arcade?.speedLabels(plan.setup);
    if (!arcade || !labels || plan.speed) return proceed(plan);
    app.open(speedScreen(app, {
      title: worded(game.title),
      arcade,
      labels,
      start: (speed) => this.orExplain(() => proceed({ ...plan, speed })),
    }));
  }
}
