/** The sixteen overlapping 3x3 blocks, whose empty cells show corridors and walls. */
import { SIDE } from "./cells.ts";

const BLOCK = 3;
const STRIDE = 2;
const ACROSS = 4;
const FILLINGS = 1 << BLOCK * BLOCK;
const SYMMETRIES = 8;
export const BLOCK_COUNT = ACROSS * ACROSS;

/** By block and filling. Those that a symmetry of the board maps onto each other share a number. */
const SHAPES = new StaticArray<u16>(BLOCK_COUNT * FILLINGS);

/** Where a symmetry sends one cell of a square grid. */
function image(index: i32, side: i32, symmetry: i32): i32 {
  const x = symmetry & 1 ? side - 1 - index % side : index % side;
  const y = symmetry & 2 ? side - 1 - index / side : index / side;
  return symmetry & 4 ? x * side + y : y * side + x;
}

function numberShapes(): i32 {
  let count = 0;
  SHAPES.fill(u16.MAX_VALUE);
  for (let index = 0; index < SHAPES.length; index++) {
    if (SHAPES[index] !== u16.MAX_VALUE) continue;
    for (let symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
      let filling = 0;
      for (let bits = index % FILLINGS; bits; bits &= bits - 1) {
        filling |= 1 << image(ctz(bits), BLOCK, symmetry);
      }
      SHAPES[image(index / FILLINGS, ACROSS, symmetry) * FILLINGS + filling] = u16(count);
    }
    count++;
  }
  return count;
}

export const BLOCK_SHAPE_COUNT = numberShapes();

/** `balls` is the address of a set of cells. @inline */
export function blockShape(balls: usize, block: u32): i32 {
  const corner = STRIDE * (block / ACROSS * SIDE + block % ACROSS);
  const bits = load<u32>(balls + (corner >> 3)) >> (corner & 7);
  const filling = bits & 0o7 | bits >> SIDE - BLOCK & 0o70 | bits >> 2 * (SIDE - BLOCK) & 0o700;
  return SHAPES[block * FILLINGS + filling];
}
