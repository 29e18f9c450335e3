/** The timing that animations share. */
export const FRAME_MS = 16;
const FLASH_PERIOD_MS = 140;

/** How far, from 0 to 1, through a stretch that begins at `startMs` and lasts `lengthMs`. */
export function progress(elapsedMs: number, startMs: number, lengthMs: number): number {
  return Math.max(0, Math.min(1, (elapsedMs - startMs) / lengthMs));
}

/** Whether something that flashes is in its lit half. */
export function isLit(elapsedMs: number): boolean {
  return Math.floor(elapsedMs / FLASH_PERIOD_MS) % 2 === 0;
}
