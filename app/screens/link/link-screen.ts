/** All the time that two spend linked: the meeting, and then one game after another. */
import type { Size } from "../../../games/game.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { extended } from "../../../render/draw/text.ts";
import { toClipboard } from "../../../render/terminal/clipboard.ts";
import { type Input, isKey } from "../../../render/terminal/keys.ts";
import { message } from "../../../words/message.ts";
import { formatInvitation } from "../../link/invitation.ts";
import type { Rendezvous } from "../../link/rendezvous.ts";
import type { LinkExits } from "../../link/play/link-activity.ts";
import { isAskedForRematch, LinkNews } from "../../link/play/link-news.ts";
import { LinkSession } from "../../link/play/link-session.ts";
import { HOST, MAX_CHAT_LENGTH } from "../../link/protocol.ts";
import type { App, Screen } from "../app.ts";
import { PlayScreen } from "../play/play.ts";
import { COPY_KEY, drawMeeting } from "./meeting-page.ts";

/** With a name before it, it fits the status line. */
const CHAT_COLUMNS = 56;
/** How often a game is played on while a menu or the help covers it. */
const COVERED_MS = 100;
const ANSWER_KEYS = ["y", "n"];

export class LinkScreen implements Screen {
  readonly wantsReleases = true;
  readonly #news: LinkNews;
  readonly #timer: ReturnType<typeof setInterval>;
  #play: PlayScreen | undefined;
  #isCovered = false;
  #isCopied = false;

  constructor(readonly app: App, readonly rendezvous: Rendezvous, readonly exits: LinkExits) {
    const { link } = rendezvous;
    this.#news = new LinkNews(rendezvous);
    link.listeners.add({
      took: (end, event, before) => {
        this.#news.hear(end, event, performance.now());
        const table = this.session?.table;
        if (table && table.contest === link.round?.contest) table.show(end, event, before);
        if (end !== link.end && (event.kind === "offer" || event.kind === "chat")) app.ringBell();
      },
      changed: () => {
        // A game that starts must not run behind the review of the last.
        const isNew = this.#isCovered && link.round && link.round !== this.session?.table.round;
        if (isNew) app.openFromHome(this);
        app.refresh();
      },
    });
    this.#timer = setInterval(() => {
      if (this.#isCovered) this.#current()?.session.update(performance.now());
    }, COVERED_MS);
  }

  get session(): LinkSession | undefined {
    return this.#play?.session as LinkSession | undefined;
  }

  minimumSize(): Size {
    return this.#current()?.minimumSize() ?? { width: 50, height: 16 };
  }

  handle(input: Input, now: number): boolean {
    const { link } = this.rendezvous;
    const play = this.#current();
    const isPress = input.kind === "key" && input.phase !== "release";
    if (!play) return isPress && this.#handleMeeting(input);
    if (isPress && this.#news.draft !== undefined) this.#type(input.key, input.text);
    else if (
      isPress && link.question && !play.session.table.question && isKey(input, ...ANSWER_KEYS)
    ) {
      // The key for no is also the card's for a rematch, which both may press at once.
      link.answer(input.key === ANSWER_KEYS[0] || isAskedForRematch(link));
    } else return play.handle(input, now);
    return true;
  }

  paste(text: string): void {
    if (this.#news.draft === undefined) this.#current()?.paste(text);
    else this.#type("", text.replace(/\s+/g, " "));
  }

  update(now: number): number | undefined {
    this.#isCovered = false;
    const play = this.#current();
    if (play) this.#news.advance(now);
    const delay = play?.update(now);
    return play === this.#current() ? delay : this.update(now);
  }

  draw(canvas: Canvas, now: number): void {
    if (this.#play) this.#play.draw(canvas, now);
    else drawMeeting(canvas, this.app, this.rendezvous, this.#isCopied);
  }

  rest(): void {
    this.#isCovered = true;
    this.#play?.rest();
  }

  loseFocus(): void {
    this.#play?.loseFocus();
  }

  close(): Promise<void> | void {
    clearInterval(this.#timer);
    return this.rendezvous.close();
  }

  /** Between two games, the last one stays on screen. */
  #current(): PlayScreen | undefined {
    const { app, exits, session, rendezvous: { link: { round }, hasMet } } = this;
    if (round && (hasMet || round.isFinal) && round.contest !== session?.table.contest) {
      const last = round === session?.table.round ? session : undefined;
      this.#play = new PlayScreen(app, (host) => new LinkSession(host, this.#news, exits, last));
    }
    return this.#play;
  }

  #handleMeeting(input: Input): boolean {
    const { app, rendezvous, rendezvous: { link, invitations, hasGivenUp } } = this;
    if (link.end === HOST && isKey(input, COPY_KEY)) {
      app.console.write(toClipboard(formatInvitation(invitations[0])));
      return this.#isCopied = true;
    }
    if (hasGivenUp && input.command === "act") rendezvous.callAgain();
    return input.command === "act";
  }

  #type(key: string, typed = ""): void {
    let draft = this.#news.draft!;
    if (key === "enter" && draft.trim() !== "" && !this.rendezvous.link.chat(draft)) {
      this.session!.table.refuse(message("link.cannotSay"));
    }
    if (key === "backspace") draft = [...draft].slice(0, -1).join("");
    draft = extended(draft, typed, CHAT_COLUMNS, MAX_CHAT_LENGTH);
    this.#news.draft = key === "enter" || key === "escape" ? undefined : draft;
  }
}
