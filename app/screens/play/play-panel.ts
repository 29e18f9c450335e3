/** Draws what an activity has to say: its phrases, and the middle of the panel. */
import { drawSection } from "../../../render/draw/box.ts";
import type { Canvas } from "../../../render/draw/canvas.ts";
import { drawChase } from "../../../render/draw/chase.ts";
import { drawMoveList, factLine, LABEL_WIDTH } from "../../../render/draw/panel.ts";
import { bold, dim, type Line } from "../../../render/draw/style.ts";
import { clipped, paragraph, textWidth } from "../../../render/draw/text.ts";
import type { Look } from "../../../render/draw/theme.ts";
import { say, worded } from "../../../words/say.ts";
import { clockTime, gapText } from "../../../words/times.ts";
import type { Phrase, PlayModel, RecordTarget, Split } from "../../play/model.ts";
import { shownOpening } from "../../../words/names.ts";

/** The least room for a heading over the moves. */
const ROOMY_PANEL_ROWS = 12;

export function phrasesLine(phrases: readonly Phrase[], { theme }: Look): Line {
  return phrases.flatMap(({ text: words, tone }): Line => {
    const text = worded(words);
    if (tone === "triumph") return [" ", { ...bold(` ${text} `, theme.good), inverse: true }];
    return [" ", tone ? bold(text, theme[tone]) : text];
  }).slice(1);
}

/** The label gives way to a long name. */
function openingLine(name: string, width: number): Line {
  const fits = Math.max(LABEL_WIDTH, textWidth(say("play.opening")) + 1) + textWidth(name) <= width;
  return fits ? factLine(say("play.opening"), [name]) : [clipped(name, width)];
}

/** One that is still to come shows the time to make. */
function splitLine({ name, ms, bestMs }: Split, { theme: { good, bad } }: Look): Line {
  const label = worded(name);
  if (ms === undefined) return factLine(label, [dim(bestMs ? clockTime(bestMs, true) : "-")]);
  const gap = bestMs ? bold(`  ${gapText(ms - bestMs)}`, ms < bestMs ? good : bad) : "";
  return factLine(label, [clockTime(ms, true), gap]);
}

/** Returns the room below. */
function drawTarget(canvas: Canvas, target: RecordTarget, look: Look): Canvas {
  if ("holder" in target) {
    return drawChase(canvas, target.holder, { name: say("play.you"), score: target.score }, look);
  }
  const lines = [
    factLine(say("board.toBeat"), [target.figure ?? dim(say("play.noRecord"))]),
    ...target.splits.map((split) => splitLine(split, look)),
  ];
  canvas.writeLines(lines);
  return canvas.region(0, lines.length + 1);
}

export function drawPanelContent(canvas: Canvas, model: PlayModel, look: Look): void {
  const { panel, entry: { game, view }, boards: [{ tree, scene }] } = model;
  if (panel.kind === "coaching") {
    return canvas.writeLines(view.arcade?.coaching(scene.cursor, canvas.width, look) ?? []);
  }
  if (panel.kind === "text") {
    return canvas.writeLines(
      panel.paragraphs.flatMap(({ text, tone }) =>
        text === "" ? [[]] : paragraph(worded(text), canvas.width, tone && { fg: look.theme.bad })
      ),
    );
  }
  const { stakes, series, opening, target } = panel;
  const facts = [
    ...stakes ? [phrasesLine([stakes], look)] : [],
    ...series ? [factLine(say("play.match"), [worded(series)])] : [],
    ...opening ? [openingLine(worded(shownOpening(worded(opening))), canvas.width)] : [],
  ];
  canvas.writeLines(facts);
  const rest = target
    ? drawTarget(canvas, target, look)
    : canvas.region(0, facts.length && facts.length + 1);
  if (game.solo || rest.height < 2) return;
  const hasHeading = rest.height >= ROOMY_PANEL_ROWS || tree.moves.length === 0;
  drawMoveList(
    hasHeading ? drawSection(rest, say("play.moves"), look) : rest,
    { view },
    tree,
    look,
  );
}
