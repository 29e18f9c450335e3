export const FORFEIT_REASONS = [
  "crash",
  "timeout",
  "endless output",
  "illegal move",
  "protocol error",
  "resignation",
] as const;
export type ForfeitReason = typeof FORFEIT_REASONS[number];

/** Something an outside bot did that loses it the game. The message says what, after its name. */
export class Forfeit extends Error {
  override readonly name = "Forfeit";

  constructor(readonly reason: ForfeitReason, detail: string) {
    super(detail);
  }
}
