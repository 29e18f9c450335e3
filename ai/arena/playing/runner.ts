import { killAll, newProcessTable } from "../../protocols/process-table.ts";
import { JobWorker, type StartWorker } from "../../workers/workers.ts";
import { type ArenaJobs, type Batch, BATCH_MS, type StartFailure } from "./arena-jobs.ts";
import type { DebugTarget } from "./debug-log.ts";
import type { Entrant } from "./entrants.ts";
import { MAX_SHOWN_GAME_MOVES } from "../exhibits/gallery.ts";
import type { Results } from "../scoring/results.ts";
import type { Fixture } from "../schedule.ts";

export interface RunOptions {
  readonly entrants: readonly Entrant[];
  readonly jobs: number;
  readonly isLogged: boolean;
  readonly debug?: DebugTarget;
  readonly startWorker: StartWorker;
  /** Ends the run at once. Games in progress are dropped. */
  readonly signal: AbortSignal;
  /** Called once every bot has been tried, and those that failed are withdrawn. It may throw. */
  onReady(failures: readonly StartFailure[]): void;
  /** Called when a bot is withdrawn for forfeiting game after game. */
  onDrop?(name: string): void;
  /** Called before the batch's games are added to the results. */
  onBatch(batch: Batch): void;
}

/** Each batch costs two messages, but the results of a larger one would grow the worker's heap. */
const MAX_BATCH_GAMES = 64;

/**
 * Plays the games that `results` lacks, on workers. However it ends, no worker and no outside
 * engine is left running.
 */
export async function runGames(results: Results, options: RunOptions): Promise<void> {
  const { entrants, debug, startWorker, signal } = options;
  const isLogged = options.isLogged ||
    results.gallery !== undefined && (results.settings.maxMoves ?? 0) <= MAX_SHOWN_GAME_MOVES;
  const jobs = Math.min(options.jobs, results.planned - results.gathered);
  const workers = Array.from({ length: jobs }, () => new JobWorker<ArenaJobs>(startWorker));
  const processTable = newProcessTable(jobs * entrants.length);
  const { settings, numberedAfter } = results;
  const briefing = { settings, numberedAfter, entrants, isLogged, debug, processTable };
  const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));

  const play = async (): Promise<void> => {
    await Promise.all(
      workers.map((worker, job) => worker.run("openHall", { ...briefing, job })),
    );
    const failures = await workers[0].run("tryBots", results.due);
    for (const { bot } of failures) results.withdrawn.set(results.bots[bot], "cannot start");
    options.onReady(failures);
    while (!results.isOver) {
      const missing = results.nextStretch();
      await Promise.all(workers.map((worker) => feed(worker, missing, results, options)));
    }
    await Promise.all(workers.map((worker) => worker.run("closeHall", undefined)));
  };

  try {
    if (!results.complete && !signal.aborted) await Promise.race([play(), aborted]);
  } finally {
    const childrenGone = killAll(processTable);
    for (const worker of workers) worker.close();
    await childrenGone;
  }
}

/** Keeps one worker busy. Quick games go in batches, since a message costs more than they do. */
async function feed(
  worker: JobWorker<ArenaJobs>,
  missing: Iterator<number, void>,
  results: Results,
  { onBatch, onDrop }: RunOptions,
): Promise<void> {
  let fixtures: Fixture[] = [];
  let [size, started] = [1, 0];
  const ask = (): Promise<Batch> | undefined => {
    if (results.test?.hasVerdict) return undefined;
    fixtures = fixtures.filter(({ bots }) => !results.isWithdrawn(bots));
    for (let next; fixtures.length < size && !(next = missing.next()).done;) {
      fixtures.push(results.schedule.fixture(next.value));
    }
    started = performance.now();
    return fixtures.length > 0 ? worker.run("playBatch", fixtures) : undefined;
  };
  for (let asked = ask(); asked; asked ??= ask()) {
    const batch: Batch = await asked;
    const played = batch.results.length;
    const fitting = Math.floor(played * BATCH_MS / 2 / (performance.now() - started));
    size = Math.max(1, Math.min(fitting, 2 * played, MAX_BATCH_GAMES));
    const done = fixtures.splice(0, played);
    // The quickest games go on while these are counted, unless the count could end the run.
    const goesOn = size === MAX_BATCH_GAMES && !results.test &&
      batch.results.every(({ forfeit }) => !forfeit);
    asked = goesOn ? ask() : undefined;
    onBatch(batch);
    const lines = results.gallery ? batch.logText.split("\n") : [];
    batch.results.forEach((result, at) => {
      results.add(result, lines[at] && JSON.parse(lines[at]));
      if (!result.forfeit) return;
      for (const { name } of results.dropFailing(done[at].bots)) onDrop?.(name);
    });
  }
}
