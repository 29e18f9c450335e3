/** The worker's side of a run. */
import { InputError } from "../../../words/errors.ts";
import { named } from "../../../games/contest/terms.ts";
import type { FindPlayable, Playable } from "../../roster.ts";
import type { Player } from "../../player.ts";
import { isOutside } from "../../players/player-spec.ts";
import { createPlayer } from "../../players/players.ts";
import { Forfeit } from "../../protocols/forfeit.ts";
import type { StartWorker } from "../../workers/workers.ts";
import { DebugLog, type DebugTarget } from "./debug-log.ts";
import type { Entrant } from "./entrants.ts";
import { gameFingerprint } from "../../../games/math/fingerprint.ts";
import { formatGameLine } from "../logs/log-format.ts";
import type { GameResult } from "../outcome.ts";
import { type Conditions, referee } from "./referee.ts";
import type { Fixture } from "../schedule.ts";
import { isDuel, type RunSettings } from "../settings.ts";

export interface Briefing {
  readonly settings: RunSettings;
  readonly entrants: readonly Entrant[];
  readonly isLogged: boolean;
  /** The number in the log of the game before the run's first. */
  readonly numberedAfter: number;
  readonly processTable: Int32Array;
  /** Which worker this is, from 0. It has one slot in the table for each entrant. */
  readonly job: number;
  readonly debug?: DebugTarget;
}

export interface Batch {
  /** For the first of the fixtures, or more, in their order. */
  readonly results: readonly GameResult[];
  /** Their lines in the log, if there is one. */
  readonly logText: string;
}

/** A program that cannot run, or does not get ready to play. */
export interface StartFailure {
  readonly bot: number;
  readonly cause: string;
  /** The last lines that it wrote to standard error. */
  readonly stderr: readonly string[];
}

export interface ArenaJobs {
  openHall(briefing: Briefing): Promise<void>;
  tryBots(bots: readonly number[]): Promise<StartFailure[]>;
  playBatch(fixtures: readonly Fixture[]): Promise<Batch>;
  closeHall(input: undefined): Promise<void>;
}

/** A batch is cut short after this long, so that finished games soon reach the log. */
export const BATCH_MS = 40;
/** A worker keeps this many programs running between their games. Others are started again. */
const MAX_RUNNING = 32;
/** More programs starting at once could make each other miss their time. */
const TRIED_AT_ONCE = 8;

/** Where one worker plays its games, with its own copy of each outside engine. */
class Hall {
  readonly #conditions: Conditions;
  readonly #players: readonly Player[];
  /** The bots whose programs may be running, from the one that was needed longest ago. */
  readonly #running = new Set<number>();
  readonly #debugLog: DebugLog | undefined;

  constructor(playable: Playable, readonly briefing: Briefing, startWorker: StartWorker) {
    const { settings, entrants, isLogged, processTable, job, debug } = briefing;
    const { game } = playable;
    this.#conditions = {
      game,
      setup: settings.setup,
      clock: settings.clock,
      maxMoves: settings.maxMoves,
      inRounds: settings.versus,
      // A game alone can be very long, and its moves need no fingerprint.
      keeps: isLogged || isDuel(game, settings) ? "line" : "nothing",
      contestants: settings.bots.map(({ name }) => named(name)),
      noted: isLogged ? entrants.map(isOutside) : undefined,
    };
    const debugLog = this.#debugLog = debug && new DebugLog(debug, job);
    this.#players = entrants.map((entrant, bot) =>
      createPlayer(playable, entrant, {
        startWorker,
        slot: { table: processTable, index: job * entrants.length + bot },
        trace: debugLog && ((direction, line) => debugLog.write(entrant.label, direction, line)),
      })
    );
  }

  async tryBots(bots: readonly number[]): Promise<StartFailure[]> {
    const { setup, clock } = this.#conditions;
    const waiting = bots.filter((bot) => isOutside(this.briefing.entrants[bot]));
    const failures: StartFailure[] = [];
    await Promise.all(Array.from({ length: TRIED_AT_ONCE }, async () => {
      for (let bot; (bot = waiting.shift()) !== undefined;) {
        try {
          await this.#players[bot].begin({ setup, seat: 0, seed: 0, clock });
          await this.#keepRunning([bot]);
        } catch (error) {
          if (error instanceof Forfeit) {
            failures.push({
              bot,
              cause: `cannot start: it ${error.message}`,
              stderr: error.stderr ?? [],
            });
          } else if (error instanceof InputError) {
            failures.push({ bot, cause: error.message, stderr: [] });
          } else throw error;
        }
      }
    }));
    return failures.sort((one, other) => one.bot - other.bot);
  }

  async #keepRunning(bots: readonly number[]): Promise<void> {
    for (const bot of bots.filter((bot) => isOutside(this.briefing.entrants[bot]))) {
      this.#running.delete(bot);
      this.#running.add(bot);
    }
    while (this.#running.size > MAX_RUNNING) {
      const [idlest] = this.#running;
      this.#running.delete(idlest);
      await this.#players[idlest].dismiss();
    }
  }

  async play(fixtures: readonly Fixture[]): Promise<Batch> {
    const deadline = performance.now() + BATCH_MS;
    const results: GameResult[] = [];
    let logText = "";
    for (const fixture of fixtures) {
      if (this.#debugLog) this.#debugLog.game = this.briefing.numberedAfter + fixture.index + 1;
      if (this.#players.length > MAX_RUNNING) await this.#keepRunning(fixture.bots);
      const { contest, outcome } = await referee(this.#conditions, fixture, this.#players);
      const fingerprint = gameFingerprint(contest.boards.map(({ moves }) => moves));
      results.push({ ...outcome, fingerprint });
      if (this.briefing.isLogged) logText += `${formatGameLine(contest, outcome)}\n`;
      if (performance.now() > deadline) break;
    }
    return { results, logText };
  }

  async close(): Promise<void> {
    await Promise.all(this.#players.map((player) => player.dismiss()));
  }
}

export function arenaJobs(find: FindPlayable, startWorker: StartWorker): ArenaJobs {
  let hall: Hall;
  return {
    async openHall(briefing) {
      hall = new Hall(await find(briefing.settings.game), briefing, startWorker);
    },
    tryBots: (bots) => hall.tryBots(bots),
    playBatch: (fixtures) => hall.play(fixtures),
    closeHall: () => hall.close(),
  };
}
