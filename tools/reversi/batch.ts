/**
 * A batch file holds the labelled positions of some games, as 32-bit words: a version, then for each
 * number of empty squares one sample a game. So a phase's samples can be read without the rest.
 */
import type { Discs } from "../../ai/reversi/kernel.ts";

export const BATCH_GAMES = 5000;
export const MAX_EMPTIES = 60;

const VERSION = 1;
/** Four words of discs and a label. A game that had already ended leaves zeros. */
const SAMPLE_WORDS = 5;
const ROW_WORDS = BATCH_GAMES * SAMPLE_WORDS;

export interface Sample extends Discs {
  /** The expected final score for the mover, in the kernel's units. */
  readonly label: number;
}

export function blankBatch(): Int32Array {
  return new Int32Array(1 + (MAX_EMPTIES + 1) * ROW_WORDS).fill(VERSION, 0, 1);
}

export function putSample(batch: Int32Array, game: number, empties: number, sample: Sample): void {
  const { mover, opponent, label } = sample;
  const words = [mover.low, mover.high, opponent.low, opponent.high, Math.round(label)];
  batch.set(words, 1 + empties * ROW_WORDS + game * SAMPLE_WORDS);
}

/** Visits a batch file's samples that have this many empty squares. */
export function readSamples(
  path: string,
  empties: number,
  visit: (sample: Sample, game: number) => void,
): void {
  const file = Deno.openSync(path);
  const read = (start: number, length: number): Int32Array => {
    const words = new Int32Array(length);
    file.seekSync(start * words.BYTES_PER_ELEMENT, Deno.SeekMode.Start);
    if (file.readSync(new Uint8Array(words.buffer)) === words.byteLength) return words;
    throw new Error(`${path} is cut short`);
  };
  if (read(0, 1)[0] !== VERSION) throw new Error(`${path} is not a version ${VERSION} batch`);
  const row = read(1 + empties * ROW_WORDS, ROW_WORDS);
  file.close();
  for (let game = 0, at = 0; game < BATCH_GAMES; game++, at += SAMPLE_WORDS) {
    if ((row[at] | row[at + 1]) === 0) continue;
    const mover = { low: row[at], high: row[at + 1] };
    visit({ mover, opponent: { low: row[at + 2], high: row[at + 3] }, label: row[at + 4] }, game);
  }
}
