/**
 * Beam search through the preview. Hold is modelled as a spare piece: each ply places either the
 * spare or the next piece, and the other becomes the spare.
 */
import { Board, clearRows, column, copyBoard, place, ROOT, wellHeight } from "./board.ts";
import { describe } from "./inputs.ts";
import { DISCOUNT, MAX_BEAM, MAX_BEAM_PLIES, ROWS_PER_SPIN } from "./layout.ts";
import { networkValue } from "./network.ts";
import { Field, Node, NODE_WORDS, spawnPeak } from "./node.ts";
import { listPlacements, WIDTH } from "./reach.ts";
import { NO_SPIN, placedShape, PLACEMENTS, spinOf, xOf, yOf } from "./shapes.ts";
import { at, from, put, Table } from "./table.ts";

/** Values are whole numbers, this many to a row of garbage. */
const ROW_VALUE: f32 = 10_000;
/** Outweighs any evaluation, and leaves the ways of losing in order of merit. */
const TOP_OUT = -100_000_000;
const MOST_ROWS = 4;
const MAX_ENTERING_GARBAGE = 10;

const START: Node = memory.data(NODE_WORDS * 4, 16);
const CHILD: Node = memory.data(NODE_WORDS * 4, 16);
const NODES = memory.data(MAX_BEAM_PLIES * MAX_BEAM * NODE_WORDS * 4, 16);
/** For each ply, its nodes as a heap with the worst on top. */
const HEAPS = memory.data(MAX_BEAM_PLIES * MAX_BEAM * 4);

/** Hashes of a ply's positions, so that moves in another order are not valued again. */
const SEEN_BITS = 15;
const SEEN = memory.data(8 << SEEN_BITS, 8);
const HASH_FACTOR: u64 = <u64> 0x9e3779b9 << 32 | 0x7f4a7c15;

const LONGEST_COMBO = 11;
/** The host copies these in from the rules. */
export const CLEAR_ATTACK = memory.data(3 * ROWS_PER_SPIN * 4);
export const COMBO_ATTACK = memory.data((LONGEST_COMBO + 1) * 4);
export const PERFECT_CLEAR_ATTACK = memory.data(4);

let beamWidth = 0;
let ply = 0;
let filled = 0;
/** Added to a hash, so that the table needs no clearing. */
let pliesOpened: u64 = 0;
/** What a row sent by this ply's piece is worth. */
let rowValue: f32 = 0;
let evaluated = 0;

/** @inline */
function heapOf(level: i32): Table {
  return from(HEAPS, level * MAX_BEAM);
}

/** @inline */
function valueAt(heap: Table, index: i32): i32 {
  return at(at(heap, index), Field.value);
}

function isEmpty(board: Board): bool {
  for (let x = 0; x < WIDTH; x++) if (column(board, x) !== 0) return false;
  return true;
}

/** @inline */
function isDifficult(rows: i32, spin: i32): bool {
  return rows === MOST_ROWS || spin !== NO_SPIN;
}

function attackOf(node: Node, rows: i32, spin: i32): i32 {
  if (at(node, Field.buried) === 0 && isEmpty(node)) return at(PERFECT_CLEAR_ATTACK, 0);
  return at(CLEAR_ATTACK, spin * ROWS_PER_SPIN + rows) +
    at(COMBO_ATTACK, min(at(node, Field.streak), LONGEST_COMBO)) +
    (at(node, Field.backToBack) & i32(isDifficult(rows, spin)));
}

/** @inline */
function add(node: Node, field: Field, amount: i32): void {
  put(node, field, at(node, field) + amount);
}

function sendAttack(node: Node, rows: i32, spin: i32): void {
  const attack = attackOf(node, rows, spin);
  const cancelled = min(attack, at(node, Field.pending));
  add(node, Field.pending, -cancelled);
  add(node, Field.sent, attack - cancelled);
  add(node, Field.earned, <i32> (<f32> attack * rowValue));
  add(node, Field.streak, 1);
  put(node, Field.backToBack, i32(isDifficult(rows, spin)));
}

/** @inline */
function admitGarbage(node: Node): void {
  const entering = min(at(node, Field.pending), MAX_ENTERING_GARBAGE);
  add(node, Field.pending, -entering);
  add(node, Field.buried, entering);
  put(node, Field.streak, 0);
}

/** @inline */
function locksOut(parent: Node, placement: i32): bool {
  return yOf(placement) + at(parent, Field.buried) >= wellHeight;
}

/** Makes `CHILD` the position after a placement. */
function makeChild(parent: Node, placement: i32, spare: i32): void {
  copyNode(CHILD, parent);
  put(CHILD, Field.spare, spare);
  put(CHILD, Field.parent, <i32> parent);
  put(CHILD, Field.placement, placement);
  if (locksOut(parent, placement)) return add(CHILD, Field.earned, (MAX_BEAM_PLIES + 1) * TOP_OUT);
  place(CHILD, placedShape(placement), xOf(placement), yOf(placement));
  const rows = popcnt(clearRows(CHILD));
  if (rows > 0) sendAttack(CHILD, rows, spinOf(placement));
  else admitGarbage(CHILD);
  if (spawnPeak(CHILD) > wellHeight) add(CHILD, Field.earned, TOP_OUT);
}

