import { formatHeader, type LogHeader } from "../../../ai/arena/logs/log-format.ts";
import { openingSet } from "../../../ai/arena/playing/openings.ts";
import type { KnownBot } from "../../../ai/arena/pool/bots.ts";
import { Results } from "../../../ai/arena/scoring/results.ts";
import { differenceInSeries, formatShard, type LoggedBot } from "../../../ai/arena/settings.ts";
import { describeVersions, THIS_VERSION } from "../../../ai/arena/logs/versions.ts";
import { isOutside } from "../../../ai/players/player-spec.ts";
import { InputError } from "../../../words/errors.ts";
import { printable } from "../../../words/text.ts";
import { warn, writeOut } from "../../../render/terminal/output.ts";
import { cannotWrite, inputName } from "../../files/files.ts";
import { exists, kindOf } from "../../../ai/protocols/path-kind.ts";
import { changedFiles, fileWords } from "./bot-identity.ts";
import { lockLog } from "./log-lock.ts";
import type { LogEnd } from "./log-reader.ts";
import { describeBots, type LogPart, PooledLogs } from "./merge.ts";
import type { BenchOptions } from "./options.ts";
import type { RunPlan } from "./plan.ts";
import { galleryFor } from "./publish.ts";

/**
 * A run's results so far, and the `--out` file that they are kept in, if there is one. A command
 * that asks for other games than the log's last header adds a header, and then the games it lacks.
 */
export class RunLog {
  private constructor(
    readonly plan: RunPlan,
    readonly options: BenchOptions,
    readonly results: Results,
    readonly isResumed: boolean,
    /** What the log must gain before its next game. */
    readonly header: LogHeader | undefined,
    readonly end: LogEnd,
  ) {}

  /** Locks the log, and takes up the games that earlier runs left in it. Nothing is written yet. */
  static async open(plan: RunPlan, options: BenchOptions): Promise<RunLog> {
    const { out } = options;
    const logs = new PooledLogs(options["same-bots"], galleryFor(options));
    let [adopted, end]: [RunPlan | undefined, LogEnd] = [undefined, {}];
    if (out !== undefined && isStored(out)) {
      await lockLog(out);
      const check = (header: LogHeader): void =>
        checkSeries(header, adopted ??= adopt(plan, header, options));
      if (exists(out)) end = await logs.read(out, check);
    }
    const last = logs.parts.at(-1);
    const { game, settings, openings, shard } = last ? continuing(adopted!, last, options) : plan;
    const grows = last !== undefined;
    const pool = logs.poolFor(game, settings);
    const results = new Results(game, settings, openings, shard, { pool, grows });
    const isAsLogged = last !== undefined && isSameRun(results, last.run);
    // The games of a log must name their bots as its header does.
    const run = isAsLogged
      ? new Results(game, { ...settings, bots: last.settings.bots }, openings, shard, { pool })
      : results;
    run.numberedAfter = logs.numbers.beginRun(run.settings);
    warnOfOtherVersions(run);
    const header = isAsLogged ? undefined : { settings, shard, grows };
    return new RunLog(plan, options, run, grows, header, end);
  }

  /** Leaves the file with this run's header, and ending in a whole line. */
  prepare(): void {
    const { tornAt, lacksNewline } = this.end;
    if (tornAt !== undefined) this.#write((path) => Deno.truncateSync(path, tornAt), InputError);
    const header = this.header ? `${formatHeader(this.header)}\n` : "";
    this.append((lacksNewline ? "\n" : "") + header, InputError);
  }

  append(text: string, failure: new (message: string) => Error = Error): void {
    if (this.options.out === "-") writeOut(text);
    else this.#write((path) => Deno.writeTextFileSync(path, text, { append: true }), failure);
  }

  #write(write: (path: string) => void, failure: new (message: string) => Error): void {
    const { out } = this.options;
    try {
      if (out !== undefined) write(out);
    } catch (error) {
      throw new failure(cannotWrite(out!, error));
    }
  }
}

