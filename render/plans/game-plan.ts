/** What decides an ordinary game, and how one game leads to the next. */
import { LEVELS, type Roster } from "../../ai/bot.ts";
import { canonicalText, splitBotText } from "../../ai/bot-spec.ts";
import { freshSeed } from "../../ai/fresh-seed.ts";
import { isOutside, parsePlayerSpec } from "../../ai/player-spec.ts";
import { InputError } from "../../games/errors.ts";
import { isSolo, type Setup } from "../../games/game.ts";
import type { Match } from "../../games/match.ts";
import { deriveSeed, Random } from "../../games/random.ts";
import { playerNames, type SavedGame } from "../../games/saved-game.ts";
import { checkSetup, variantOf } from "../../games/setup.ts";
import { localDay } from "../format.ts";
import type { History, Participant, Start } from "../session/plan.ts";
import type { Entry } from "../view.ts";

/** A participant that can be written down in a save. */
export interface Contender extends Participant {
  readonly bot: string | null;
}

export interface GamePlan extends Start {
  readonly players: readonly Contender[];
  readonly daily?: string;
  /** Whether the players change sides from one game to the next. */
  readonly alternates?: boolean;
  /** Each game starts from one of these lists of moves. */
  readonly openings?: readonly string[];
  /** The save that this game takes over from. */
  readonly savedId?: string;
}

/** Everyone who plays on this day, given as YYYY-MM-DD, gets the same deals. */
export function dailySeed(day: string): number {
  return deriveSeed(...day.split("-").map(Number));
}

export function asDaily(plan: GamePlan): GamePlan {
  const daily = localDay(new Date());
  return { ...plan, daily, seed: dailySeed(daily) };
}

/** A start that the player chose may be a won one, so such a game counts as assisted. */
function presetHistory(moves: readonly string[], assisted = true): History {
  return { moves: [moves, moves], preset: moves.length, assisted };
}

/** The game from where a match stands. Throws an `InputError` if nothing is left to play. */
export function startingFrom(plan: GamePlan, { game, setup, seed, moves, state }: Match): GamePlan {
  if (game.turn(state).kind === "over") throw new InputError("that game is already over");
  return { ...plan, setup, seed, history: presetHistory(moves) };
}

/** What loads the balanced openings, which are for a game's usual board only. */
export function openingsFor({ roster }: Entry, { size, connect }: Setup): Roster["openings"] {
  return size || connect ? undefined : roster.openings;
}

/** The seed picks the opening. */
export function withOpening(plan: GamePlan, openings: readonly string[]): GamePlan {
  const moves = new Random(plan.seed).pick(openings).split(" ");
  return { ...plan, openings, history: presetHistory(moves, false) };
}

export function botPlayer(text: string, entry: Entry): Contender {
  return { name: parsePlayerSpec(text, entry).label, bot: canonicalText(text) };
}

/** The command lines of the outside programs that a plan would start. */
export function programsOf({ entry, players }: GamePlan): string[] {
  return players.flatMap(({ bot }) => {
    const spec = bot === null ? undefined : parsePlayerSpec(bot, entry);
    if (!spec || !isOutside(spec)) return [];
    const words = spec.command.map((word) => /\s/.test(word) ? JSON.stringify(word) : word);
    return [words.join(" ") + (spec.dir ? `  (in ${spec.dir})` : "")];
  });
}

/** The same game against a level that many steps up or down, if there is one. */
export function atLevelFrom(plan: GamePlan, steps: number): GamePlan | undefined {
  const opponent = plan.players.find(({ bot }) => bot !== null);
  const index = LEVELS.findIndex((level) => level === splitBotText(opponent?.bot ?? "")[0]);
  const level = index < 0 ? undefined : LEVELS[index + steps];
  return level && {
    ...plan,
    players: plan.players.map((each) => each === opponent ? botPlayer(level, plan.entry) : each),
  };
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
  const { seed, speed, daily, bots, moves, rival, preset, elapsedMs, assisted, id } = saved;
  return checkPlan({
    entry,
    setup: checkSetup(entry.game, saved),
    seed,
    speed,
    daily,
    players: playerNames(saved).map((name, index) => ({ name, bot: bots[index] })),
    history: { moves: rival ? [moves, rival.moves] : [moves], preset, elapsedMs, assisted },
    savedId: id,
  });
}

/** Another game between the same players, from the same kind of start. Never a daily one. */
export function nextPlan(plan: GamePlan): GamePlan {
  const { entry, setup, players, alternates, openings, history } = plan;
  const next: GamePlan = {
    ...plan,
    players: alternates ? players.toReversed() : players,
    seed: freshSeed(),
    daily: undefined,
    savedId: undefined,
    history: setup.position === undefined ? undefined : presetHistory([]),
  };
  if (openings) return withOpening(next, openings);
  // Moves that rest on deals would not be legal on new ones.
  if (!history?.preset || entry.game.deal) return next;
  return { ...next, history: presetHistory(history.moves[0].slice(0, history.preset)) };
}
