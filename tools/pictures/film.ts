/** Films the real program for the README's animation, an animated PNG. Needs rsvg-convert. */
import type { Pty } from "../../tests/support/pty.ts";
import { KEY, sleep } from "../../tests/support/screen.ts";
import { animatedPng, type Frame } from "./apng.ts";
import { DARK, followHints, parlorOn, pngOf, savePicture, takeHint } from "./studio.ts";
import { drawingOf, type Still, stillOf } from "./svg.ts";

const SAMPLE_MS = 50;

const reel: { readonly still: Still; readonly durationMs: number }[] = [];

/** Adds what the screen shows for so long, at its real speed. */
async function film(game: Pty, lengthMs: number): Promise<void> {
  const end = performance.now() + lengthMs;
  for (let start = performance.now(); start < end; start = performance.now()) {
    await game.rows();
    const still = stillOf(game.emulator, DARK);
    await sleep(Math.max(0, start + SAMPLE_MS - performance.now()));
    reel.push({ still, durationMs: performance.now() - start });
  }
}

async function reversi(): Promise<void> {
  await using game = await parlorOn("play reversi --vs hard --seed 2");
  await followHints(game, 11);
  for (let move = 0; move < 3; move++) {
    await takeHint(game);
    await film(game, 500);
    game.type(KEY.enter);
    await film(game, 1300);
  }
}

async function lines(): Promise<void> {
  await using game = await parlorOn("play lines --seed 6");
  await followHints(game, 16);
  for (let move = 0; move < 4; move++) {
    await takeHint(game);
    await film(game, 700);
    game.type(KEY.enter);
    await film(game, 700);
  }
}

async function tetris(): Promise<void> {
  await using game = await parlorOn("watch tetris master expert --variant modern --seed 3");
  await game.shows("Speed");
  game.type("++");
  await game.shows(/Rows [2-9]/);
  game.type("-");
  await film(game, 4000);
}

async function menu(): Promise<void> {
  await using game = await parlorOn("--theme dark");
  for (let row = 0; row < 4; row++) {
    await film(game, 700);
    game.type(KEY.down);
  }
}

for (const scene of [reversi, lines, tetris, menu]) await scene();

const frames: Frame[] = [];
for (const [at, { still, durationMs }] of reel.entries()) {
  const drawing = drawingOf(still, reel[at - 1]?.still);
  const last = drawing ? { ...drawing, png: await pngOf(drawing), durationMs: 0 } : frames.pop()!;
  frames.push({ ...last, durationMs: last.durationMs + durationMs });
}
savePicture("play", animatedPng(frames));
