import * as v from "valibot";
import type { Game } from "../../games/game.ts";
import { MAX_SEED } from "../../games/math/random.ts";
import { SETUP_FIELDS } from "../../games/record.ts";
import { whole } from "../../games/stored.ts";
import { describeSetup } from "../../games/setup.ts";
import type { TimeControl } from "../../games/contest/terms.ts";
import { SPRT_MODELS } from "./statistics/sprt.ts";
import { printable } from "../../words/text.ts";
import { inEnglish } from "../../words/say.ts";

export const MAX_BOTS = 200;
export const MAX_GAMES = 10_000_000;
export const MAX_SHARDS = 10_000;
export const MAX_SPRT_ELO = 200;

const SPRT_ELO = v.pipe(v.number(), v.minValue(-MAX_SPRT_ELO), v.maxValue(MAX_SPRT_ELO));

/** A file that a bot's command names. It is known by its place, so that the log tells no path. */
const BOT_FILE = v.object({
  place: whole(),
  sha256: v.string(),
  /** Set for a program from the PATH that is handed other files, as an interpreter is. */
  isRunner: v.optional(v.literal(true)),
});

export type BotFile = v.InferOutput<typeof BOT_FILE>;

const LOGGED_BOT = v.object({
  name: v.string(),
  spec: v.string(),
  files: v.optional(v.array(BOT_FILE)),
});

export type LoggedBot = v.InferOutput<typeof LOGGED_BOT>;

export const SETTINGS = v.object({
  game: v.string(),
  setup: v.object(SETUP_FIELDS),
  /** Set where the bots of a one-player game play each other, on two boards. */
  versus: v.optional(v.literal(true)),
  seed: whole(0, MAX_SEED),
  bots: v.pipe(
    v.array(LOGGED_BOT),
    v.minLength(1),
    v.maxLength(MAX_BOTS),
  ),
  /** Per pairing, or per bot in a one-player game. */
  games: whole(1, MAX_GAMES),
  maxMoves: v.optional(whole(1)),
  /** In milliseconds. */
  clock: v.optional(v.object({ base: whole(1), increment: whole() })),
  gauntlet: v.boolean(),
  sprt: v.optional(
    v.object({ elo0: SPRT_ELO, elo1: SPRT_ELO, model: v.picklist(SPRT_MODELS) }),
  ),
  openings: v.optional(v.object({ count: whole(1, MAX_GAMES), fingerprint: whole() })),
});

export const SHARD = v.pipe(
  v.object({
    number: whole(1),
    count: whole(1, MAX_SHARDS),
    /** Spreads every pairing over the shards. Logs of 1.1.0 lack it, and keep their own games. */
    staggered: v.optional(v.literal(true)),
  }),
  v.check(({ number, count }) => number <= count),
);

/** Everything that decides a run's games. */
export type RunSettings = v.InferOutput<typeof SETTINGS>;

/** Part `number` of `count`, from 1. */
export type Shard = v.InferOutput<typeof SHARD>;

export const WHOLE_RUN: Shard = { number: 1, count: 1 };

/** Whether a run's games are between two bots. */
export function isDuel(game: Game, { versus }: { readonly versus?: boolean }): boolean {
  return versus === true || !game.solo;
}

export function formatShard({ number, count }: Shard): string {
  return `${number}/${count}`;
}

/** In seconds, as `--clock` takes it. */
export function formatClock({ base, increment }: TimeControl): string {
  return `${base / 1000}+${increment / 1000}`;
}

type Description = (settings: RunSettings) => Record<string, string>;

const describeRules: Description = ({ game, setup, versus, maxMoves, clock }) => ({
  "game": game,
  "variant": inEnglish(describeSetup(setup)),
  "--position": setup.position ?? "none",
  "--versus": versus ? "on" : "off",
  "--max-moves": String(maxMoves ?? "none"),
  "--clock": clock ? formatClock(clock) : "none",
});

const describeSeries: Description = ({ seed, sprt, openings }) => ({
  "--seed": String(seed),
  "--sprt": sprt ? `${sprt.elo0},${sprt.elo1} (${sprt.model})` : "none",
  "openings": openings ? `${openings.count} (set ${openings.fingerprint.toString(36)})` : "none",
});

/** "--clock 1+0, not none" for the first setting that keeps two runs from being pooled. */
export function differenceInRules(found: RunSettings, wanted: RunSettings): string | undefined {
  return firstDifference(describeRules, found, wanted);
}

/** The first that keeps one run from going on in another's log. Their bots and lengths may differ. */
export function differenceInSeries(found: RunSettings, wanted: RunSettings): string | undefined {
  return differenceInRules(found, wanted) ?? firstDifference(describeSeries, found, wanted);
}

function firstDifference(
  describe: Description,
  found: RunSettings,
  wanted: RunSettings,
): string | undefined {
  const expected = describe(wanted);
  for (const [name, value] of Object.entries(describe(found))) {
    if (value !== expected[name]) return printable(`${name} ${value}, not ${expected[name]}`);
  }
}
