/** A set of squares as two 32-bit halves: `low` is a1 to h4, `high` is a5 to h8. */
export interface Squares {
  readonly low: number;
  readonly high: number;
}

export const SIDE = 8;
export const SQUARE_COUNT = SIDE * SIDE;
export const NO_SQUARES: Squares = { low: 0, high: 0 };

const HALF = 32;
/** A disc on the a or h file cannot be flipped sideways; leaving those out stops wrapping. */
const INNER_FILES = 0x7e7e7e7e;
/** The square-number steps along a row, the two diagonals and a column. */
const STEPS = [1, SIDE - 1, SIDE + 1, SIDE];

export function squareSet(square: number): Squares {
  return square < HALF ? { low: 1 << square, high: 0 } : { low: 0, high: 1 << (square - HALF) };
}

export function has({ low, high }: Squares, square: number): boolean {
  return ((square < HALF ? low >>> square : high >>> (square - HALF)) & 1) === 1;
}

export function isEmpty({ low, high }: Squares): boolean {
  return (low | high) === 0;
}

/** The squares in exactly one of the two sets. */
export function toggled(first: Squares, second: Squares): Squares {
  return { low: first.low ^ second.low, high: first.high ^ second.high };
}

export function listSquares({ low, high }: Squares): number[] {
  const squares: number[] = [];
  for (; low !== 0; low &= low - 1) squares.push(HALF - 1 - Math.clz32(low & -low));
  for (; high !== 0; high &= high - 1) squares.push(2 * HALF - 1 - Math.clz32(high & -high));
  return squares;
}

/** The empty squares from which `mover` encloses at least one disc. */
export function legalSquares(mover: Squares, opponent: Squares): Squares {
  let low = 0;
  let high = 0;
  for (const step of STEPS) {
    const mask = step === SIDE ? -1 : INNER_FILES;
    const flippableLow = opponent.low & mask;
    const flippableHigh = opponent.high & mask;
    const carry = HALF - step;
    // Push the mover's discs through runs of the opponent's, towards h8 and then towards a1.
    let frontLow = (mover.low << step) & flippableLow;
    let frontHigh = (mover.high << step | mover.low >>> carry) & flippableHigh;
    while ((frontLow | frontHigh) !== 0) {
      high |= frontHigh = frontHigh << step | frontLow >>> carry;
      low |= frontLow <<= step;
      frontLow &= flippableLow;
      frontHigh &= flippableHigh;
    }
    frontLow = (mover.low >>> step | mover.high << carry) & flippableLow;
    frontHigh = (mover.high >>> step) & flippableHigh;
    while ((frontLow | frontHigh) !== 0) {
      low |= frontLow = frontLow >>> step | frontHigh << carry;
      high |= frontHigh >>>= step;
      frontLow &= flippableLow;
      frontHigh &= flippableHigh;
    }
  }
  return { low: low & ~(mover.low | opponent.low), high: high & ~(mover.high | opponent.high) };
}

const knownRays: number[][][] = [];

/** The squares in each direction that has room for a flip, nearest first. */
function raysFrom(square: number): readonly (readonly number[])[] {
  return knownRays[square] ??= [-1, 0, 1]
    .flatMap((stepY) => [-1, 0, 1].map((stepX) => ray(square, stepX, stepY)))
    .filter((squares) => squares.length >= 2);
}

function ray(square: number, stepX: number, stepY: number): number[] {
  const squares: number[] = [];
  if (stepX === 0 && stepY === 0) return squares;
  let x = square % SIDE + stepX;
  let y = Math.floor(square / SIDE) + stepY;
  for (; x >= 0 && x < SIDE && y >= 0 && y < SIDE; x += stepX, y += stepY) {
    squares.push(y * SIDE + x);
  }
  return squares;
}

/** The opponent's discs that a disc on `square` encloses. */
export function flippedBy(square: number, mover: Squares, opponent: Squares): Squares {
  let low = 0;
  let high = 0;
  for (const squares of raysFrom(square)) {
    let run = 0;
    while (run < squares.length - 1 && has(opponent, squares[run])) run++;
    if (run === 0 || !has(mover, squares[run])) continue;
    while (--run >= 0) {
      if (squares[run] < HALF) low |= 1 << squares[run];
      else high |= 1 << (squares[run] - HALF);
    }
  }
  return { low, high };
}
