/** Reads logs into one pool, for `report` and for a `bench` that resumes or grows. */
import type { Gallery } from "../../../ai/arena/exhibits/gallery.ts";
import { RatioPath } from "../../../ai/arena/exhibits/ratio-path.ts";
import { type LogHeader, parseGameLine } from "../../../ai/arena/logs/log-format.ts";
import { haveSameFiles } from "../../../ai/arena/pool/bots.ts";
import { Pool } from "../../../ai/arena/pool/pool.ts";
import { summaryOf, testOf } from "../../../ai/arena/scoring/figures.ts";
import { type Reported, Results } from "../../../ai/arena/scoring/results.ts";
import {
  differenceInRules,
  formatShard,
  isDuel,
  type RunSettings,
  type Shard,
  WHOLE_RUN,
} from "../../../ai/arena/settings.ts";
import { InputError } from "../../../words/errors.ts";
import { LogNumbers } from "../../../games/formats/log-numbers.ts";
import type { Game } from "../../../games/game.ts";
import { checkSetup } from "../../../games/setup.ts";
import { count, printable } from "../../../words/text.ts";
import { findEntry } from "../../entries.ts";
import { inputName } from "../../files/files.ts";
import { hiddenCommand } from "./bot-identity.ts";
import { type LogEnd, readLog } from "./log-reader.ts";

export interface Merged {
  readonly results: Reported;
  /** Each missing, repeated or unfinished shard. */
  readonly problems: readonly string[];
  readonly lacksShards: boolean;
}

/** A header, and the whole run that its games belong to. */
export interface LogPart extends LogHeader {
  readonly file: string;
  readonly run: Results;
}

const LISTED_SHARDS = 12;

export class PooledLogs {
  /** Without those that a later header of their log has outgrown. */
  readonly parts: LogPart[] = [];
  /** Those of the last log. */
  numbers = new LogNumbers();
  #pool: Pool | undefined;
  #firstFile = "";
  readonly #runs = new Map<string, Results>();

  constructor(readonly areSameBots = false, readonly gallery?: Gallery) {}

  /** The first settings to come decide the rules. */
  poolFor(game: Game, settings: RunSettings): Pool {
    this.#pool ??= new Pool(game, settings, {
      ignoresFiles: this.areSameBots,
      digest: hiddenCommand,
    });
    this.#pool.gallery = this.gallery;
    return this.#pool;
  }

  /** `check` may refuse a header before anything is made of it. */
  read(path: string, check?: (header: LogHeader) => void): Promise<LogEnd> {
    const numbers = this.numbers = new LogNumbers();
    let part: LogPart | undefined;
    return readLog(path, {
      header: (header) => {
        check?.(header);
        if (header.grows && part) this.parts.pop();
        this.#firstFile ||= inputName(path);
        part = { ...header, file: inputName(path), run: this.#runOf(header) };
        part.run.numberedAfter = numbers.beginRun(header.settings);
        this.parts.push(part);
      },
      game(data) {
        const game = parseGameLine(data, part!.run, part!.settings.bots);
        numbers.numberAt(game.index);
        part!.run.add(game, data);
      },
    });
  }

  #runOf({ settings, shard, grows = false }: LogHeader): Results {
    const game = checkedGame(settings);
    const pool = this.poolFor(game, settings);
    const difference = differenceInRules(settings, pool.rules);
    if (difference) {
      throw new InputError(
        `this log cannot be pooled with ${this.#firstFile}: it has ${difference}.\n` +
          "Only games under the same rules and limits add up",
      );
    }
    if (!this.areSameBots && shard.count > 1) this.#checkSameFiles(settings, shard);
    const { series, bots } = pool.enter(settings, grows);
    const { games, gauntlet, sprt } = settings;
    const key = JSON.stringify([
      series,
      bots.map(({ id }) => id),
      games,
      gauntlet,
      sprt,
      shard.count,
    ]);
    if (!this.#runs.has(key)) {
      const context = { pool, isSharded: shard.count > 1 };
      this.#runs.set(key, new Results(game, settings, [], WHOLE_RUN, context));
    }
    return this.#runs.get(key)!;
  }

  /** In other runs a bot with other files is another version. In one run's shards it is a slip. */
  #checkSameFiles({ seed, bots }: RunSettings, shard: Shard): void {
    const siblings = this.parts.filter((part) =>
      part.settings.seed === seed && part.shard.count === shard.count &&
      part.shard.number !== shard.number
    );
    for (const { file, settings } of siblings) {
      const changed = bots.find(({ name, spec, files }, at) => {
        const other = settings.bots[at];
        return other?.name === name && other.spec === spec && !haveSameFiles(other.files, files) &&
          this.#pool!.bots.named(name)?.games !== 0 && !this.#pool!.bots.find(bots)[at];
      });
      if (!changed) continue;
      throw new InputError(
        `${printable(changed.name)} had other files here than in ${file}.\n` +
          "Play one of them again. If the bot played alike in both, add --same-bots",
      );
    }
  }
}