/** A command that gave no seed takes the log's. */
function adopt(plan: RunPlan, { settings }: LogHeader, options: BenchOptions): RunPlan {
  const openings = settings.openings?.count === plan.listed.length ? plan.listed : plan.openings;
  const seed = options.seed ?? settings.seed;
  return {
    ...plan,
    openings,
    settings: { ...plan.settings, seed, openings: openingSet(openings) },
  };
}

function checkSeries({ settings, shard }: LogHeader, plan: RunPlan): void {
  const shards = [shard, plan.shard].map(formatShard);
  const difference = differenceInSeries(settings, plan.settings) ??
    (shards[0] === shards[1] ? undefined : `--shard ${shards[0]}, not ${shards[1]}`);
  if (difference) throw otherSettings(difference);
}

function otherSettings(difference: string, subject = "this log"): InputError {
  return new InputError(
    `${subject} was made with other settings: ${difference}.\n` +
      "Repeat its command to resume it, or give --out another file",
  );
}

/** The plan as it goes on from a log. It is refused if it would mix two bots under one name. */
function continuing(plan: RunPlan, last: LogPart, options: BenchOptions): RunPlan {
  const known = last.run.pool.bots;
  const { bots, sprt } = plan.settings;
  const found = known.find(bots);
  const namesakes = bots.map(({ name }, bot) => {
    const namesake = found[bot] ?? known.named(name);
    return namesake?.games && (found[bot] || !found.includes(namesake)) ? namesake : undefined;
  });
  if (!options["same-bots"]) checkFiles(plan, namesakes);
  const impostor = bots.find((_, bot) => namesakes[bot] && !found[bot]);
  if (impostor) {
    throw new InputError(
      `${
        printable(impostor.name)
      } was another bot in ${last.file}. Give the new one a name of its own`,
    );
  }
  const isOther = sprt
    ? found.some((bot, at) => bot !== last.run.bots[at])
    : found.every((bot) => bot === undefined);
  if (isOther && last.run.gathered > 0) {
    const [logged, given] = [last.settings.bots, bots].map(describeBots);
    throw otherSettings(`bots ${logged}, not ${given}`, inputName(options.out!));
  }
  const asLogged = (bot: LoggedBot, at: number): LoggedBot =>
    options["same-bots"] && found[at] ? { ...bot, files: found[at].logged.files } : bot;
  // Shards of three or more bots go on dividing the games as they began to.
  const shard = last.settings.bots.length > 2 ? last.shard : plan.shard;
  return { ...plan, shard, settings: { ...plan.settings, bots: bots.map(asLogged) } };
}

function checkFiles(plan: RunPlan, namesakes: readonly (KnownBot | undefined)[]): void {
  const changes = plan.entrants.flatMap((entrant, bot) => {
    const { spec, files: present } = plan.settings.bots[bot];
    const { name, logged } = namesakes[bot] ?? {};
    if (!isOutside(entrant) || logged?.spec !== spec) return [];
    if (!logged.files) warn(printable(`this log is too old to tell whether ${name} has changed`));
    return changedFiles(logged.files ?? [], present!)
      .map(({ place }) => `${fileWords(entrant)[place]} (of ${name})`);
  });
  if (changes.length === 0) return;
  throw new InputError(
    `${printable(changes.join(", "))} changed after this log was begun.\n` +
      "Give the bot a new name to enter it as a new version, or --out another file. " +
      "If it plays as it did, add --same-bots",
  );
}

function isSameRun(one: Results, other: Results): boolean {
  return one.settings.games === other.settings.games &&
    one.settings.gauntlet === other.settings.gauntlet && one.bots.length === other.bots.length &&
    one.bots.every((bot, at) => bot === other.bots[at]);
}

/** Said before any game is added, while the user can still think better of it. */
function warnOfOtherVersions(results: Results): void {
  const { versions } = results.pool;
  if (Object.keys(versions).every((version) => version === THIS_VERSION) || results.complete) {
    return;
  }
  const listed = printable(describeVersions(versions));
  warn(`this log has games from another version of Parlor than ${THIS_VERSION}: ${listed}`);
}

/** A pipe or a device can take a log, but has none to give back. */
function isStored(path: string): boolean {
  return path !== "-" && ["absent", "file"].includes(kindOf(path));
}
