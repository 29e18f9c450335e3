/**
 * Writes the arena's gomoku openings: five stones scattered on 15x15 that the engine finds level, no
 * two of them alike, even turned or mirrored. Logs name the set that they were played from, so a
 * new set cannot resume an old log.
 */
import { deepen } from "../../ai/gomoku/deepening.ts";
import { Kernel } from "../../ai/gomoku/kernel.ts";
import { LOGIT } from "../../ai/gomoku/kernel/layout.ts";
import { WEIGHTS } from "../../ai/gomoku/learned.ts";
import type { Rule } from "../../games/gomoku/rules.ts";
import { cellName } from "../../games/grid.ts";
import { Random } from "../../games/random.ts";
import { printLine } from "../../render/output.ts";
import { positionAfter, scatter, SIDE } from "./self-play.ts";

const TARGET = new URL("../../ai/gomoku/openings.json", import.meta.url);
const OPENINGS = 500;
const STONES = 5;
const SEED = 1;
const TABLE_BITS = 16;
/** A cheap search throws out most starts, so that the deep one sees few. */
const SIEVES = [{ nodes: 300, logOdds: 0.4 }, { nodes: 15_000, logOdds: 0.4 }];

const kernel = new Kernel();

function isLevel(rule: Rule, moves: readonly number[]): boolean {
  kernel.useWeights(WEIGHTS[rule]);
  kernel.clearTable(TABLE_BITS);
  kernel.setPosition(positionAfter(rule, moves));
  return SIEVES.every(({ nodes, logOdds }) => {
    kernel.allow(nodes);
    return Math.abs(deepen(kernel)!.score) <= logOdds * LOGIT;
  });
}

/** The same text for all eight ways of turning and mirroring the board. */
function shapeOf(moves: readonly number[]): string {
  return Array.from({ length: 8 }, (_, way) =>
    moves.map((cell, ply) => {
      const x = way & 1 ? cell % SIDE : SIDE - 1 - cell % SIDE;
      const y = way & 2 ? Math.floor(cell / SIDE) : SIDE - 1 - Math.floor(cell / SIDE);
      return [ply % 2, ...way & 4 ? [x, y] : [y, x]].join();
    }).sort().join(" ")).sort()[0];
}

function openingsFor(rule: Rule): string[] {
  const random = new Random(SEED);
  const shapes = new Set<string>();
  const openings: string[] = [];
  while (openings.length < OPENINGS) {
    const moves = scatter(STONES, 2 + random.below(2), random);
    const isNew = shapes.size < shapes.add(shapeOf(moves)).size;
    if (isNew && isLevel(rule, moves)) {
      openings.push(moves.map((cell) => cellName(cell, SIDE)).join(" "));
    }
  }
  printLine(`${rule}: kept ${openings.length} of ${shapes.size} positions`);
  return openings;
}

const sets = { classic: openingsFor("classic"), renju: openingsFor("renju") };
Deno.writeTextFileSync(TARGET, `${JSON.stringify(sets, null, 2)}\n`);
