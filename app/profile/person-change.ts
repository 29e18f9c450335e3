/**
 * What renaming, merging or deleting a person does to each thing that is stored. Every step can be
 * made twice with no more effect, so a change that was cut short is simply made again.
 */
import * as v from "valibot";
import { parseStored } from "../../games/stored.ts";
import { type GameRecord, playerNames } from "../../games/record.ts";
import type { GameFacts } from "./game-summary.ts";
import { isSamePerson, peopleIn } from "./people.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import type { Training } from "./training.ts";

export interface PersonChange {
  readonly from: string;
  /** A name that someone has already makes it a merge. Without one, the person is deleted. */
  readonly to?: string;
}

/** Takes a deleted person's seat in the games that are someone else's too. */
// Not translated: a record stores the name.
export const GUEST = "Guest";

export const JOURNAL_VERSION = 1;
const IDS = v.array(v.pipe(v.string(), v.regex(/^[^/\\]+$/)));
const JOURNAL = v.object({
  version: v.literal(JOURNAL_VERSION),
  from: v.string(),
  to: v.optional(v.string()),
  /** The games that the change was agreed for. Any played since are left as they are. */
  finished: IDS,
  unfinished: IDS,
  studies: v.optional(IDS, []),
  /** Set once the settings and the training have been changed. */
  hasOnlyGamesLeft: v.optional(v.boolean()),
});

/** A change that has been begun. */
export type ChangeJournal = v.InferOutput<typeof JOURNAL>;

/** Of the games and studies that a change rewrites. */
export interface FilesChanged {
  readonly done: number;
  readonly total: number;
}

/** Makes a change one file at a time, and returns whether it reached them all. */
export type PersonSteps = Generator<FilesChanged, boolean>;

export function takeAllSteps(steps: PersonSteps): boolean {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export function parseJournal(data: unknown): ChangeJournal {
  return parseStored(JOURNAL, JOURNAL_VERSION, data);
}

/** Whether deleting this person deletes this game of theirs. */
export function goesWith(game: GameFacts, name: string): boolean {
  return isSamePerson(name, GUEST) ||
    peopleIn(game).every((each) => isSamePerson(each, name) || isSamePerson(each, GUEST));
}

/**
 * A game after whatever `changeOf` says of each of its people, or the same object if that is
 * nothing. A bot, or a player in someone's file, keeps the name.
 */
export function withChanges<Game extends Pick<GameRecord, "players" | "rival" | "bots">>(
  game: Game,
  changeOf: (name: string) => PersonChange | undefined,
): Game {
  const names = playerNames(game).map((name, seat) => {
    const change = game.bots?.[seat] === null ? changeOf(name) : undefined;
    return change && (change.to ?? GUEST);
  });
  if (names.every((name) => name === undefined)) return game;
  return {
    ...game,
    players: game.players.map((each, seat) => names[seat] ?? each),
    ...game.rival && names[1] !== undefined && { rival: { ...game.rival, name: names[1] } },
  };
}

function only(change: PersonChange): (name: string) => PersonChange | undefined {
  return (name) => isSamePerson(name, change.from) ? change : undefined;
}

/** Undefined if the game is deleted. */
export function gameAfter<Game extends GameFacts>(
  game: Game,
  { from, to }: PersonChange,
): Game | undefined {
  const after = withChanges(game, only({ from, to }));
  return after !== game && to === undefined && goesWith(game, from) ? undefined : after;
}

/** A study is never deleted with a person, since anyone may have written it. */
export function studyAfter<Study extends GameRecord>(study: Study, change: PersonChange): Study {
  return withChanges(study, only(change));
}

/** Two entries under one name are joined whenever they are read. */
export function trainingAfter(training: Training, { from, to }: PersonChange): Training {
  const progress = training.progress.flatMap((each) =>
    !isSamePerson(each.player, from) ? each : to === undefined ? [] : { ...each, player: to }
  );
  return { ...training, progress };
}

export function settingsAfter(settings: Settings, { from, to }: PersonChange): Partial<Settings> {
  const after = (name: string): string[] =>
    !isSamePerson(name, from) ? [name] : to === undefined ? [] : [to];
  const spare = [DEFAULT_SETTINGS.name, DEFAULT_SETTINGS.secondName];
  const [name] = [
    ...after(settings.name),
    ...spare.filter((each) => !isSamePerson(each, settings.secondName)),
  ];
  const secondName = [...after(settings.secondName), ...spare.toReversed()]
    .find((each) => !isSamePerson(each, name));
  return { names: [...new Set(settings.names.flatMap(after))], name, secondName };
}
