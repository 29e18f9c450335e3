/** Single moves of one piece. Each gives null where it is refused. */
import {
  ANTICLOCKWISE,
  CLOCKWISE,
  type Direction,
  HALF_TURN,
  kicksOf,
  LAST_KICK,
  type Piece,
  type Point,
  type Pose,
  SHAPES,
  T_PIECE,
  turned,
} from "./pieces.ts";
import type { Spin, TetrisState } from "./state.ts";
import type { Rules } from "./variants.ts";

export type Field = Pick<TetrisState, "rules" | "well">;

/** A pose, with the T-spin that locking there and then would count as. */
export interface Moved extends Pose {
  readonly spin: Spin;
}

/** The cells diagonal to a T's pivot, clockwise. Those beside the stem start at its rotation. */
const CORNERS: readonly Point[] = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
const SPIN_CORNERS = 3;

export function fits({ rules, well: { rows } }: Field, { piece, rotation, x, y }: Pose): boolean {
  const shape = SHAPES[piece][rotation];
  if (x < 0 || y < 0 || x + shape.width > rules.width || y + shape.height > rules.ceiling) {
    return false;
  }
  for (let up = 0; up < shape.height && y + up < rows.length; up++) {
    if (rows[y + up] & shape.rows[up] << x) return false;
  }
  return true;
}

export function spawned(field: Field, piece: Piece): Moved | null {
  const { width, spawnRow, style } = field.rules;
  const x = (width - 1 >> 1) - SHAPES[piece][0].pivot[0];
  const pose: Moved = { piece, rotation: 0, x, y: spawnRow, spin: "none" };
  if (fits(field, pose)) return pose;
  return style === "modern" ? shifted(field, pose, 0, 1) : null;
}

export function shifted(field: Field, pose: Pose, right: number, up: number): Moved | null {
  const { piece, rotation, x, y } = pose;
  const moved: Moved = { piece, rotation, x: x + right, y: y + up, spin: "none" };
  return fits(field, moved) ? moved : null;
}

/** The half turn is a person's to ask for. No list of legal moves rests on it. */
export function turnDirections({ style }: Rules, withHalfTurn = false): readonly Direction[] {
  if (style !== "modern") return [CLOCKWISE];
  return withHalfTurn ? [CLOCKWISE, ANTICLOCKWISE, HALF_TURN] : [CLOCKWISE, ANTICLOCKWISE];
}

/** How many of a turn's steps are tried. One means that pieces do not kick. */
export function kickLimit({ style }: Rules): number {
  return style === "modern" ? LAST_KICK + 1 : 1;
}

export function rotated(field: Field, pose: Pose, direction: Direction): Moved | null {
  if (!turnDirections(field.rules, true).includes(direction)) return null;
  const { piece, x, y } = pose;
  const rotation = turned(pose.rotation, direction);
  const kicks = kicksOf(piece, pose.rotation, direction).slice(0, kickLimit(field.rules));
  for (const [kick, [right, up]] of kicks.entries()) {
    const moved = { piece, rotation, x: x + right, y: y + up };
    if (fits(field, moved)) {
      return { ...moved, spin: spinAfterTurn(field, moved, kick === LAST_KICK) };
    }
  }
  return null;
}

/** Where the piece would land. One that already rests keeps its spin. */
export function dropped(field: Field, pose: Moved): Moved {
  for (let below = shifted(field, pose, 0, -1); below; below = shifted(field, pose, 0, -1)) {
    pose = below;
  }
  return pose;
}

export function spinAfterTurn({ rules, well }: Field, pose: Pose, byLastKick: boolean): Spin {
  if (pose.piece !== T_PIECE || rules.style !== "modern") return "none";
  const [pivotX, pivotY] = SHAPES[T_PIECE][pose.rotation].pivot;
  const blocked = CORNERS.map(([right, up]) => {
    const [x, y] = [pose.x + pivotX + right, pose.y + pivotY + up];
    return x < 0 || x >= rules.width || y < 0 || ((well.rows[y] ?? 0) >> x & 1) === 1;
  });
  if (blocked.filter(Boolean).length < SPIN_CORNERS) return "none";
  const besideStem = blocked[pose.rotation] && blocked[turned(pose.rotation, CLOCKWISE)];
  return besideStem || byLastKick ? "full" : "mini";
}