/** The results in any logs, in any order. A game counts once however often it comes. */
export async function mergeLogs(
  paths: readonly string[],
  areSameBots = false,
  gallery?: Gallery,
): Promise<Merged> {
  const logs = new PooledLogs(areSameBots, gallery);
  for (const path of paths) await logs.read(path);
  const runs = [...new Set(logs.parts.map(({ run }) => run))];
  if (runs.length === 0) throw new InputError(`no bench log in ${paths.map(inputName).join(", ")}`);
  const [{ game, pool, gathered }] = runs;
  const found = runs.map((run) => {
    run.dropFailing(run.due);
    return findProblems(run, logs.parts.filter((part) => part.run === run), runs.length > 1);
  });
  const problems = found.flatMap(({ problems }) => problems);
  if (runs.length > 1 && pool.repeats > 0) {
    const again = count(pool.repeats, "game");
    problems.push(`${again} came again, with the same bots, seed and start; each counts once`);
  }
  const ratioPath = testOf(runs)?.path ?? new RatioPath();
  return {
    results: { game, gathered, gallery, ratioPath, summary: (request) => summaryOf(runs, request) },
    problems,
    lacksShards: found.some(({ lacksShards }) => lacksShards),
  };
}

export function describeBots(bots: readonly { readonly name: string }[]): string {
  const listed = bots.slice(0, 4).map(({ name }) => `'${printable(name)}'`).join(" ");
  return bots.length > 4 ? `${listed} ...` : listed;
}

function checkedGame(settings: RunSettings): Game {
  const { game } = findEntry(settings.game);
  checkSetup(game, settings.setup);
  if (isDuel(game, settings) && (settings.bots.length < 2 || settings.games % 2 !== 0)) {
    throw new InputError(`${game.id} needs two or more bots and an even number of games`);
  }
  if (settings.sprt && settings.bots.length !== 2) throw new InputError("an SPRT needs two bots");
  return game;
}

function findProblems(
  run: Results,
  parts: readonly LogPart[],
  isOneOfMany: boolean,
): Omit<Merged, "results"> {
  const total = parts[0].shard.count;
  const { complete } = run;
  const whose = isOneOfMany ? `the run in ${parts[0].file}` : "the run";
  const problems: string[] = [];
  const absent: string[] = [];
  // A class's log lacks the games of the bots that were left out, and resuming may not mend that.
  const idle = new Set(run.bots.filter((bot) => bot.games === 0 || run.withdrawn.has(bot)));
  const blame = idle.size < run.bots.length
    ? `, all with a bot that never played or was dropped: ${describeBots([...idle])}`
    : "";
  for (let number = 1; number <= total; number++) {
    const own = parts.filter((part) => part.shard.number === number);
    const shard = own.at(-1)?.shard ?? { ...parts[0].shard, number };
    const name = total > 1
      ? `shard ${formatShard(shard)}${isOneOfMany ? ` of ${whose}` : ""}`
      : whose;
    const files = own.map(({ file }) => file);
    let unplayed = 0;
    let isExplained = true;
    for (const index of complete ? [] : run.missing(shard)) {
      unplayed++;
      isExplained &&= run.schedule.seating(index).some((bot) => idle.has(run.bots[bot]));
    }
    if (files.length > 1) {
      problems.push(`${name} is repeated (${files.join(", ")}); it counts once`);
    }
    if (unplayed === 0) continue;
    if (files.length === 0) absent.push(formatShard(shard));
    else {problems.push(
        `${name} is unfinished, by ${count(unplayed, "game")}${isExplained ? blame : ""}`,
      );}
  }
  if (absent.length > 0) {
    const more = absent.length > LISTED_SHARDS ? ", ..." : "";
    const listed = absent.slice(0, LISTED_SHARDS).join(", ") + more;
    problems.push(
      `missing ${count(absent.length, "shard")}${isOneOfMany ? ` of ${whose}` : ""}: ${listed}`,
    );
  }
  const older = parts.filter(({ shard }) => !shard.staggered).map(({ file }) => file);
  const hasGaps = !complete && older.length > 0 && older.length < parts.length;
  if (hasGaps) {
    problems.push(
      `an older Parlor divided this run in another way for ${
        older.join(", ")
      }, so games are missing. ` +
        "Play those shards again, into new logs",
    );
  }
  return { problems, lacksShards: absent.length > 0 || hasGaps };
}
