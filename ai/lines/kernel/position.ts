/** A board and its preview, with every track's patterns kept up to date ball by ball. */
import { ALL_CELLS, CELL_COUNT, Cells, NO_CELL, only, sizeOf, without } from "./cells.ts";
import { AXIS_COUNT, placeOf, TRACK_COUNT, TRACK_LENGTH, trackThrough } from "./geometry.ts";
import { BLOCKER, firstPattern, OWN, POWERS } from "./patterns.ts";

export const NO_BALL = 0;
export const MAX_COLOURS = 7;
export const BALLS_PER_DEAL = 3;
export const VARIANT_COUNT = 3;

const VECTOR = 16;
/** A vector has a lane for each colour, and an unused one for `NO_BALL`. */
const LANES = MAX_COLOURS + 1;
const TALLY_STRIDE = 3 * VECTOR;

/** Where the arrays lie behind the fields. Those by track have a spare entry for `NO_TRACK`. */
const SETS = 2 * VECTOR;
const PATTERNS = SETS + LANES * VECTOR;
const TALLIES = PATTERNS + (TRACK_COUNT + 1) * VECTOR;
const COLOURS = TALLIES + LANES * TALLY_STRIDE;
const NEXT_COLOURS = COLOURS + CELL_COUNT;
const NEXT_CELLS = NEXT_COLOURS + BALLS_PER_DEAL;
const BYTES = (NEXT_CELLS + BALLS_PER_DEAL + VECTOR - 1) & -VECTOR;

/** For a ball of each colour, the digit that every colour sees. */
const DIGITS = new StaticArray<v128>(LANES);
for (let colour = 1; colour < LANES; colour++) {
  const isOwn = i16x8.eq(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(i16(colour)));
  DIGITS[colour] = v128.bitselect(i16x8.splat(i16(OWN)), i16x8.splat(i16(BLOCKER)), isOwn);
}

@unmanaged
export class Position {
  balls: v128;
  variant: i32;
  colours: i32;
  previewsCells: bool;
  /** Set between a move that cleared nothing and its deal. */
  dealDue: bool;

  static create(): Position {
    return changetype<Position>(heap.alloc(BYTES));
  }

  /** @inline */
  private at(offset: i32): usize {
    return changetype<usize>(this) + offset;
  }

  reset(variant: i32, colours: i32, previewsCells: bool): void {
    memory.fill(this.at(0), 0, BYTES);
    this.variant = variant;
    this.colours = colours;
    this.previewsCells = previewsCells;
    for (let track = 0; track < TRACK_COUNT; track++) {
      const bare = i16x8.splat(i16(firstPattern(TRACK_LENGTH[track])));
      v128.store(this.at(track * VECTOR), bare, PATTERNS);
    }
    for (let ball = 0; ball < BALLS_PER_DEAL; ball++) this.setNext(ball, NO_BALL, NO_CELL);
  }

  /** @inline */
  copy(source: Position): void {
    memory.copy(this.at(0), source.at(0), BYTES);
  }

  /** @inline */
  get empty(): Cells {
    return without(ALL_CELLS, this.balls);
  }

  /** @inline */
  get emptyCount(): i32 {
    return CELL_COUNT - sizeOf(this.balls);
  }

  /** @inline */
  colourAt(cell: i32): i32 {
    return load<u8>(this.at(cell), COLOURS);
  }

  /** @inline */
  ballsOf(colour: i32): Cells {
    return v128.load(this.at(colour * VECTOR), SETS);
  }

  /** @inline */
  pattern(track: i32, colour: i32): i32 {
    return load<u16>(this.at(track * VECTOR + colour * 2), PATTERNS);
  }

  /** The tracks that hold at least `count` balls of a colour, as bits. @inline */
  tracksWith(colour: i32, count: i32): u64 {
    const tallies = this.at(colour * TALLY_STRIDE);
    const least = i8x16.splat(i8(count));
    const low = i8x16.bitmask(i8x16.ge_s(v128.load(tallies, TALLIES), least));
    const middle = i8x16.bitmask(i8x16.ge_s(v128.load(tallies, TALLIES + VECTOR), least));
    const high = i8x16.bitmask(i8x16.ge_s(v128.load(tallies, TALLIES + 2 * VECTOR), least));
    const tracks = u64(low) | u64(middle) << VECTOR | u64(high) << 2 * VECTOR;
    return tracks & ((u64(1) << TRACK_COUNT) - 1);
  }

  /** `NO_BALL` once that ball has landed. @inline */
  nextColour(ball: i32): i32 {
    return load<u8>(this.at(ball), NEXT_COLOURS);
  }

  /** `NO_CELL` unless previewed. @inline */
  nextCell(ball: i32): i32 {
    return load<u8>(this.at(ball), NEXT_CELLS);
  }

  /** @inline */
  setNext(ball: i32, colour: i32, cell: i32): void {
    store<u8>(this.at(ball), colour, NEXT_COLOURS);
    store<u8>(this.at(ball), cell, NEXT_CELLS);
  }

  /** How many balls of a colour are on their way. @inline */
  incoming(colour: i32): i32 {
    return i32(this.nextColour(0) === colour) + i32(this.nextColour(1) === colour) +
      i32(this.nextColour(2) === colour);
  }

  put(cell: i32, colour: i32): void {
    store<u8>(this.at(cell), colour, COLOURS);
    this.account(cell, colour, 1);
  }

  take(cell: i32): void {
    this.account(cell, this.colourAt(cell), -1);
    store<u8>(this.at(cell), NO_BALL, COLOURS);
  }

  /** @inline */
  private account(cell: i32, colour: i32, sign: i32): void {
    this.balls = v128.xor(this.balls, only(cell));
    v128.store(this.at(colour * VECTOR), v128.xor(this.ballsOf(colour), only(cell)), SETS);
    for (let axis = 0; axis < AXIS_COUNT; axis++) {
      const track = trackThrough(cell, axis);
      const patterns = this.at(PATTERNS + track * VECTOR);
      const power = i16x8.splat(i16(sign * POWERS[placeOf(cell, axis)]));
      v128.store(patterns, i16x8.add(v128.load(patterns), i16x8.mul(DIGITS[colour], power)));
      const tally = this.at(TALLIES + colour * TALLY_STRIDE + track);
      store<u8>(tally, load<u8>(tally) + sign);
    }
  }
}
