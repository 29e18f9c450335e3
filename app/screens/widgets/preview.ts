/** The boards that menus show beside their rows. */
import { InputError } from "../../../words/errors.ts";
import type { Setup } from "../../../games/game.ts";
import type { GameSummary } from "../../profile/game-summary.ts";
import { advance, openingPosition } from "../../../games/position.ts";
import { Random } from "../../../games/math/random.ts";
import { type GameRecord, treeOf } from "../../../games/record.ts";
import type { SavedGame } from "../../profile/saved-game.ts";
import type { App } from "../app.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { dim } from "../../../render/draw/style.ts";
import type { Shelf } from "../../profile/store.ts";
import type { Look } from "../../../render/draw/theme.ts";
import type { Entry } from "../../../render/view.ts";
import { say } from "../../../words/say.ts";

const SAMPLE_SEED = 11;
const SAMPLE_MOVES = 16;

const samples = new Map<string, unknown>();
const lastStates = new WeakMap<GameRecord, unknown>();

export function drawState(canvas: Canvas, { view }: Entry, state: unknown, look: Look): void {
  const size = view.size(state, canvas, look);
  if (size.width > canvas.width || size.height > canvas.height) return;
  view.draw(canvas.centred(size), { state, cursor: view.cursor(state), isControlled: false, look });
}

/** In place of a board that may not be studied for free. */
export function drawConcealed(canvas: Canvas): void {
  canvas.writeCentred(Math.floor(canvas.height / 2), [dim(say("home.concealed"))]);
}

/** A game that is over within the sample is shown half way through. */
function sampleState({ game, view }: Entry, setup: Setup): unknown {
  const random = new Random(SAMPLE_SEED);
  const positions = [openingPosition(game, setup, SAMPLE_SEED)];
  for (let moves = 0; game.turn(positions[moves].state).kind === "seat"; moves++) {
    if (moves === SAMPLE_MOVES) return positions[moves].state;
    const { state } = positions[moves];
    const actions = game.actions(state);
    positions.push(
      advance(game, positions[moves], random.pick(view.sampleMoves(actions, state))),
    );
  }
  return positions[Math.floor(positions.length / 2)].state;
}

/** A game of this kind, part of the way through. */
export function drawSample(canvas: Canvas, entry: Entry, setup: Setup, look: Look): void {
  const key = JSON.stringify([entry.game.id, setup]);
  if (!samples.has(key)) samples.set(key, sampleState(entry, setup));
  drawState(canvas, entry, samples.get(key), look);
}

/** Where a record ends. One that does not replay shows nothing; opening it tells why. */
export function drawRecord(canvas: Canvas, entry: Entry, record: GameRecord, look: Look): void {
  try {
    if (!lastStates.has(record)) lastStates.set(record, treeOf(entry.game, record).state);
    drawState(canvas, entry, lastStates.get(record), look);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export type StoredPreview = (canvas: Canvas, entry: Entry, summary: GameSummary) => void;

/** Draws a stored game's last position. Only the game last drawn is held in memory. */
export function storedPreview(
  app: App,
  shelf: Shelf,
): StoredPreview {
  let held: { summary: GameSummary; saved?: SavedGame } | undefined;
  return (canvas, entry, summary) => {
    if (!summary.result && summary.clock) return drawConcealed(canvas);
    if (held?.summary !== summary) held = { summary, saved: app.store.load(shelf, summary.id) };
    if (held.saved) drawRecord(canvas, entry, held.saved, app.look);
  };
}
