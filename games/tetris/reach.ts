/** Every place where a piece can come to rest, found a whole row of positions at a time. */
import { type Field, fits, kickLimit, spawned, spinAfterTurn, turnDirections } from "./movement.ts";
import {
  type Direction,
  DISTINCT_ROTATIONS,
  kicksOf,
  LAST_KICK,
  type Piece,
  type Pose,
  ROTATIONS,
  SHAPES,
  T_PIECE,
  turned,
} from "./pieces.ts";
import { type Placement, placementAt, type Spin, SPINS } from "./state.ts";
import { fullRow } from "./well.ts";

function slide(mask: number, right: number): number {
  return right >= 0 ? mask << right : mask >> -right;
}

/** The poses that one piece can reach. Each table holds a mask of x for every y and rotation. */
class Reach {
  readonly #free: number[] = [];
  readonly #reached: number[];
  readonly #byTurn: number[];
  readonly #byLastKick: number[];
  readonly #directions: readonly Direction[];
  readonly #start: Pose | null;

  constructor(readonly field: Field, readonly piece: Piece, withHalfTurn = false) {
    for (let y = 0; y < field.rules.ceiling; y++) {
      for (let rotation = 0; rotation < ROTATIONS; rotation++) {
        this.#free.push(this.#fitting(rotation, y));
      }
    }
    this.#reached = new Array<number>(this.#free.length).fill(0);
    this.#byTurn = this.#reached.slice();
    this.#byLastKick = this.#reached.slice();
    this.#directions = turnDirections(field.rules, withHalfTurn);
    this.#start = spawned(field, piece);
    if (this.#start) this.#flood(0, this.#start.y, 1 << this.#start.x);
  }

  /** The x of each resting pose, in this rotation or a later one that looks the same. */
  resting(rotation: number, y: number): number {
    let mask = 0;
    for (let same = rotation; same < ROTATIONS; same += DISTINCT_ROTATIONS[this.piece]) {
      mask |= this.#at(this.#reached, same, y);
    }
    return mask & ~this.#at(this.#free, rotation, y - 1);
  }

  /** What a lock at a resting pose can count as, depending on the move that led there. */
  spins(pose: Pose): Spin[] {
    if (this.piece !== T_PIECE) return ["none"];
    const { rotation, x, y } = pose;
    const beside = this.#at(this.#reached, rotation, y);
    const byShift = beside << 1 | beside >> 1 | this.#at(this.#reached, rotation, y + 1);
    const isStart = rotation === 0 && x === this.#start?.x && y === this.#start.y;
    const spins: Spin[] = byShift >> x & 1 || isStart ? ["none"] : [];
    if (this.#at(this.#byTurn, rotation, y) >> x & 1) {
      spins.push(spinAfterTurn(this.field, pose, false));
    }
    if (this.#at(this.#byLastKick, rotation, y) >> x & 1) {
      spins.push(spinAfterTurn(this.field, pose, true));
    }
    return spins;
  }

  #at(table: readonly number[], rotation: number, y: number): number {
    return y >= 0 && y < this.field.rules.ceiling ? table[y * ROTATIONS + rotation] : 0;
  }

  #fitting(rotation: number, y: number): number {
    const { rules, well: { rows } } = this.field;
    const shape = SHAPES[this.piece][rotation];
    if (y + shape.height > rules.ceiling) return 0;
    let mask = fullRow(rules.width - shape.width + 1);
    if (y >= rows.length) return mask;
    for (const cell of shape.cells) {
      if (y + cell[1] < rows.length) mask &= ~(rows[y + cell[1]] >> cell[0]);
    }
    return mask;
  }

  #flood(rotation: number, y: number, arrivals: number): void {
    const open = this.#at(this.#free, rotation, y) & ~this.#at(this.#reached, rotation, y);
    let found = arrivals & open;
    if (found === 0) return;
    for (let before = 0; before !== found;) {
      before = found;
      found |= (found << 1 | found >> 1) & open;
    }
    this.#reached[y * ROTATIONS + rotation] |= found;
    this.#flood(rotation, y - 1, found);
    for (const direction of this.#directions) this.#turn(rotation, y, found, direction);
  }

  #turn(from: number, y: number, waiting: number, direction: Direction): void {
    const to = turned(from, direction);
    const kicks = kicksOf(this.piece, from, direction);
    const limit = Math.min(kicks.length, kickLimit(this.field.rules));
    for (let kick = 0; kick < limit && waiting !== 0; kick++) {
      const right = kicks[kick][0];
      const toY = y + kicks[kick][1];
      const arrivals = slide(waiting, right) & this.#at(this.#free, to, toY);
      if (arrivals === 0) continue;
      waiting &= ~slide(arrivals, -right);
      (kick === LAST_KICK ? this.#byLastKick : this.#byTurn)[toY * ROTATIONS + to] |= arrivals;
      this.#flood(to, toY, arrivals);
    }
  }
}

/** The row where a piece lands when it falls from above the whole stack. */
function landingRow(field: Field, piece: Piece, rotation: number, x: number): number {
  let y = field.well.rows.length;
  while (fits(field, { piece, rotation, x, y: y - 1 })) y--;
  return y;
}

function straightDrops(field: Field, piece: Piece): Placement[] {
  const found: Placement[] = [];
  for (let rotation = 0; rotation < DISTINCT_ROTATIONS[piece]; rotation++) {
    for (let x = 0; x + SHAPES[piece][rotation].width <= field.rules.width; x++) {
      found.push(placementAt({ piece, rotation, x, y: landingRow(field, piece, rotation, x) }));
    }
  }
  return found;
}

function bestSpin(spins: readonly Spin[]): Spin {
  return SPINS.findLast((spin) => spins.includes(spin))!;
}

/** Each set of cells once, with the best spin that reaches it. */
export function placementsOf(field: Field, piece: Piece): Placement[] {
  if (field.rules.style === "research") return straightDrops(field, piece);
  const reach = new Reach(field, piece);
  const found: Placement[] = [];
  for (let rotation = 0; rotation < DISTINCT_ROTATIONS[piece]; rotation++) {
    for (let y = 0; y <= field.well.rows.length; y++) {
      for (let mask = reach.resting(rotation, y); mask !== 0; mask &= mask - 1) {
        const pose = { piece, rotation, x: 31 - Math.clz32(mask & -mask), y };
        found.push(placementAt(pose, piece === T_PIECE ? bestSpin(reach.spins(pose)) : "none"));
      }
    }
  }
  return found;
}

/** True also of a placement that passes up a better spin, which is never listed. */
export function canReach(field: Field, placement: Placement): boolean {
  const { piece, rotation, x, y, spin } = placement;
  if (!fits(field, placement)) return false;
  if (field.rules.style === "research") {
    return spin === "none" && y === landingRow(field, piece, rotation, x);
  }
  const reach = new Reach(field, piece, placement.needsHalfTurn);
  return (reach.resting(rotation, y) >> x & 1) === 1 && reach.spins(placement).includes(spin);
}
