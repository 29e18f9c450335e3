/** What a player has learned in training, and when each thing is due again. */
import * as v from "valibot";
import { DAY_MS } from "../../games/formats/dates.ts";
import { isSamePerson } from "./people.ts";
import { amount, parseStored, SHOWN_TEXT, whole } from "../../games/stored.ts";

const TRAINING_VERSION = 1;
const MINUTE_MS = 60_000;
/** By how many times in a row it has been right. */
const INTERVALS_MS = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 21 * DAY_MS, 60 * DAY_MS];
/** A mistake that is put right this many times in a row is solved. */
const SOLVED_RUN = 3;

const SCHEDULE_FIELDS = { run: whole(), due: v.pipe(v.string(), v.isoTimestamp()) };
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);

const PROGRESS = v.looseObject({
  player: v.string(),
  game: v.string(),
  /** Between two of the tutor's levels, it counts as the lower. */
  level: v.optional(amount(), 0),
  puzzlesTried: v.optional(whole(), 0),
  puzzlesSolved: v.optional(whole(), 0),
  /** The last day whose puzzle was finished. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  /** Every such day, for the streak. */
  puzzleDays: list(v.pipe(v.string(), v.isoDate())),
  lessons: list(v.string()),
  openings: list(v.object({ name: v.string(), ...SCHEDULE_FIELDS })),
  /** The lines of studies that have been drilled. */
  studied: list(v.object({ key: v.string(), isGone: v.optional(v.boolean()), ...SCHEDULE_FIELDS })),
  /** Games from files, each with the seat that was this player's. A record is checked when used. */
  adopted: list(v.object({
    id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
    seat: whole(0, 1),
    date: v.optional(SHOWN_TEXT),
    record: v.unknown(),
  })),
  /** The stored games that have been reviewed, with this player's accuracy in each. */
  reviewed: list(v.object({ id: v.string(), accuracy: v.nullable(amount()) })),
  mistakes: list(
    v.object({ id: v.pipe(v.string(), v.regex(/^[^/\\]+$/)), ply: whole(), ...SCHEDULE_FIELDS }),
  ),
});

const LONGER_LOOK = v.object({
  key: v.string(),
  ply: whole(),
  seconds: whole(1, 3600),
  evidence: v.array(v.object({
    line: v.pipe(v.array(v.string()), v.nonEmpty()),
    score: amount(),
    exact: v.boolean(),
  })),
});

const TRAINING = v.looseObject({
  version: v.literal(TRAINING_VERSION),
  progress: list(PROGRESS),
  /** They are about positions, so all players share them. */
  looks: v.optional(v.array(LONGER_LOOK)),
});

/** One player's, in one game. */
export type TrainingProgress = Readonly<v.InferOutput<typeof PROGRESS>>;
export type Training = Readonly<v.InferOutput<typeof TRAINING>>;
export type Learner = Pick<TrainingProgress, "player" | "game">;
export type ProgressChange = (current: TrainingProgress) => Partial<TrainingProgress>;

export interface Schedule {
  /** How many times in a row it has been right. */
  readonly run: number;
  readonly due: string;
}

export function parseTraining(data: unknown): Training {
  return parseStored(TRAINING, TRAINING_VERSION, data);
}

export const NO_TRAINING: Training = { version: TRAINING_VERSION, progress: [] };

function isOf(progress: TrainingProgress, { player, game }: Learner): boolean {
  return progress.game === game && isSamePerson(progress.player, player);
}

/** Where both have an item, the later one's is kept. */
function joined(earlier: TrainingProgress, later: TrainingProgress): TrainingProgress {
  const union = <Item>(
    of: (progress: TrainingProgress) => Item[],
    key: (item: Item) => string,
  ): Item[] => [
    ...new Map([...of(earlier), ...of(later)].map((item) => [key(item), item])).values(),
  ];
  return {
    ...earlier,
    ...later,
    level: Math.max(earlier.level, later.level),
    puzzlesTried: earlier.puzzlesTried + later.puzzlesTried,
    puzzlesSolved: earlier.puzzlesSolved + later.puzzlesSolved,
    daily: [earlier, later].flatMap(({ daily }) => daily ?? []).sort().at(-1),
    puzzleDays: union(({ puzzleDays }) => puzzleDays, (day) => day),
    lessons: union(({ lessons }) => lessons, (name) => name),
    openings: union(({ openings }) => openings, ({ name }) => name),
    studied: union(({ studied }) => studied, ({ key }) => key),
    adopted: union(({ adopted }) => adopted, ({ id }) => id),
    reviewed: union(({ reviewed }) => reviewed, ({ id }) => id),
    mistakes: union(({ mistakes }) => mistakes, ({ id, ply }) => `${id} ${ply}`),
  };
}

/** A file may hold one person under several spellings. */
export function progressOf({ progress }: Training, learner: Learner): TrainingProgress {
  const own = progress.filter((each) => isOf(each, learner));
  return own.length > 0
    ? own.reduce(joined)
    : v.parse(PROGRESS, { player: learner.player, game: learner.game });
}

export function withProgress(
  training: Training,
  learner: Learner,
  change: ProgressChange,
): Training {
  const current = progressOf(training, learner);
  const others = training.progress.filter((each) => !isOf(each, learner));
  return { ...training, progress: [...others, { ...current, ...change(current) }] };
}

/** A miss starts the intervals again. A success before its time proves little, and moves nothing. */
export function rescheduled(last: Schedule | undefined, isRight: boolean, now: Date): Schedule {
  if (last && isRight && !isDue(last, now)) return { run: last.run, due: last.due };
  const run = isRight ? (last?.run ?? 0) + 1 : 0;
  const interval = INTERVALS_MS[Math.min(run, INTERVALS_MS.length - 1)];
  return { run, due: new Date(now.getTime() + interval).toISOString() };
}

/** One that is further off than any interval was set by a wrong clock, and would never come. */
export function isDue({ due }: Schedule, now: Date): boolean {
  const wait = Date.parse(due) - now.getTime();
  return wait <= 0 || wait > Math.max(...INTERVALS_MS) + DAY_MS;
}

/** Those that have waited longest come first. */
export function dueAmong<Item extends Schedule>(items: readonly Item[], now: Date): Item[] {
  return items.filter((item) => isDue(item, now))
    .sort((a, b) => Date.parse(a.due) - Date.parse(b.due));
}

export function isSolved({ run }: Schedule): boolean {
  return run >= SOLVED_RUN;
}
