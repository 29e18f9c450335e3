/**
 * Beam search through the preview. Hold is modelled as a spare piece: each ply places either the
 * spare or the next piece, and the other becomes the spare.
 */
import { boardValue, isDifficult, moveValue } from "./attack.ts";
import { Board, clearRows, column, copyBoard, place, ROOT, topOf, wellHeight } from "./board.ts";
import { MAX_BEAM, MAX_BEAM_PLIES, ROWS_PER_SPIN } from "./layout.ts";
import { listPlacements, SPAWN_COLUMN, WIDTH } from "./reach.ts";
import { pieceOf, placedShape, PLACEMENTS, spinOf, xOf, yOf } from "./shapes.ts";
import { at, from, put, Table } from "./table.ts";

/** Outweighs any evaluation, and leaves the ways of losing in order of merit. */
const TOP_OUT = -100_000_000;

/** A node starts with its board, so it serves as one. These are the words that follow. */
type Node = usize;
const SPARE = 12;
const STREAK = 13;
const BACK_TO_BACK = 14;
const PENDING_GARBAGE = 15;
/** The sum of the moves' own values on the way here. */
const EARNED = 16;
const VALUE = 17;
const PARENT = 18;
const PLACEMENT = 19;
const NODE_WORDS = 20;

const START: Node = memory.data(NODE_WORDS * 4, 16);
const CHILD: Node = memory.data(NODE_WORDS * 4, 16);
const NODES = memory.data(MAX_BEAM_PLIES * MAX_BEAM * NODE_WORDS * 4, 16);
/** For each ply, its nodes as a heap with the worst on top. */
const HEAPS = memory.data(MAX_BEAM_PLIES * MAX_BEAM * 4);

/** Hashes of the positions admitted, so that moves in another order do not crowd the beam. */
const SEEN_BITS = 16;
const SEEN = memory.data(8 << SEEN_BITS, 8);
const SEEN_SLOTS_PER_NODE = 16;
const HASH_FACTOR: u64 = <u64> 0x9e3779b9 << 32 | 0x7f4a7c15;

const LONGEST_COMBO = 11;
/** The host copies these in from the rules. */
export const CLEAR_ATTACK = memory.data(3 * ROWS_PER_SPIN * 4);
export const COMBO_ATTACK = memory.data((LONGEST_COMBO + 1) * 4);
export const PERFECT_CLEAR_ATTACK = memory.data(4);

let beamWidth = 0;
let ply = 0;
let filled = 0;
let seenBits = 0;
let evaluated = 0;

/** @inline */
function heapOf(level: i32): Table {
  return from(HEAPS, level * MAX_BEAM);
}

/** @inline */
function valueAt(heap: Table, index: i32): i32 {
  return at(at(heap, index), VALUE);
}

function isEmpty(board: Board): bool {
  for (let x = 0; x < WIDTH; x++) if (column(board, x) !== 0) return false;
  return true;
}

function attackOf(parent: Node, rows: i32, spin: i32): i32 {
  if (isEmpty(CHILD)) return at(PERFECT_CLEAR_ATTACK, 0);
  return at(CLEAR_ATTACK, spin * ROWS_PER_SPIN + rows) +
    at(COMBO_ATTACK, min(at(parent, STREAK), LONGEST_COMBO)) +
    (at(parent, BACK_TO_BACK) & i32(isDifficult(rows, spin)));
}

/** Whether the stack, with the waiting garbage under it, stands where pieces appear. @inline */
function blocksSpawn(node: Node): bool {
  let stack = 0;
  for (let x = SPAWN_COLUMN - 1; x <= SPAWN_COLUMN + 2; x++) stack |= column(node, x);
  return topOf(stack) + at(node, PENDING_GARBAGE) > wellHeight;
}

/** Makes `CHILD` the position after a placement. */
function makeChild(parent: Node, placement: i32, spare: i32): void {
  const spin = spinOf(placement);
  const locksOut = yOf(placement) >= wellHeight;
  copyBoard(CHILD, parent);
  if (!locksOut) place(CHILD, placedShape(placement), xOf(placement), yOf(placement));
  const rows = popcnt(clearRows(CHILD));
  const attack = rows > 0 ? attackOf(parent, rows, spin) : 0;
  const backToBack = rows > 0 ? isDifficult(rows, spin) : at(parent, BACK_TO_BACK) !== 0;
  const pending = max(at(parent, PENDING_GARBAGE) - attack, 0);
  put(CHILD, SPARE, spare);
  put(CHILD, STREAK, rows > 0 ? at(parent, STREAK) + 1 : 0);
  put(CHILD, BACK_TO_BACK, i32(backToBack));
  put(CHILD, PENDING_GARBAGE, pending);
  const danger = locksOut ? (MAX_BEAM_PLIES + 1) * TOP_OUT : blocksSpawn(CHILD) ? TOP_OUT : 0;
  const earned = at(parent, EARNED) + moveValue(pieceOf(placement), rows, spin, attack) + danger;
  put(CHILD, EARNED, earned);
  put(CHILD, VALUE, earned + boardValue(CHILD, spare, backToBack, pending));
  put(CHILD, PARENT, <i32> parent);
  put(CHILD, PLACEMENT, placement);
  evaluated++;
}

