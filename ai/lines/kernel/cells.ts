/** Sets of cells, as the low 81 bits of a vector. */
export type Cells = v128;

export const SIDE = 9;
export const CELL_COUNT = SIDE * SIDE;
export const NO_CELL = CELL_COUNT;
const HALF = 64;

const SINGLES = new StaticArray<v128>(CELL_COUNT);
for (let cell = 0; cell < CELL_COUNT; cell++) {
  const bit = u64(1) << (cell % HALF);
  SINGLES[cell] = cell < HALF ? i64x2(bit, 0) : i64x2(0, bit);
}

function columns(first: i32, last: i32): Cells {
  let set = none();
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (cell % SIDE >= first && cell % SIDE <= last) set = union(set, only(cell));
  }
  return set;
}

export const ALL_CELLS = columns(0, SIDE - 1);
const HAVE_RIGHT = columns(0, SIDE - 2);
const HAVE_LEFT = columns(1, SIDE - 1);

/** @inline */
export function none(): Cells {
  return i64x2.splat(0);
}

/** @inline */
export function only(cell: i32): Cells {
  return SINGLES[cell];
}

/** @inline */
export function union(a: Cells, b: Cells): Cells {
  return v128.or(a, b);
}

/** @inline */
export function common(a: Cells, b: Cells): Cells {
  return v128.and(a, b);
}

/** @inline */
export function without(a: Cells, b: Cells): Cells {
  return v128.andnot(a, b);
}

/** @inline */
export function hasAny(set: Cells): bool {
  return v128.any_true(set);
}

/** @inline */
export function meet(a: Cells, b: Cells): bool {
  return hasAny(common(a, b));
}

/** @inline */
export function sizeOf(set: Cells): i32 {
  return i32(popcnt(i64x2.extract_lane(set, 0)) + popcnt(i64x2.extract_lane(set, 1)));
}

/** @inline */
export function firstOf(set: Cells): i32 {
  const low = i64x2.extract_lane(set, 0);
  return i32(select(ctz(low), HALF + ctz(i64x2.extract_lane(set, 1)), low !== 0));
}

/** @inline */
export function withoutFirst(set: Cells): Cells {
  return without(set, only(firstOf(set)));
}

/** Writes `value` at the index of every cell in the set. @inline */
export function mark(table: StaticArray<v128>, set: Cells, value: v128): void {
  for (let bits = i64x2.extract_lane(set, 0); bits; bits &= bits - 1) {
    table[i32(ctz(bits))] = value;
  }
  for (let bits = i64x2.extract_lane(set, 1); bits; bits &= bits - 1) {
    table[HALF + i32(ctz(bits))] = value;
  }
}

/** @inline */
function later(set: Cells, steps: i32): Cells {
  const carried = i64x2.shr_u(i64x2.shuffle(none(), set, 0, 2), HALF - steps);
  return union(i64x2.shl(set, steps), carried);
}

/** @inline */
function earlier(set: Cells, steps: i32): Cells {
  const carried = i64x2.shl(i64x2.shuffle(set, none(), 1, 2), HALF - steps);
  return union(i64x2.shr_u(set, steps), carried);
}

/** The set and every cell one step from it. Bits past the last row may be set. @inline */
export function spread(set: Cells): Cells {
  const sideways = union(later(common(set, HAVE_RIGHT), 1), earlier(common(set, HAVE_LEFT), 1));
  return union(union(set, sideways), union(later(set, SIDE), earlier(set, SIDE)));
}
