const TUNED = i32(
  memory.data<i32>([
    64,
    64,
    16,
    8,
    8,
    20,
    40,
    48,
    70,
    60,
    8,
    0,
    0,
    8,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
  ]),
);
/** @inline */
export function tuned(at: i32): i32 {
  return load<i32>(TUNED + at * 4);
}
export function tune(at: i32, value: i32): void {
  store<i32>(TUNED + at * 4, value);
}
