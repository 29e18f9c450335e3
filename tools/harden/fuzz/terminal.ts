/** What a terminal sends. */
import { assert, assertEquals } from "@std/assert";
import { InputDecoder, keyPress, type TerminalEvent } from "../../../render/terminal/decoder.ts";
import { antics } from "../../../tests/support/monkey.ts";
import { inPieces, mutatedBytes, textTarget } from "./mutate.ts";
import { checkWhole, type Target } from "./trial.ts";

const SEQUENCES = [
  "\x1b[97:65:97;2:1;65u\x1b[1092::97;5u\x1b[57399u\x1b[13;1:3u\x1b[?15u",
  "\x1b[200~f5 d6\r\nc3\x1b[A日本\x1b[201~q",
  "\x1bOA\x1bOM\x1b[[A\x1b[M !!\x1b[11~\r\n\x1b\x1b[B",
  "\x1bP1$r0m\x1b\\a\x1b]11;rgb:0/0/0\x07b\x1b_G\x1b[C",
];
/** Where a longer sequence is given up depends on how it arrives. */
const SURE_LENGTH = 256;
const encoder = new TextEncoder();

function decoded(pieces: readonly Uint8Array[]): TerminalEvent[] {
  const decoder = new InputDecoder();
  const events = [...pieces.flatMap((piece) => decoder.push(piece)), ...decoder.flush()];
  assertEquals(decoder.patienceMs, undefined);
  assertEquals(
    decoder.push(encoder.encode("\x03")).at(-1),
    keyPress("ctrl+c"),
    "Ctrl+C was dropped",
  );
  return events;
}

export function terminalTargets(): Target[] {
  const stream = antics(1);
  const typed = Array.from(
    { length: 40 },
    () =>
      Array.from({ length: 12 }, () => stream.next().value)
        .filter((antic) => typeof antic === "string").join(""),
  );
  return [SEQUENCES, [...typed, ...SEQUENCES]].map((samples) =>
    textTarget("keys", samples, (text, random) => {
      const whole = encoder.encode(text);
      const bytes = random.below(4) ? whole : mutatedBytes(whole, random);
      const [events, split] = [decoded([bytes]), decoded(inPieces(bytes, random))];
      if (bytes.length <= SURE_LENGTH) assertEquals(split, events, `as ${bytes}`);
      for (const event of events) {
        if (event.kind === "key") checkWhole(event.key, text);
        if ("x" in event) assert([event.x, event.y].every((at) => Number.isInteger(at) && at >= 0));
      }
    })
  );
}
