import { canonicalText, parseBotSpec } from "../../ai/bot-spec.ts";
import { freshSeed } from "../../ai/fresh-seed.ts";
import { InputError } from "../../games/errors.ts";
import { isSolo, type Setup } from "../../games/game.ts";
import { deriveSeed } from "../../games/random.ts";
import { playerNames, type SavedGame, type Speed } from "../../games/saved-game.ts";
import { checkSetup, variantOf } from "../../games/setup.ts";
import type { Entry } from "../view.ts";

export interface Player {
  readonly name: string;
  /** The bot's text, such as `master:time=100`. Null for a person. */
  readonly bot: string | null;
}

/** Everything that decides a game on screen. */
export interface GamePlan {
  readonly entry: Entry;
  readonly setup: Setup;
  readonly seed: number;
  /** One a seat, or in a one-player game one a board. */
  readonly players: readonly Player[];
  readonly speed?: Speed;
  readonly daily?: string;
  /** Whether the players change sides from one game to the next. */
  readonly alternates?: boolean;
  /** For a game that is already under way. */
  readonly history?: History;
}

export interface History {
  /** The moves on each board. */
  readonly moves: readonly (readonly string[])[];
  readonly elapsedMs: number;
  readonly assisted: boolean;
  /** The save that this game takes over from. */
  readonly savedId?: string;
}

/** Everyone who plays on this day, given as YYYY-MM-DD, gets the same deals. */
export function dailySeed(day: string): number {
  return deriveSeed(...day.split("-").map(Number));
}

export function person(name: string): Player {
  return { name, bot: null };
}

export function botPlayer(text: string, entry: Entry): Player {
  return { name: parseBotSpec(text, entry).label, bot: canonicalText(text) };
}

export function isWatched({ players }: Pick<GamePlan, "players">): boolean {
  return players.every(({ bot }) => bot !== null);
}

/** Refuses a plan that the people in it could not play. */
export function checkPlan(plan: GamePlan): GamePlan {
  const { entry: { game, view }, setup, players } = plan;
  const people = players.filter(({ bot }) => bot === null).length;
  if (people > 0 && variantOf(game, setup.variant).botsOnly) {
    throw new InputError(
      `${setup.variant} is for bots. Try: parlor watch ${game.id} --variant ${setup.variant}`,
    );
  }
  if (people > 1 && view.realTime) {
    throw new InputError(`${game.id} needs the whole keyboard: play alone, or --vs a bot`);
  }
  const seats = isSolo(game) ? [1, 2] : [game.seats.length];
  if (!seats.includes(players.length)) {
    throw new InputError(`${game.id} is for ${seats.join(" or ")} players, not ${players.length}`);
  }
  return plan;
}

export function resumedPlan(entry: Entry, saved: SavedGame): GamePlan {
  const { seed, speed, daily, bots, moves, rival, elapsedMs, assisted, id } = saved;
  return checkPlan({
    entry,
    setup: checkSetup(entry.game, saved),
    seed,
    speed,
    daily,
    players: playerNames(saved).map((name, index) => ({ name, bot: bots[index] })),
    history: { moves: rival ? [moves, rival.moves] : [moves], elapsedMs, assisted, savedId: id },
  });
}

/** Another game between the same players. */
export function nextPlan(plan: GamePlan): GamePlan {
  const players = plan.alternates ? plan.players.toReversed() : plan.players;
  return { ...plan, players, seed: freshSeed(), daily: undefined, history: undefined };
}
