import { CELL_COUNT, NO_BALL, SIDE } from "../../games/lines/board.ts";
import { lines } from "../../games/lines/rules.ts";
import { LINE_LENGTH, type LinesMove, type LinesState } from "../../games/lines/state.ts";
import { AXES } from "../../games/grid.ts";
import { type Engine, type Level, LEVELS, type ScoredMove } from "../bot.ts";

const WORTH = [0, 0.1, 0.6, 2, 5, 30];
const WINDOWS = AXES.flatMap(([stepX, stepY]) =>
  Array.from({ length: CELL_COUNT }, (_, cell) => cell).filter((cell) => {
    const [x, y] = [cell % SIDE + 4 * stepX, Math.floor(cell / SIDE) + 4 * stepY];
    return x < SIDE && y >= 0 && y < SIDE;
  }).map((cell) => Array.from({ length: LINE_LENGTH }, (_, i) => cell + i * (stepX + stepY * SIDE)))
);
const THROUGH = Array.from({ length: CELL_COUNT }, (_, c) => WINDOWS.filter((w) => w.includes(c)));

function worth(cells: readonly number[], cell: number, colour: number): number {
  let total = 0;
  for (const window of THROUGH[cell]) {
    let [own, others] = [1, 0];
    for (const each of window) {
      if (each === cell || cells[each] === NO_BALL) continue;
      if (cells[each] === colour) own++;
      else others++;
    }
    total += WORTH[own] * 0.25 ** others;
  }
  return total;
}

function scoreMoves(state: LinesState): ScoredMove<LinesMove>[] {
  const cells = state.cells.slice();
  return lines.actions(state).map((action) => {
    const colour = cells[action.from];
    cells[action.from] = NO_BALL;
    const score = worth(cells, action.to, colour) - worth(cells, action.from, colour);
    cells[action.from] = colour;
    return { action, score, exact: false, line: [action] };
  }).sort((a, b) => b.score - a.score);
}

export const engine: Engine<LinesState, LinesMove> = {
  createBot: (name) => ({
    choose: (state, { random }) =>
      random.pick(scoreMoves(state).slice(0, LEVELS.length - LEVELS.indexOf(name as Level))),
  }),
  analyze: scoreMoves,
};
