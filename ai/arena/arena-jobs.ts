/** The worker's side of a run. */
import { InputError } from "../../games/errors.ts";
import type { Playable } from "../bot.ts";
import type { Player } from "../player.ts";
import { isOutside } from "../player-spec.ts";
import { createPlayer } from "../players.ts";
import { Forfeit } from "../protocols/forfeit.ts";
import type { Entrant } from "./entrants.ts";
import { fingerprint } from "./fingerprint.ts";
import { formatGameLine } from "./log-format.ts";
import type { GameResult } from "./outcome.ts";
import { type Conditions, Referee } from "./referee.ts";
import type { Fixture } from "./schedule.ts";
import type { RunSettings } from "./settings.ts";

export interface Briefing {
  readonly settings: RunSettings;
  readonly entrants: readonly Entrant[];
  readonly isLogged: boolean;
  readonly processTable: Int32Array;
  /** This worker has one slot in the table for each entrant, starting here. */
  readonly firstSlot: number;
}

export interface Batch {
  /** For the first of the fixtures, or more, in their order. */
  readonly results: readonly GameResult[];
  /** Their lines in the log, if there is one. */
  readonly logText: string;
}

export interface ArenaJobs {
  openTable(briefing: Briefing): void;
  checkEngines(input: undefined): Promise<void>;
  playBatch(fixtures: readonly Fixture[]): Promise<Batch>;
  closeTable(input: undefined): Promise<void>;
}

/** A batch is cut short after this long, so that finished games soon reach the log. */
export const BATCH_MS = 40;

/** Where one worker plays its games, with its own copy of each outside engine. */
class Table {
  readonly #conditions: Conditions;
  readonly #players: readonly Player[];

  constructor(playable: Playable, readonly briefing: Briefing) {
    const { settings: { setup, maxMoves = Infinity }, processTable, firstSlot } = briefing;
    this.#conditions = { game: playable.game, setup, maxMoves, keepsMoves: briefing.isLogged };
    this.#players = briefing.entrants.map((entrant, bot) =>
      createPlayer(playable, entrant, { slot: { table: processTable, index: firstSlot + bot } })
    );
  }

  /** Throws an `InputError` if a program cannot run, or ends before it is ready to play. */
  async checkEngines(): Promise<void> {
    const { setup } = this.#conditions;
    await Promise.all(this.briefing.entrants.map(async (entrant, bot) => {
      if (!isOutside(entrant)) return;
      try {
        await this.#players[bot].begin({ setup, seat: 0, seed: 0 });
      } catch (error) {
        if (!(error instanceof Forfeit)) throw error;
        if (error.reason !== "crash") return;
        throw new InputError(`cannot start "${entrant.command.join(" ")}": it ${error.message}`);
      }
    }));
  }

  async play(fixtures: readonly Fixture[]): Promise<Batch> {
    const { settings, isLogged } = this.briefing;
    const deadline = performance.now() + BATCH_MS;
    const results: GameResult[] = [];
    let logText = "";
    for (const fixture of fixtures) {
      const referee = new Referee(this.#conditions, fixture);
      const outcome = await referee.run(fixture.bots.map((bot) => this.#players[bot]));
      results.push({ ...outcome, fingerprint: fingerprint(referee.moves) });
      if (isLogged) logText += `${formatGameLine(settings, fixture, outcome, referee.moves)}\n`;
      if (performance.now() > deadline) break;
    }
    return { results, logText };
  }

  async close(): Promise<void> {
    await Promise.all(this.#players.map((player) => player.dismiss()));
  }
}

export function arenaJobs(find: (game: string) => Playable): ArenaJobs {
  let table: Table;
  return {
    openTable(briefing) {
      table = new Table(find(briefing.settings.game), briefing);
    },
    checkEngines: () => table.checkEngines(),
    playBatch: (fixtures) => table.play(fixtures),
    closeTable: () => table.close(),
  };
}
