/** Joins PNG pictures into an animated PNG that loops, as https://www.w3.org/TR/png-3/ lays it out. */
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import type { Rect } from "../../render/draw/canvas.ts";

/** A picture in 8-bit RGBA that is laid over those before it. The first covers the whole area. */
export interface Frame extends Rect {
  readonly png: Uint8Array;
  readonly durationMs: number;
}

const SIGNATURE_BYTES = 8;
/** A chunk's length and type stand before its data, and a checksum after it. */
const [HEAD_BYTES, CHECKSUM_BYTES] = [8, 4];
const FOREVER = 0;
const [KEEP_AFTERWARDS, LAY_OVER] = [0, 1];

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, at) => bytes.writeUInt32BE(value, 4 * at));
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - type.length), body, words(crc32(body))]);
}

/** The data of all the chunks of one type. */
function dataOf(png: Uint8Array, type: string): Buffer {
  const bytes = Buffer.from(png);
  const parts: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at < bytes.length;) {
    const end = at + HEAD_BYTES + bytes.readUInt32BE(at);
    if (bytes.toString("latin1", at + 4, at + HEAD_BYTES) === type) {
      parts.push(bytes.subarray(at + HEAD_BYTES, end));
    }
    at = end + CHECKSUM_BYTES;
  }
  return Buffer.concat(parts);
}

export function animatedPng(frames: readonly Frame[]): Uint8Array {
  let sequence = 0;
  const chunks = frames.flatMap(({ png, x, y, width, height, durationMs }, at) => {
    // A delay is a fraction of a second, written as two halves of a word.
    const delay = Math.round(durationMs) * 0x10000 + 1000;
    const control = words(sequence++, width, height, x, y, delay);
    const pixels = dataOf(png, "IDAT");
    return [
      chunk("fcTL", control, Uint8Array.of(KEEP_AFTERWARDS, LAY_OVER)),
      at === 0 ? chunk("IDAT", pixels) : chunk("fdAT", words(sequence++), pixels),
    ];
  });
  return Buffer.concat([
    frames[0].png.subarray(0, SIGNATURE_BYTES),
    chunk("IHDR", dataOf(frames[0].png, "IHDR")),
    chunk("acTL", words(frames.length, FOREVER)),
    ...chunks,
    chunk("IEND"),
  ]);
}