/** Records `CHILD`, and says whether the same position was admitted with the same value. */
function isRepeat(): bool {
  let hash = <u64> at(CHILD, VALUE) << 32 | at(CHILD, SPARE);
  for (let x = 0; x < WIDTH; x++) hash = rotl(hash * HASH_FACTOR, 29) ^ column(CHILD, x);
  hash *= HASH_FACTOR;
  const slot = SEEN + (<usize> (hash >> 64 - seenBits) << 3);
  const isSeen = load<u64>(slot) === hash;
  store<u64>(slot, hash);
  return isSeen;
}

function copyChild(node: Node): void {
  for (let offset = 0; offset < NODE_WORDS * 4; offset += 16) {
    v128.store(node + offset, v128.load(CHILD + offset));
  }
}

function pushChild(heap: Table): void {
  const node = from(NODES, (ply * MAX_BEAM + filled) * NODE_WORDS);
  copyChild(node);
  let index = filled++;
  for (; index > 0 && valueAt(heap, index - 1 >> 1) > at(node, VALUE); index = index - 1 >> 1) {
    put(heap, index, at(heap, index - 1 >> 1));
  }
  put(heap, index, <i32> node);
}

function replaceWorst(heap: Table): void {
  const node: Node = at(heap, 0);
  copyChild(node);
  let index = 0;
  for (let next = 1; next < filled; next = 2 * index + 1) {
    if (next + 1 < filled && valueAt(heap, next + 1) < valueAt(heap, next)) next++;
    if (valueAt(heap, next) >= at(node, VALUE)) break;
    put(heap, index, at(heap, next));
    index = next;
  }
  put(heap, index, <i32> node);
}

function consider(parent: Node, placement: i32, spare: i32): void {
  makeChild(parent, placement, spare);
  const heap = heapOf(ply);
  const isFull = filled === beamWidth;
  if ((isFull && at(CHILD, VALUE) <= valueAt(heap, 0)) || isRepeat()) return;
  if (isFull) replaceWorst(heap);
  else pushChild(heap);
}

function expand(parent: Node, piece: i32, spare: i32): void {
  const count = listPlacements(parent, piece);
  for (let index = 0; index < count; index++) {
    const placement = at(PLACEMENTS, index);
    if (yOf(placement) < wellHeight) consider(parent, placement, spare);
  }
}

function openPly(level: i32): void {
  ply = level;
  filled = 0;
  memory.fill(SEEN, 0, 8 << seenBits);
}

/** Starts a search of the root well. The first moves come from the host, through `addRoot`. */
export function startBeam(width: i32, streak: i32, backToBack: bool, pendingGarbage: i32): void {
  beamWidth = width;
  seenBits = topOf(width * SEEN_SLOTS_PER_NODE - 1);
  evaluated = 0;
  copyBoard(START, ROOT);
  put(START, STREAK, streak);
  put(START, BACK_TO_BACK, i32(backToBack));
  put(START, PENDING_GARBAGE, min(pendingGarbage, wellHeight));
  openPly(0);
}

export function addRoot(placement: i32, spare: i32): void {
  consider(START, placement, spare);
}

/** Searches one piece further. Where no line can, the last ply stands and the answer is false. */
export function deepen(next: i32): bool {
  const parents = heapOf(ply);
  const parentCount = filled;
  openPly(ply + 1);
  // The better nodes lie towards the end of a heap, and trying them first spares insertions.
  for (let index = parentCount - 1; index >= 0; index--) {
    const parent: Node = at(parents, index);
    expand(parent, next, at(parent, SPARE));
    if (at(parent, SPARE) !== next) expand(parent, at(parent, SPARE), next);
  }
  if (filled > 0) return true;
  ply--;
  filled = parentCount;
  return false;
}

function bestNode(): Node {
  const heap = heapOf(ply);
  let best = 0;
  for (let index = 1; index < filled; index++) {
    if (valueAt(heap, index) > valueAt(heap, best)) best = index;
  }
  return at(heap, best);
}

export function bestValue(): i32 {
  return at(bestNode(), VALUE);
}

/** Writes the best line to `PLACEMENTS` and returns its length. */
export function listBestLine(): i32 {
  let node = bestNode();
  for (let level = ply; level >= 0; level--) {
    put(PLACEMENTS, level, at(node, PLACEMENT));
    node = at(node, PARENT);
  }
  return ply + 1;
}

export function beamNodes(): i32 {
  return evaluated;
}
