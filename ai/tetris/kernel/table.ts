/** A fixed run of 32-bit words in static memory. */
export type Table = usize;

/** @inline */
export function at(table: Table, index: i32): i32 {
  return load<i32>(table + (<usize> index << 2));
}

/** @inline */
export function put(table: Table, index: i32, value: i32): void {
  store<i32>(table + (<usize> index << 2), value);
}

/** The part of a table that starts at `index`. @inline */
export function from(table: Table, index: i32): Table {
  return table + (<usize> index << 2);
}
