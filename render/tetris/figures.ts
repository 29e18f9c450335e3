/** A live game's figures: beside the well, on the card, and for someone who is practising. */
import { fewestStrokes } from "../../games/tetris/finesse.ts";
import type { Key } from "../../games/tetris/live.ts";
import type { Stroke } from "../../games/tetris/route.ts";
import { type Landing, sinceHold } from "../../games/tetris/technique.ts";
import { factLine } from "../draw/panel.ts";
import { bold, dim, type Line } from "../draw/style.ts";
import { paragraph, paragraphs } from "../draw/text.ts";
import type { Look } from "../draw/theme.ts";
import type { TetrisCursor } from "./controls.ts";
import { listOf, type Message, message } from "../../words/message.ts";
import { decimalText, listText, say, worded } from "../../words/say.ts";
import { capitalised } from "../../words/text.ts";

const KEY_NAMES: Readonly<Record<Key, Message>> = {
  left: message("tetris.left"),
  right: message("tetris.right"),
  clockwise: message("keys.turn"),
  anticlockwise: message("keys.turnBack"),
  halfTurn: message("keys.halfTurn"),
  softDrop: message("tetris.down"),
  hardDrop: message("keys.drop"),
  hold: message("keys.hold"),
};
const HELD_KEY_NAMES: Readonly<Partial<Record<Key, Message>>> = {
  left: message("tetris.fullyLeft"),
  right: message("tetris.fullyRight"),
  softDrop: message("tetris.fullyDown"),
};
/** A rate over less time than this would only jump about. */
const SHORTEST_MS = 1000;

export interface Figure {
  readonly label: string;
  readonly short?: string;
  readonly figure: string;
}

interface Figures {
  readonly pps: string;
  readonly apm: string;
  readonly kpp: string;
  readonly faults: number;
}

const routes = new WeakMap<Landing, Stroke[]>();

/** A decimal is given up to keep it within four characters. */
function shortened(value: number, decimals: number): string {
  const text = value.toFixed(decimals);
  return decimalText(text.length > 4 ? value.toFixed(decimals - 1) : text);
}

function figuresOf({ technique, live }: TetrisCursor): Figures | undefined {
  if (!technique) return undefined;
  const { fromMs, pieces, attack, keys, faults } = technique;
  const seconds = Math.max(SHORTEST_MS, live.elapsedMs - fromMs) / 1000;
  return {
    pps: shortened(pieces / seconds, 2),
    apm: shortened(60 * attack / seconds, 1),
    kpp: shortened(keys / Math.max(1, pieces), 2),
    faults,
  };
}

export function liveFigures(cursor: TetrisCursor): Figure[] {
  const figures = figuresOf(cursor);
  if (!figures || cursor.atLeisure) return [];
  const { pps, apm, kpp, faults } = figures;
  const pace = [{ label: say("tetris.pps"), figure: pps }, {
    label: say("tetris.apm"),
    figure: apm,
  }];
  const finesse = [
    { label: say("tetris.kpp"), figure: kpp },
    { label: say("tetris.faults"), short: say("tetris.faultsShort"), figure: String(faults) },
  ];
  return cursor.presses ? [...pace, ...finesse] : pace;
}

export function summary(cursor: TetrisCursor): string[] {
  const figures = figuresOf(cursor);
  if (!figures || cursor.technique?.pieces === 0) return [];
  const { pps, apm, kpp, faults } = figures;
  const finesse = say("tetris.finesseSummary", { kpp, count: faults });
  return cursor.atLeisure ? [finesse] : [say("tetris.paceSummary", { pps, apm }), finesse];
}

function strokeName({ key, isHeld }: Stroke): string {
  return worded(isHeld && HELD_KEY_NAMES[key] || KEY_NAMES[key]);
}

function routeOf(landing: Landing): Stroke[] {
  const { state, placement, withHalfTurn } = landing;
  if (!routes.has(landing)) {
    routes.set(landing, [...fewestStrokes(state, placement, withHalfTurn), { key: "hardDrop" }]);
  }
  return routes.get(landing)!;
}

/** It outlasts an undo, so that the piece can be tried again the short way. */
export function coaching(cursor: TetrisCursor, width: number, { theme }: Look): Line[] {
  const { lastLanding } = cursor;
  if (!lastLanding) {
    return paragraphs([say("tetris.placeFirst"), say("fumen.invitation")], width, { dim: true });
  }
  const route = routeOf(lastLanding);
  const used = sinceHold(lastLanding.presses).length;
  const verdict = used > route.length
    ? bold(say("tetris.tooManyKeys", { count: used, fewest: route.length }), theme.bad)
    : bold(say("tetris.fewestKeys", { count: used }), theme.good);
  const { kpp, faults } = figuresOf(cursor)!;
  return [
    factLine(say("tetris.finesse"), [
      say("tetris.faultCount", { count: faults }),
      dim(listText(["", say("tetris.keysAPiece", { kpp })], "clauses")),
    ]),
    factLine(say("tetris.last"), [verdict]),
    ...paragraph(
      capitalised(say("tetris.route", { keys: listOf(route.map(strokeName), "comma") })),
      width,
    ),
  ];
}
