/** Tables for a line of eight squares, packed in a byte, and a move at some place along it. */
import { LINE_FLIPS, LINE_GAINS, LINE_STOPS } from "./layout.ts";

/** The first square each way that is not the opponent's. @inline */
export function lineStops(place: i32, opponent: i32): i32 {
  return load<u8>(place << 8 | opponent, LINE_STOPS);
}

/** The squares between the move and the discs that close its runs. @inline */
export function lineFlips(place: i32, anchors: i32): i32 {
  return load<u8>(place << 8 | anchors, LINE_FLIPS);
}

/** How many discs flip where every other square is taken. @inline */
export function lineGain(place: i32, mover: i32): i32 {
  return load<u8>(place << 8 | mover, LINE_GAINS);
}

/** The squares passed, going one way, before one of `stops`; with that one in the second byte. */
function walk(place: i32, step: i32, stops: i32): i32 {
  let passed = 0;
  for (let at = place + step; at >= 0 && at < 8; at += step) {
    if (stops & (1 << at)) return passed | 0x100 << at;
    passed |= 1 << at;
  }
  return 0;
}

export function fillLineTables(): void {
  for (let entry = 0; entry < 8 << 8; entry++) {
    const place = entry >> 8;
    const discs = entry & 0xff;
    const between = (walk(place, 1, discs) | walk(place, -1, discs)) & 0xff;
    store<u8>(entry, (walk(place, 1, ~discs) | walk(place, -1, ~discs)) >> 8, LINE_STOPS);
    store<u8>(entry, between, LINE_FLIPS);
    store<u8>(entry, popcnt(between), LINE_GAINS);
  }
}
