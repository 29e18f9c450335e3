/** The moves under consideration, kept in order of a key, highest first. */
export const MAX_MOVES = 256;

export const MOVES = new StaticArray<i32>(MAX_MOVES + 1);
export const KEYS = new StaticArray<f32>(MAX_MOVES + 1);
export let moveCount = 0;
/** A move needs a higher key than this to enter. */
export let bar: f32 = 0;
let capacity = 0;

export function clearShortlist(size: i32): void {
  moveCount = 0;
  capacity = min(size, MAX_MOVES);
  bar = -Infinity;
}

export function offer(move: i32, key: f32): void {
  if (key <= bar) return;
  let place = moveCount;
  for (; place > 0 && KEYS[place - 1] < key; place--) {
    MOVES[place] = MOVES[place - 1];
    KEYS[place] = KEYS[place - 1];
  }
  MOVES[place] = move;
  KEYS[place] = key;
  moveCount = min(moveCount + 1, capacity);
  if (moveCount === capacity) bar = KEYS[capacity - 1];
}
