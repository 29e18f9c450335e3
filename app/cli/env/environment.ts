/** The games that `parlor env` keeps for another program, which learns by playing them. */
import type { Player } from "../../../ai/player.ts";
import { splitBotText } from "../../../ai/players/bot-text.ts";
import { interleaved, parseBotSpec } from "../../../ai/players/bot-spec.ts";
import { isOutside, type PlayerSpec } from "../../../ai/players/player-spec.ts";
import { createPlayer } from "../../../ai/players/players.ts";
import { type Playable, protocolsOf } from "../../../ai/roster.ts";
import type { StartWorker } from "../../../ai/workers/workers.ts";
import { InputError } from "../../../words/errors.ts";
import { grouped } from "../../../words/text.ts";
import type { Encoding, Setup } from "../../../games/game.ts";
import { stoneEncoding } from "../../../games/cells/encoding.ts";
import { Contest } from "../../../games/contest.ts";
import { named } from "../../../games/contest/terms.ts";
import { parseJson } from "../../../games/stored.ts";
import { deriveSeed } from "../../../games/math/random.ts";
import { checkSetup } from "../../../games/setup.ts";
import { Episode, type News } from "./episode.ts";
import { fieldsOf, type GameId, idOf, parseRequest, type Reset } from "./requests.ts";

/** In play at once, and so also the most requests in a batch. */
export const MAX_GAMES = 4096;
/** Each game has a process of its own for an outside opponent. */
const MAX_OUTSIDE_GAMES = 64;

type Reply = News | { readonly id?: GameId; readonly error: string };

export interface EnvironmentOptions {
  /** The rules that were asked for. Without a variant, each game has the usual one for its kind. */
  readonly setup: Partial<Setup>;
  /** Decides the seeds of the resets that give none. */
  readonly seed: number;
  /** The opponent in the games whose reset names none. */
  readonly vs?: PlayerSpec;
  readonly startWorker?: StartWorker;
}

/** What an id keeps from one reset to the next. */
interface Slot {
  readonly episode: Episode;
  /** As the reset gave it. While it stays the same, so does the player. */
  readonly vs: string | undefined;
}

export class Environment {
  readonly #slots = new Map<GameId, Slot>();
  readonly #encoding: Encoding | undefined;
  #resets = 0;

  /** Throws an `InputError` if the options allow no game. */
  constructor(readonly playable: Playable, readonly options: EnvironmentOptions) {
    const { game } = playable;
    const setup = this.#setupFor(options.vs !== undefined);
    this.#encoding = game.encoding ?? (game.stones && stoneEncoding(game, setup));
  }

  /** Answers a request, or a batch of them in order. Fails only if an opponent cannot play at all. */
  async answer(line: string): Promise<Reply | Reply[]> {
    const data = parseJson(line);
    if (!Array.isArray(data)) return this.#reply(data);
    if (data.length > MAX_GAMES) {
      return { error: `a batch holds at most ${grouped(MAX_GAMES)} requests` };
    }
    const replies: Reply[] = [];
    for (const request of data) {
      const reply = this.#reply(request);
      replies.push(reply instanceof Promise ? await reply : reply);
    }
    return replies;
  }

  /** Ends every opponent's program. */
  async close(): Promise<void> {
    await Promise.all([...this.#slots.values()].map(({ episode }) => episode.opponent?.dismiss()));
  }

  /** All that can refuse a request comes before anything changes, and before any waiting. */
  #reply(data: unknown): Reply | Promise<Reply> {
    let id: GameId;
    try {
      const fields = fieldsOf(data);
      id = idOf(fields);
      const request = parseRequest(fields);
      return request.type === "reset" ? this.#reset(id, request) : this.#step(id, request.choice);
    } catch (error) {
      if (error instanceof InputError) return { id, error: error.message };
      throw error;
    }
  }

  #step(id: GameId, choice: string | number): News | Promise<News> {
    const episode = this.#slots.get(id)?.episode;
    if (!episode || episode.isOver) {
      const why = episode ? "the game is over" : "no game has begun";
      throw new InputError(`${why}: send ${JSON.stringify({ type: "reset", id })}`);
    }
    const answering = episode.step(episode.actionOf(choice));
    return answering ? answering.then(() => episode.tell(id)) : episode.tell(id);
  }

  #reset(id: GameId, request: Reset): Promise<News> {
    const { playable, options } = this;
    const { game } = playable;
    const before = this.#slots.get(id);
    const vs = request.vs ?? undefined;
    const spec = vs === undefined ? options.vs : this.#builtIn(vs);
    if (request.seat && !spec) {
      throw new InputError('"seat" needs an opponent: add "vs", or give env --vs BOT');
    }
    const hasArrays = request.arrays ?? before?.episode.encoding !== undefined;
    if (hasArrays && !this.#encoding) throw new InputError(`${game.id} has no arrays`);
    const inRounds = spec && game.live !== undefined;
    const contest = new Contest({
      game,
      setup: this.#setupFor(spec !== undefined, request.position || undefined),
      seed: request.seed ?? deriveSeed(options.seed, this.#resets),
      contestants: (inRounds ? [0, 1] : game.seats).map(() => named("")),
      inRounds,
    });
    const replaced = before ?? this.#makeRoom();
    const opponent: Player | undefined = replaced && replaced.vs === vs
      ? replaced.episode.opponent
      : spec && createPlayer(playable, isOutside(spec) ? spec : interleaved(spec), options);
    const encoding = hasArrays ? this.#encoding : undefined;
    const episode = new Episode(contest, request.seat ?? 0, opponent, encoding);
    this.#slots.set(id, { episode, vs });
    return this.#begin(episode, replaced?.episode).then(() => episode.tell(id));
  }

  async #begin(episode: Episode, replaced: Episode | undefined): Promise<void> {
    const round = this.#resets++;
    if (replaced?.opponent) {
      if (!replaced.isOver) await replaced.opponent.end();
      if (replaced.opponent !== episode.opponent) await replaced.opponent.dismiss();
    }
    await episode.begin(round);
  }

  /** At the limit, a new id takes the place of a game that is over. */
  #makeRoom(): Slot | undefined {
    const { vs } = this.options;
    const limit = vs && isOutside(vs) ? MAX_OUTSIDE_GAMES : MAX_GAMES;
    if (this.#slots.size < limit) return undefined;
    for (const [id, slot] of this.#slots) {
      if (!slot.episode.isOver) continue;
      this.#slots.delete(id);
      return slot;
    }
    throw new InputError(`${grouped(limit)} games are in play, the limit: reset an id in use`);
  }

  /** A request is data, and must never be able to start a program. */
  #builtIn(text: string): PlayerSpec {
    const name = splitBotText(text)[0].toLowerCase();
    if (protocolsOf(this.playable.roster).some((protocol) => protocol.name === name)) {
      throw new InputError('"vs" must be a built-in bot: give an outside engine to env --vs');
    }
    return parseBotSpec(text, this.playable);
  }

  #setupFor(hasOpponent: boolean, position?: string): Setup {
    const { game } = this.playable;
    const wanted = { ...this.options.setup, position };
    if (!hasOpponent || !game.solo) return checkSetup(game, wanted);
    if (!game.live) {
      throw new InputError(`an opponent needs a game with two seats or attacks, not ${game.id}`);
    }
    const { versusVariant } = game.live;
    const setup = checkSetup(game, { ...wanted, variant: wanted.variant ?? versusVariant });
    if (setup.variant === versusVariant) return setup;
    throw new InputError(`an opponent needs --variant ${versusVariant}, not ${setup.variant}`);
  }
}