/** Records `CHILD`, and says whether this ply has met the same position with the same earnings. */
function isRepeat(): bool {
  let hash = <u64> at(CHILD, Field.earned) << 32;
  for (let word = 1; word < Field.earned; word++) {
    hash = rotl(hash * HASH_FACTOR, 29) ^ at(CHILD, word);
  }
  hash *= HASH_FACTOR;
  const slot = SEEN + (<usize> (hash >> 64 - SEEN_BITS) << 3);
  const isSeen = load<u64>(slot) === hash + pliesOpened;
  store<u64>(slot, hash + pliesOpened);
  return isSeen;
}

function valueChild(): void {
  const outlook = networkValue(describe(CHILD)) * rowValue * <f32> DISCOUNT;
  put(CHILD, Field.value, at(CHILD, Field.earned) + <i32> outlook);
  evaluated++;
}

/** @inline */
function copyNode(target: Node, source: Node): void {
  for (let offset = 0; offset < NODE_WORDS * 4; offset += 16) {
    v128.store(target + offset, v128.load(source + offset));
  }
}

function pushChild(heap: Table): void {
  const node = from(NODES, (ply * MAX_BEAM + filled) * NODE_WORDS);
  copyNode(node, CHILD);
  let index = filled++;
  for (
    ;
    index > 0 && valueAt(heap, index - 1 >> 1) > at(node, Field.value);
    index = index - 1 >> 1
  ) {
    put(heap, index, at(heap, index - 1 >> 1));
  }
  put(heap, index, <i32> node);
}

function replaceWorst(heap: Table): void {
  const node: Node = at(heap, 0);
  copyNode(node, CHILD);
  let index = 0;
  for (let next = 1; next < filled; next = 2 * index + 1) {
    if (next + 1 < filled && valueAt(heap, next + 1) < valueAt(heap, next)) next++;
    if (valueAt(heap, next) >= at(node, Field.value)) break;
    put(heap, index, at(heap, next));
    index = next;
  }
  put(heap, index, <i32> node);
}

function consider(parent: Node, placement: i32, spare: i32): void {
  makeChild(parent, placement, spare);
  if (isRepeat()) return;
  valueChild();
  const heap = heapOf(ply);
  if (filled < beamWidth) pushChild(heap);
  else if (at(CHILD, Field.value) > valueAt(heap, 0)) replaceWorst(heap);
}

function expand(parent: Node, piece: i32, spare: i32): void {
  const count = listPlacements(parent, piece, at(parent, Field.buried));
  for (let index = 0; index < count; index++) {
    const placement = at(PLACEMENTS, index);
    if (!locksOut(parent, placement)) consider(parent, placement, spare);
  }
}

function openPly(level: i32, width: i32): void {
  ply = level;
  beamWidth = width;
  filled = 0;
  pliesOpened++;
  rowValue = level === 0 ? ROW_VALUE : rowValue * <f32> DISCOUNT;
}

/** Starts a search of the root well. The first moves come from the host, through `addRoot`. */
export function startBeam(width: i32, streak: i32, backToBack: bool, pendingGarbage: i32): void {
  evaluated = 0;
  copyBoard(START, ROOT);
  put(START, Field.streak, streak);
  put(START, Field.backToBack, i32(backToBack));
  put(START, Field.pending, min(pendingGarbage, wellHeight));
  openPly(0, width);
}

export function addRoot(placement: i32, spare: i32): void {
  consider(START, placement, spare);
}

/** Searches one piece further. Where no line can, the last ply stands and the answer is false. */
export function deepen(next: i32, width: i32): bool {
  const parents = heapOf(ply);
  const parentCount = filled;
  openPly(ply + 1, width);
  // The better nodes lie towards the end of a heap, and trying them first spares insertions.
  for (let index = parentCount - 1; index >= 0; index--) {
    const parent: Node = at(parents, index);
    expand(parent, next, at(parent, Field.spare));
    if (at(parent, Field.spare) !== next) expand(parent, at(parent, Field.spare), next);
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
  return at(bestNode(), Field.value);
}

/** Writes the best line to `PLACEMENTS` and returns its length. */
export function listBestLine(): i32 {
  let node = bestNode();
  for (let level = ply; level >= 0; level--) {
    put(PLACEMENTS, level, at(node, Field.placement));
    node = at(node, Field.parent);
  }
  return ply + 1;
}

/** Writes the network's inputs for the end of the best line, and returns how many are chosen. */
export function describeBest(): i32 {
  return describe(bestNode());
}

export function beamNodes(): i32 {
  return evaluated;
}
