/** What the status line says of a link: trouble, offers and chat. */
import { describeSetup } from "../../../games/setup.ts";
import { listOf, message, type Words } from "../../../words/message.ts";
import { describeClock } from "../../play/clock-text.ts";
import type { Phrase } from "../../play/model.ts";
import { preludeOf } from "../../play/prelude.ts";
import { soonest } from "../../play/session/session.ts";
import { isOfferOf, type LinkOffer } from "../ledger/offers.ts";
import { rematchOf } from "../ledger/proposals.ts";
import { RaceRound } from "../ledger/race-round.ts";
import type { Link } from "../link.ts";
import type { Rendezvous } from "../rendezvous.ts";
import { type End, type LinkEvent, otherEnd, type Proposal } from "../protocol.ts";
import type { Ledger } from "../ledger/ledger.ts";

/** A line of chat is `hurried` when another, or an offer, waits behind it. */
const REMARK_MS = { least: 5000, hurried: 1500, eachCharacter: 60 };
const MAX_UNREAD = 8;

/** All of a game's terms but which game it is, and who starts. */
export function termsOf({ ledger: { games, names } }: Link, proposal: Proposal): Words[] {
  const { setup, speed, clock, handicap, start } = proposal;
  const { entry } = games.get(proposal.game)!;
  const amount = handicap && entry.game.handicap!.describe(handicap.amount);
  return [
    describeSetup(setup),
    speed && message("play.atSpeed", { speed }),
    clock && describeClock(clock),
    amount && message("link.handicapFor", { amount, name: names[handicap.end] }),
    start === "prelude" && preludeOf(entry)!.label,
    start === "balanced" && message("link.balanced"),
    (Array.isArray(start) || setup.position && !handicap) && message("link.setStart"),
  ].flatMap((part) => part || []);
}

function isRematch(offer: LinkOffer | undefined, { games, begun }: Ledger): boolean {
  return !!begun && isOfferOf(offer, { what: "play", proposal: rematchOf(games, begun.proposal) });
}

export function isAskedForRematch({ question, ledger }: Link): boolean {
  return isRematch(question, ledger);
}

function questionOf(link: Link): Words | undefined {
  const { question, friendName: name, ledger: { games, names } } = link;
  if (!question) return undefined;
  const { what, proposal } = question;
  if (what !== "play") return message(`linkAsked.${what}`, { name });
  if (isAskedForRematch(link)) return message("linkAsked.again", { name });
  const { title, solo } = games.get(proposal!.game)!.entry.game;
  const starter = solo ? [] : [message("link.starts", { name: names[proposal!.first] })];
  const game = listOf([title, ...termsOf(link, proposal!), ...starter], "comma");
  return message("linkAsked.play", { name, game });
}

export class LinkNews {
  /** The line of chat that is being typed. */
  draft: string | undefined;
  #remark: { readonly phrase: Phrase; readonly until: number } | undefined;
  #hasResigned = false;
  /** The friend's lines of chat, and since when the first has been in sight. */
  #unread: string[] = [];
  #shownAt: number | undefined;

  constructor(readonly rendezvous: Rendezvous) {}

  /** What must be seen before all else. */
  get urgent(): Phrase | undefined {
    const { link, link: { friendName: name } } = this.rendezvous;
    if (this.draft !== undefined) return { text: message("link.typing", { text: this.draft }) };
    if (link.isUnsaved) return { text: message("link.isUnsaved"), tone: "bad" };
    if (this.#shownAt !== undefined) {
      return { text: message("link.says", { name, text: this.#unread[0] }), tone: "accent" };
    }
    if (!link.exchange.isConnected) return { text: this.#whyApart(), tone: "bad" };
    const text = questionOf(link);
    return text ? { text, tone: "accent" } : undefined;
  }

  hear(end: End, event: LinkEvent, now: number): void {
    const { link, link: { ledger, friendName: name } } = this.rendezvous;
    const remark = (text: Words, length = 0): void => {
      const until = now + REMARK_MS.least + length * REMARK_MS.eachCharacter;
      this.#remark = { phrase: { text, tone: "accent" }, until };
    };
    if (event.kind === "offer") this.#dropShown();
    if (event.kind === "chat" && end !== link.end) {
      if (this.#unread.push(event.text) > MAX_UNREAD) this.#unread.splice(1, 1);
      this.#remark = undefined;
    } else if (event.kind === "chat") {
      remark(
        message("link.says", { name: ledger.names[end], text: event.text }),
        event.text.length,
      );
    } else if (event.kind === "answer" && end !== link.end && !event.accepts) {
      remark(message("link.declined", { name }));
    } else if (event.kind === "enact" && event.what === "takeBack") {
      remark(message("link.tookBack"));
    } else if (["offer", "begin", "enact", "flag"].includes(event.kind)) this.#remark = undefined;
    if (event.kind === "begin") this.#hasResigned = false;
    if (event.kind === "resign" && end === link.end) this.#hasResigned = true;
  }

  /** Called only while the game is on screen, so that no line of chat goes by unseen. */
  advance(now: number): void {
    if (this.draft !== undefined || now >= this.#chatEndsAt) this.#dropShown();
    if (this.draft === undefined && this.#unread.length > 0) this.#shownAt ??= now;
  }

  /** How soon a line of chat or a remark goes. */
  untilChangeMs(now: number): number | undefined {
    const ends = [this.#chatEndsAt, this.#remark?.until ?? Infinity];
    return soonest(ends.map((at) => at > now ? at - now : undefined));
  }

  /** What takes the place of whose turn it is. */
  statusAt(now: number): Phrase | undefined {
    if (this.#remark && now < this.#remark.until) return this.#remark.phrase;
    const text = this.#standing();
    return text ? { text, tone: "accent" } : undefined;
  }

  get #chatEndsAt(): number {
    if (this.#shownAt === undefined) return Infinity;
    const isHurried = this.#unread.length > 1 || this.rendezvous.link.question;
    const { least, hurried, eachCharacter } = REMARK_MS;
    return this.#shownAt + (isHurried ? hurried : least) + this.#unread[0].length * eachCharacter;
  }

  #dropShown(): void {
    if (this.#shownAt !== undefined) this.#unread.shift();
    this.#shownAt = undefined;
  }

  #whyApart(): Words {
    const { link, link: { friendName: name }, trouble, hasGivenUp, wasFoul } = this.rendezvous;
    if (link.isTakenOver) return message("linkTrouble.replaced");
    if (trouble && (hasGivenUp || wasFoul)) return trouble;
    const isOver = link.round?.isFinal;
    if (isOver && !link.isSettled) return message("link.isUntold", { name });
    if (!link.hasFriendLeft) return message("link.isDown", { name });
    return message(isOver ? "link.hasLeft" : "link.hasLeftGame", { name });
  }

  #standing(): Words | undefined {
    const { link, link: { round, end, ledger, friendName: name } } = this.rendezvous;
    const offer = ledger.openOfferOf(end);
    if (offer) {
      return message(`linkSent.${isRematch(offer, ledger) ? "again" : offer.what}`, { name });
    }
    if (round?.isFinal) return undefined;
    if (link.isPaused) return message("link.isPaused");
    if (this.#hasResigned) return message("link.resigning", { name });
    if (link.isClockDoubtful) return message("link.doubtfulClock", { name });
    if (!(round instanceof RaceRound)) return undefined;
    if (round.hasStopped(end)) return message("link.awaitsResult", { name });
    const playsOn = round.hasStopped(otherEnd(end)) && !round.contest.game.live;
    return playsOn ? message("link.hasFinished", { name }) : undefined;
  }
}
