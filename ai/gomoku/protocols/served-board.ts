import { InputError, quote } from "../../../words/errors.ts";
import { otherSeat, type Seat, type Size } from "../../../games/game.ts";
import { gomoku, type GomokuState, type Rule } from "../../../games/gomoku/rules.ts";
import { EMPTY, formatStones, type Stone } from "../../../games/cells/stones.ts";
import { OPPONENTS, OWN, parseNumbers } from "./words.ts";
import { cellAt } from "../../../games/gomoku/points.ts";

/** A board as the protocol gives it: whose each stone is, but neither its colour nor the rule. */
export class ServedBoard {
  /** `owners` is by cell, in the order in which the stones came. */
  constructor(readonly size: Size, readonly owners: ReadonlyMap<number, number> = new Map()) {}

  /** From the lines between BOARD and DONE. */
  static read(size: Size, lines: readonly string[]): ServedBoard {
    return lines.reduce((board, line) => {
      const owner = parseNumbers(line, 3)?.[2];
      if (owner !== OWN && owner !== OPPONENTS) {
        throw new InputError(`a stone is X,Y,${OWN} or X,Y,${OPPONENTS}, not ${quote(line)}`);
      }
      return board.with(line.slice(0, line.lastIndexOf(",")), owner);
    }, new ServedBoard(size));
  }

  with(point: string, owner: number): ServedBoard {
    const cell = this.#cellOf(point);
    if (this.owners.has(cell)) throw new InputError(`${quote(point)} is taken`);
    return new ServedBoard(this.size, new Map(this.owners).set(cell, owner));
  }

  without(point: string): ServedBoard {
    const owners = new Map(this.owners);
    if (!owners.delete(this.#cellOf(point))) throw new InputError(`${quote(point)} is empty`);
    return new ServedBoard(this.size, owners);
  }

  /** With the engine to move. */
  stateUnder(rule: Rule): GomokuState {
    const { size, owners } = this;
    const seat = this.#ownSeat();
    const cells = new Array<Stone>(size.width * size.height).fill(EMPTY);
    for (const [cell, owner] of owners) cells[cell] = owner === OWN ? seat : otherSeat(seat);
    const state = gomoku.start({ variant: rule, size, position: formatStones(cells, seat) });
    if (gomoku.turn(state).kind === "over") throw new InputError("the game is over");
    return { ...state, lastMove: [...owners.keys()].at(-1) ?? null };
  }

  /** The count of stones tells, unless somebody has passed. Then the first stone is Black's. */
  #ownSeat(): Seat {
    const owners = [...this.owners.values()];
    const behind = owners.reduce((sum, owner) => sum + (owner === OWN ? -1 : 1), 0);
    if (behind === 0 || behind === 1) return behind;
    return owners[0] === OWN ? 0 : 1;
  }

  #cellOf(text: string): number {
    const point = parseNumbers(text, 2);
    if (!point) throw new InputError(`a point is X,Y, not ${quote(text)}`);
    const cell = cellAt(point, this.size);
    if (cell === undefined) throw new InputError(`${quote(text)} is not on the board`);
    return cell;
  }
}
